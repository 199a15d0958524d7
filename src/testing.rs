//! What the unit tests share.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::puzzle::Dice;
use crate::puzzle::sliding::{Board, GapStart, Size, shuffle};

/// The same cases on every run.
pub fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..Default::default() }
}

pub fn any_size() -> impl Strategy<Value = Size> {
    (Size::SIDES, Size::SIDES).prop_map(|(width, height)| Size::new(width, height).unwrap())
}

/// Any solvable board.
pub fn any_board() -> impl Strategy<Value = Board> {
    (any_size(), any::<u64>())
        .prop_map(|(size, seed)| shuffle(size, GapStart::Anywhere, &mut Dice::seeded(seed)))
}
