//! Items of a single cell.

use twemoji_assets::svg::codes::*;

use super::{Entry, entry};
use crate::puzzle::seek::category::Category::*;

/// The 1×1 items.
pub static SMALL: &[Entry] = &[
    entry(&U_1F34E, 0, "apple", "苹果", &[Fruit]),
    entry(&U_1F34C, 0, "banana", "香蕉", &[Fruit]),
    entry(&U_1F3C0, 0, "basketball", "篮球", &[Ball]),
    entry(&U_26BD, 0, "football", "足球", &[Ball]),
    entry(&U_1F347, 0, "grapes", "葡萄", &[Fruit]),
];
