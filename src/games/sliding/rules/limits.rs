//! The limits on offer in a challenge.

use huarong_core::play::Limit;

use super::Size;

/// The limit on time or on moves, in `quarters` of what a steady player needs with some to spare.
/// A move is given a second.
pub fn offered(size: Size, timed: bool, quarters: u32) -> Limit {
    let count = (steady_moves(size) * quarters / 4).next_multiple_of(5);
    if timed { Limit::Seconds(count) } else { Limit::Moves(count) }
}

/// The limit that the player chose, of which `limit` may be one on moves raised to a board's par.
pub fn chosen(limit: Limit, size: Size) -> Limit {
    let Limit::Moves(most) = limit else { return limit };
    let mut all = (2..=8).rev().map(|quarters| offered(size, false, quarters));
    all.find(|&it| matches!(it, Limit::Moves(moves) if moves <= most)).unwrap_or(limit)
}

/// Each tile travels a distance that grows with the sides, at several moves a cell.
fn steady_moves(size: Size) -> u32 {
    (size.cells() * (size.width() + size.height()) * 3 / 2) as u32
}

#[cfg(test)]
mod tests {
    use huarong_core::testing::seeded;
    use proptest::prelude::*;

    use super::*;
    use crate::sliding::rules::solver::lessons;
    use crate::sliding::rules::testing::any_board;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

        #[test]
        fn the_taught_method_meets_the_usual_move_limit(board in any_board()) {
            let moves: usize = lessons(&board).iter().map(|lesson| lesson.moves.len()).sum();
            prop_assert!(moves <= steady_moves(board.size()) as usize, "{moves}");
        }
    }
}
