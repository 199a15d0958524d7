//! Dealing a board.

use huarong_core::dice::Dice;

use super::{Board, Goal, Size};

/// Where a deal may put the gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GapStart {
    Anywhere,
    /// Where it belongs, which is the last corner of the classic goal.
    Corner,
}

/// As [`shuffle_for`], with the classic goal.
pub fn shuffle(size: Size, gap: GapStart, dice: &mut Dice) -> Board {
    shuffle_for(size, Goal::Classic, gap, dice)
}

/// A board drawn uniformly from the solvable ones with fewer than half their cells home.
pub fn shuffle_for(size: Size, goal: Goal, gap: GapStart, dice: &mut Dice) -> Board {
    let loose = size.cells() - usize::from(gap == GapStart::Corner);
    let (last, gap_home) = (size.cells() - 1, size.index(goal.home(size, 0)));
    loop {
        // A gap that is to stay home waits in the last cell while the rest are shuffled.
        let mut board = Board::at_goal(size, goal);
        board.swap(gap_home, last);
        board.reorder(loose, |tiles| dice.shuffle(tiles));
        board.swap(gap_home, last);
        if !board.is_solvable() {
            // The swap pairs each unsolvable board with one solvable board, so none is favoured.
            let first = if board.tiles()[..2].contains(&0) { 2 } else { 0 };
            board.swap(first, first + 1);
        }
        if board.cells_home() < size.cells() / 2 {
            return board;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use huarong_core::testing::seeded;
    use proptest::prelude::*;

    use super::*;
    use crate::sliding::rules::testing::any_size;

    /// Fails if the counts are further from equal than chance allows (chi-squared, 4.5 sigma).
    fn assert_uniform(counts: &[usize]) {
        let expected = counts.iter().sum::<usize>() as f64 / counts.len() as f64;
        let chi: f64 = counts.iter().map(|&n| (n as f64 - expected).powi(2) / expected).sum();
        let freedom = (counts.len() - 1) as f64;
        assert!(chi < freedom + 4.5 * (2.0 * freedom).sqrt(), "{chi} on {freedom} degrees");
    }

    #[test]
    fn every_eligible_small_board_is_equally_likely() {
        for (width, height, gap, eligible) in [
            (2, 2, GapStart::Anywhere, 9),
            (2, 2, GapStart::Corner, 2),
            (3, 2, GapStart::Anywhere, 328),
            (2, 3, GapStart::Anywhere, 328),
            (2, 3, GapStart::Corner, 39),
        ] {
            let size = Size::new(width, height).unwrap();
            let mut dice = Dice::seeded(1);
            let mut counts: HashMap<Board, usize> = HashMap::new();
            for _ in 0..60_000 {
                *counts.entry(shuffle(size, gap, &mut dice)).or_default() += 1;
            }
            assert_eq!(counts.len(), eligible, "{size} {gap:?}");
            assert_uniform(&counts.into_values().collect::<Vec<_>>());
        }
    }

    #[test]
    fn every_tile_of_a_large_board_lands_anywhere_equally_often() {
        let mut dice = Dice::seeded(2);
        let mut counts = vec![0; 25 * 25];
        for _ in 0..20_000 {
            let board = shuffle(Size::new(5, 5).unwrap(), GapStart::Anywhere, &mut dice);
            for (index, &tile) in board.tiles().iter().enumerate() {
                counts[index * 25 + usize::from(tile)] += 1;
            }
        }
        assert_uniform(&counts);
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_deal_is_solvable_mixed_and_repeatable(size in any_size(), seed: u64, corner: bool) {
            let gap = if corner { GapStart::Corner } else { GapStart::Anywhere };
            for goal in Goal::ALL {
                let board = shuffle_for(size, goal, gap, &mut Dice::seeded(seed));
                prop_assert!(board.is_solvable());
                prop_assert!(board.cells_home() < size.cells() / 2);
                prop_assert!(!corner || board.gap().cell == board.home(0));
                prop_assert_eq!(board, shuffle_for(size, goal, gap, &mut Dice::seeded(seed)));
            }
        }
    }
}
