//! Items two cells wide.

use twemoji_assets::svg::codes::*;

use super::{Entry, entry};
use crate::puzzle::seek::category::Category::*;

/// The 2×1 items.
pub static WIDE: &[Entry] = &[
    entry(&U_1F68C, 0, "bus", "公交车", &[Wheels]),
    entry(&U_1F697, 0, "car", "汽车", &[Wheels]),
    entry(&U_1F41F, 0, "fish", "鱼", &[Sea]),
];
