//! Items two cells square.

use twemoji_assets::svg::codes::*;

use super::{Entry, entry};

/// The 2×2 items.
pub static BIG: &[Entry] = &[entry(&U_1F418, 0, "elephant", "大象", &[])];
