//! Noticing that a player is getting nowhere.

use std::time::Duration;

use super::{Board, Remainder, Stage};

/// A stall is this long without progress, or else a quarter of it in which the player has made many moves.
const PATIENCE: Duration = Duration::from_secs(80);
/// "Many" is this for each row and each column: more than the method ever needs for one tile or pair.
const MOVES_PER_LINE: u32 = 7;

/// Follows one game. Progress is a longer run of tiles home in the method's order, or tiles that are nearer home
/// in all than ever before. The second is for players with another method.
pub struct StallWatch {
    longest_run: usize,
    least_distance: usize,
    /// What the clock and the count showed at the last progress.
    time: Duration,
    moves: u32,
}

impl StallWatch {
    pub fn new(board: &Board, moves: u32, time: Duration) -> Self {
        Self { longest_run: run(board), least_distance: distance(board), time, moves }
    }

    /// Takes the game as it stands, and says whether it has stalled.
    pub fn follow(&mut self, board: &Board, moves: u32, time: Duration) -> bool {
        let now = Self::new(board, moves, time);
        if now.longest_run > self.longest_run || now.least_distance < self.least_distance {
            *self = Self {
                longest_run: now.longest_run.max(self.longest_run),
                least_distance: now.least_distance.min(self.least_distance),
                ..now
            };
        }
        let many = MOVES_PER_LINE * (board.size().width() + board.size().height()) as u32;
        let is_flailing = moves.saturating_sub(self.moves) >= many;
        time.saturating_sub(self.time) >= if is_flailing { PATIENCE / 4 } else { PATIENCE }
    }
}

/// The stage that the method is at, and whether only the last two tiles of a row are left of it.
pub fn standing(board: &Board) -> Option<(Stage, bool)> {
    let (_, stage, at_end) = Remainder::whole(board).method_cells().nth(run(board))?;
    Some((stage, at_end))
}

/// How many cells are home, in the method's order, before the first that is not.
fn run(board: &Board) -> usize {
    let cells = Remainder::whole(board).method_cells();
    cells.take_while(|&(cell, ..)| board.tile(cell) == board.owner(cell)).count()
}

fn distance(board: &Board) -> usize {
    let (size, tiles) = (board.size(), board.tiles().iter().enumerate());
    tiles
        .filter(|&(_, &tile)| tile != 0)
        .map(|(at, &tile)| board.home(tile).distance(size.cell(at)))
        .sum()
}

#[cfg(test)]
mod tests {
    use huarong_core::dice::Dice;

    use super::*;
    use crate::sliding::rules::{Direction, GapStart, Size, Slide, shuffle, solver};

    /// The move at which a player stalls who makes one of `ways` each second.
    fn stall(mut board: Board, ways: impl Iterator<Item = Direction>) -> Option<u32> {
        let mut watch = StallWatch::new(&board, 0, Duration::ZERO);
        let mut moves = 0;
        for way in ways {
            moves += u32::from(board.slide(Slide::one(way)));
            if watch.follow(&board, moves, Duration::from_secs(moves.into())) {
                return Some(moves);
            }
        }
        None
    }

    #[test]
    fn a_player_who_flails_stalls_and_one_who_follows_the_method_does_not() {
        let mut dice = Dice::seeded(8);
        for side in [3, 4, 5].into_iter().cycle().take(150) {
            let board = shuffle(Size::new(side, side).unwrap(), GapStart::Anywhere, &mut dice);
            let method = solver::lessons(&board).into_iter().flat_map(|step| step.moves);
            assert_eq!(stall(board.clone(), method), None, "{board}");
            let stalled =
                stall(board, std::iter::repeat_with(|| Direction::ALL[dice.below(4)]).take(9999));
            assert!((42..=60 * side as u32).contains(&stalled.unwrap()), "{stalled:?}");
        }
    }
}
