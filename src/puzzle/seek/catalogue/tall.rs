//! Items two cells tall.

use twemoji_assets::svg::codes::*;

use super::{Entry, entry};
use crate::puzzle::seek::category::Category::*;

/// The 1×2 items.
pub static TALL: &[Entry] = &[
    entry(&U_1F955, -45, "carrot", "胡萝卜", &[Vegetable]),
    entry(&U_1F337, 0, "tulip", "郁金香", &[Flower]),
];
