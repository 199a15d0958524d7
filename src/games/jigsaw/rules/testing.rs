//! What the jigsaw's tests share.

use huarong_core::dice::Dice;
use proptest::prelude::*;

use super::{Grid, PIECES, Table};

pub fn any_grid() -> impl Strategy<Value = Grid> {
    (prop_oneof![4 => 4..40_u16, 1 => PIECES], 0.4..2.5_f32)
        .prop_map(|(pieces, aspect)| Grid::fit(pieces, aspect))
}

/// Any puzzle as it is dealt.
pub fn any_table() -> impl Strategy<Value = Table> {
    (any_grid(), any::<bool>(), any::<u64>())
        .prop_map(|(grid, turning, seed)| Table::deal(grid, turning, &mut Dice::seeded(seed)))
}
