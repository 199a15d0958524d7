//! Finding solutions. Every function here takes a solvable board, and none reads a clock.

mod beam;
mod human;
mod optimal;
mod stage;

use std::time::Duration;

use beam::Effort;
pub use human::{Aim, Lesson, is_in_method_order, lessons, lessons_for};
pub use optimal::prepare;
use serde::{Deserialize, Serialize};
pub use stage::{for_part, for_stage};

use super::{Board, Direction};

/// Up to this many cells, a shortest solution is as quick to find as any other.
const TINY: usize = 9;
/// A board this few moves from the goal, at best, is worth a short try at a proof.
const NEAR: usize = 60;
/// Enough for that try, in a few milliseconds.
const GLANCE_NODES: u64 = 20_000;
/// Past this many cells even the narrowest beam is too slow for a first answer.
const GLANCE_CELLS: usize = 256;
/// Enough to prove nearly every shuffled 4×4.
const PAR_NODES: u64 = 5_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    pub moves: Vec<Direction>,
    /// It is proven that none is shorter.
    pub optimal: bool,
}

impl Solution {
    /// How good it is known to be, as the commands print that.
    pub fn grade(&self) -> &'static str {
        if self.optimal { "optimal" } else { "best" }
    }

    /// What a search has `found`, unless it failed or the player's `own` moves are fewer.
    pub fn at_most(found: Option<Self>, own: impl Iterator<Item = Direction>) -> Self {
        let moves: Vec<_> = own.collect();
        found
            .filter(|found| found.moves.len() <= moves.len())
            .unwrap_or(Self { moves, optimal: false })
    }

    fn of(board: &Board, moves: Vec<Direction>) -> Self {
        // All solutions of a board have the same parity, so the next shorter is shorter by two.
        Self { optimal: moves.len() < optimal::lower_bound(board) + 2, moves }
    }

    fn proven(moves: Vec<Direction>) -> Self {
        Self { moves, optimal: true }
    }

    fn keep_shorter(&mut self, board: &Board, moves: Vec<Direction>) {
        if moves.len() < self.moves.len() {
            *self = Self::of(board, moves);
        }
    }
}

/// A decent solution at once. It never waits for the large tables.
pub fn first(board: &Board) -> Solution {
    let size = board.size();
    let nodes = if size.cells() <= TINY { u64::MAX } else { GLANCE_NODES };
    let near = || !optimal::covers(size) && optimal::lower_bound(board) <= NEAR;
    if (size.cells() <= TINY || near())
        && let Some(moves) = optimal::solve(board, nodes, &mut |_| false)
    {
        return Solution::proven(moves);
    }
    let by_hand = || lessons(board).into_iter().flat_map(|lesson| lesson.moves).collect();
    let glance =
        (size.cells() <= GLANCE_CELLS).then(|| beam::search(board, Effort::Glance, &|| false));
    Solution::of(board, glance.flatten().unwrap_or_else(by_hand))
}

/// The solution that sets a board's par: a fixed effort, so the same on every device.
/// `None` if `stop` said so.
pub fn par(board: &Board, stop: &dyn Fn() -> bool) -> Option<Solution> {
    if optimal::covers(board.size())
        && let Some(moves) = optimal::solve(board, PAR_NODES, &mut |_| stop())
    {
        return Some(Solution::proven(moves));
    }
    let mut best = first(board);
    if !best.optimal
        && let Some(moves) = beam::search(board, Effort::Par, stop)
    {
        best.keep_shorter(board, moves);
    }
    (!stop()).then_some(best)
}

/// A shortest solution, however long that takes. `stop` is told the length proven so far to be
/// needed, and ends the search by returning true.
pub fn shortest(board: &Board, stop: &mut dyn FnMut(usize) -> bool) -> Option<Solution> {
    optimal::solve(board, u64::MAX, stop).map(Solution::proven)
}

/// The best solution found until `remaining` reports no time left; `found` hears of each on the
/// way. With `tables`, a proof is tried where one is practical: call [`prepare`] first.
pub fn within(
    board: &Board,
    tables: bool,
    remaining: &dyn Fn() -> Duration,
    found: &mut dyn FnMut(&Solution),
) -> Solution {
    let mut best = first(board);
    found(&best);
    if !best.optimal && tables && optimal::covers(board.size()) {
        // A tenth of the time is kept back, in case the proof does not come.
        let reserve = remaining() / 10;
        if let Some(moves) = optimal::solve(board, u64::MAX, &mut |_| remaining() <= reserve) {
            return Solution::proven(moves);
        }
    }
    if !best.optimal {
        beam::improve(board, remaining, &mut |moves| {
            best.keep_shorter(board, moves);
            found(&best);
        });
    }
    best
}

/// The pars of `boards`, end to end.
pub fn par_of_all(boards: &[Board], stop: &dyn Fn() -> bool) -> Option<Solution> {
    let each = boards.iter().map(|board| par(board, stop)).collect::<Option<Vec<_>>>()?;
    let optimal = each.iter().all(|solution| solution.optimal);
    Some(Solution {
        moves: each.into_iter().flat_map(|solution| solution.moves).collect(),
        optimal,
    })
}

#[cfg(test)]
mod tests {
    use huarong_core::dice::Dice;

    use super::*;
    use crate::sliding::rules::{GapStart, Goal, Size, Slide, shuffle, shuffle_for};

    #[test]
    fn par_is_a_repeatable_solution_and_no_worse_than_the_first() {
        let sizes = [(2, 2), (3, 3), (2, 6), (4, 4), (5, 4), (2, 11), (7, 7)];
        for (goal, (width, height)) in
            Goal::ALL.into_iter().flat_map(|goal| sizes.map(|size| (goal, size)))
        {
            let size = Size::new(width, height).unwrap();
            let start = shuffle_for(size, goal, GapStart::Anywhere, &mut Dice::seeded(6));
            let (first, best) = (first(&start), par(&start, &|| false).unwrap());
            for solution in [&first, &best] {
                let mut board = start.clone();
                assert!(
                    solution.moves.iter().all(|&way| board.slide(Slide::one(way)))
                        && board.is_solved()
                );
            }
            assert!(best.moves.len() <= first.moves.len());
            assert_eq!(best.optimal, optimal::covers(size), "{size}");
            assert_eq!(par(&start, &|| false), Some(best));
        }
    }

    #[test]
    fn a_stopped_search_sets_no_par() {
        let board = shuffle(Size::new(6, 6).unwrap(), GapStart::Anywhere, &mut Dice::seeded(6));
        assert_eq!(par(&board, &|| true), None);
    }
}
