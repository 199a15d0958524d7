//! Deals that are easier than a full shuffle.

use huarong_core::dice::Dice;

use super::{Board, Direction, GapStart, Size, Slide, shuffle};

/// Whether `size` is large enough to have them: on a narrower board they would be trivial.
pub fn exists_for(size: Size) -> bool {
    size.width().min(size.height()) >= 3
}

/// A walk of as many moves as there are cells.
pub fn easy(size: Size, gap: GapStart, dice: &mut Dice) -> Board {
    walk(size, size.cells(), gap, dice)
}

/// A walk of so many `moves` from the goal, which never steps back and never ends solved.
pub fn walk(size: Size, moves: usize, gap: GapStart, dice: &mut Dice) -> Board {
    loop {
        let mut board = Board::solved(size);
        let mut last = None;
        let mut steps = 0;
        while steps < moves {
            let way = Direction::ALL[dice.below(4)];
            if last != Some(way.reversed()) && board.slide(Slide::one(way)) {
                (last, steps) = (Some(way), steps + 1);
            }
        }
        let inwards = [Direction::Left, Direction::Up].map(Slide::one);
        while gap == GapStart::Corner && inwards.iter().any(|&slide| board.slide(slide)) {}
        if !board.is_solved() {
            return board;
        }
    }
}

/// The upper rows in place, and the lower half fully shuffled.
pub fn medium(size: Size, gap: GapStart, dice: &mut Dice) -> Board {
    let lower = Size::new(size.width(), size.height().div_ceil(2)).unwrap_or(size);
    let kept = size.cells() - lower.cells();
    let shuffled = shuffle(lower, gap, dice);
    let mut board = Board::solved(size);
    board.reorder(size.cells(), |tiles| {
        for (to, &tile) in tiles[kept..].iter_mut().zip(shuffled.tiles()) {
            *to = if tile == 0 { 0 } else { tile + kept as u16 };
        }
    });
    board
}

#[cfg(test)]
mod tests {
    use huarong_core::testing::seeded;
    use proptest::prelude::*;

    use super::*;
    use crate::sliding::rules::testing::any_size;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn gentle_deals_are_solvable_unsolved_and_partly_in_place(size in any_size(), seed: u64, corner: bool) {
            prop_assume!(exists_for(size));
            let gap = if corner { GapStart::Corner } else { GapStart::Anywhere };
            let deals = [easy, medium].map(|deal| deal(size, gap, &mut Dice::seeded(seed)));
            for board in &deals {
                prop_assert!(board.is_solvable() && !board.is_solved());
                prop_assert!(!corner || board.tiles().last() == Some(&0));
            }
            prop_assert!((0..size.height() / 2 * size.width()).all(|index| deals[1].is_home(index)));
        }
    }
}
