//! Shortest solutions, by iterative-deepening A*.
//!
//! Small boards are guided by pattern databases built on first use, and all others by Manhattan
//! distance with linear conflicts.

mod conflicts;
mod grid;
mod orders;
mod pattern;
mod search;
mod shapes;
mod space;
mod tables;
#[cfg(test)]
mod tests;
mod visited;

use self::conflicts::Conflicts;
use self::search::{Heuristic, search};
use self::tables::Tables;
pub use self::tables::covers;
use crate::sliding::rules::{Board, Direction};

/// Builds the tables for the size and goal of `board` now, if it has any. Otherwise [`solve`] builds them on first use.
pub fn prepare(board: &Board) {
    Tables::of(board);
}

/// No solution is shorter than this. It needs no tables, so it is cheap at any size.
pub fn lower_bound(board: &Board) -> usize {
    Conflicts::new(board).assess(board)
}

/// A shortest solution, the same one every time.
///
/// `None` if there is no solution, `max_nodes` have been expanded or `stop` returns true. `stop` is
/// polled several times a millisecond with the length below which no solution exists.
pub fn solve(
    board: &Board,
    max_nodes: u64,
    stop: &mut dyn FnMut(usize) -> bool,
) -> Option<Vec<Direction>> {
    if !board.is_solvable() {
        return None;
    }
    match Tables::of(board) {
        Some(tables) => search(board, tables, max_nodes, stop),
        None => search(board, &Conflicts::new(board), max_nodes, stop),
    }
}
