//! Items three cells long, most of them drawn on the diagonal.

use twemoji_assets::svg::codes::*;

use super::{Entry, entry};

/// The 3×1 items.
pub static LONG: &[Entry] =
    &[entry(&U_1F956, 45, "baguette", "法棍面包", &[]), entry(&U_1F4CF, 45, "ruler", "尺子", &[])];

/// The 1×3 items.
pub static POLE: &[Entry] = &[entry(&U_270F, -45, "pencil", "铅笔", &[])];
