//! Short solutions for boards of any size, by beam search.
//!
//! The search goes a move at a time and keeps only the most promising boards at each depth. It
//! finishes the top row or the left column in turn until what is left is small enough to solve
//! whole, and carries its boards from each such stage into the next.

mod cornered;
mod frontier;
mod grid;
mod hash;
mod node;
mod pace;
mod pool;
mod score;
mod select;
mod stage;
#[cfg(test)]
mod tests;
mod trail;
mod tuning;

use std::time::Duration;

use self::cornered::Cornered;
use self::frontier::Frontier;
use self::grid::{Grid, Spot, turned};
use self::pace::{Pace, Steady, Timed};
use self::stage::Stage;
use crate::sliding::rules::{Board, Direction, Size};

/// A pass gives up at this many times the usual length of a solution.
const GIVE_UP_FACTOR: usize = 8;
/// What the search for one row spends, in about 10 ms.
const ROW_NODES: usize = 200_000;
/// The first timed pass takes most of the time; the others use up what it leaves.
const TIMED_PASSES: usize = 3;

/// How hard to search. The same effort always gives the same solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// About 10 ms up to 10×10: the first answer on up to 256 cells, and a timed search's first pass.
    Glance,
    /// About 150 ms on large boards, less on small ones: used for a board's par.
    Par,
}

impl Effort {
    fn width(self, size: Size) -> usize {
        let (nodes, widest) = match self {
            Self::Glance => (130_000, 400),
            Self::Par => (1_400_000, 4_000),
        };
        (nodes / usual_length(size)).min(widest)
    }
}

/// A short solution, or `None` if `stop` returns true or, rarely, if the search gives up.
///
/// `stop` is polled every millisecond or so.
pub fn search(board: &Board, effort: Effort, stop: &dyn Fn() -> bool) -> Option<Vec<Direction>> {
    pass(board, &mut Steady::new(effort.width(board.size()), stop))
}

/// Spends the time that `remaining` reports on as short a solution as it can, calling `found`
/// with each improvement. It returns early when more time cannot help.
///
/// `remaining` is polled every millisecond or so, and zero means stop now.
pub fn improve(
    board: &Board,
    remaining: &dyn Fn() -> Duration,
    found: &mut dyn FnMut(Vec<Direction>),
) {
    let size = board.size();
    let mut pace = Timed::new(size, Effort::Glance.width(size), remaining);
    let mut shortest = None;
    for _ in 0..=TIMED_PASSES {
        if let Some(moves) = pass(board, &mut pace)
            && shortest.is_none_or(|shortest| moves.len() < shortest)
        {
            shortest = Some(moves.len());
            found(moves);
        }
        if !pace.plan(shortest.unwrap_or(usual_length(size))) {
            break;
        }
    }
}

/// Few moves that bring the top row of a classic board home, wherever that leaves the other tiles. `None` as for [`search`].
pub fn top_row(board: &Board, stop: &dyn Fn() -> bool) -> Option<Vec<Direction>> {
    let (size, grid, (mut tiles, gap)) = (board.size(), Grid::whole(board.size()), turned(board));
    let is_other = |tile: &&mut Spot| **tile != Spot::GAP && tile.row() < grid.rows - 1;
    tiles.iter_mut().filter(is_other).for_each(|tile| *tile = Spot::ANY);
    let usual = size.width() * (size.width() + size.height());
    let (mut frontier, mut pace) =
        (Frontier::new((tiles, gap)), Steady::new(ROW_NODES / usual, stop));
    Stage::of_far_row(grid).run(&mut frontier, &mut pace, GIVE_UP_FACTOR * usual)?;
    Some(frontier.leading_moves())
}

/// One search from `board` to the goal.
fn pass(board: &Board, pace: &mut dyn Pace) -> Option<Vec<Direction>> {
    let most_plies = GIVE_UP_FACTOR * usual_length(board.size());
    let cornered = Cornered::new(board);
    let mut frontier = Frontier::new(turned(&cornered.board));
    let mut grid = Grid::whole(board.size());
    loop {
        Stage::new(grid, pace.width(frontier.plies())).run(&mut frontier, pace, most_plies)?;
        if tuning::is_ending(grid) {
            return Some(cornered.solution(frontier.leading_moves()));
        }
        grid = grid.peeled();
    }
}

/// Roughly how many moves a narrow beam takes over a shuffled board.
fn usual_length(size: Size) -> usize {
    size.cells() * (size.width() + size.height()) * 2 / 3
}
