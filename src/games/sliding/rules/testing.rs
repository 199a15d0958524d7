//! What this game's unit tests share.

use proptest::prelude::*;

use super::{Board, GapStart, Size, shuffle};
use crate::dice::Dice;

pub fn any_size() -> impl Strategy<Value = Size> {
    (Size::SIDES, Size::SIDES).prop_map(|(width, height)| Size::new(width, height).unwrap())
}

/// Any solvable board.
pub fn any_board() -> impl Strategy<Value = Board> {
    (any_size(), any::<u64>())
        .prop_map(|(size, seed)| shuffle(size, GapStart::Anywhere, &mut Dice::seeded(seed)))
}
