//! A solve cut into stages, each set against the fewest moves that would have done the same.

#[cfg(test)]
mod tests;
mod weakness;

use std::time::Duration;

use huarong_core::play::Log;
use serde::{Deserialize, Serialize};
pub use weakness::{SOLVES_WEIGHED, Weakness, weakest};

use super::solver::{self, Solution};
use super::{Board, BoardSequence, Direction, Remainder, Slide, Stage};

/// One stage as the player made it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Played {
    /// Which of the game's boards it is on, from 0.
    pub leg: usize,
    pub stage: Stage,
    pub remainder: Remainder,
    pub start: Board,
    /// Each move, and how long the stage had run by then. There are none if its tiles never had to move.
    pub moves: Vec<(Direction, Duration)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reviewed {
    pub played: Played,
    /// Never longer than the player's moves.
    pub best: Solution,
}

impl Played {
    pub fn tiles(&self) -> Vec<u16> {
        self.remainder.tiles(self.stage)
    }

    /// Its start, as a board that is done when the stage is.
    pub fn sequence(&self) -> BoardSequence {
        BoardSequence::aimed(self.start.clone(), self.remainder.done_by(self.stage))
            .expect("a stage's tiles are on its board")
    }

    pub fn time(&self) -> Duration {
        self.moves.last().map(|&(_, at)| at).unwrap_or_default()
    }

    /// The longest wait before any of its moves.
    pub fn longest_pause(&self) -> Duration {
        let mut last = Duration::ZERO;
        let pause = |&(_, at): &(_, Duration)| at.saturating_sub(std::mem::replace(&mut last, at));
        self.moves.iter().map(pause).max().unwrap_or_default()
    }

    /// `None` if `stop` said so.
    fn reviewed(self, stop: &dyn Fn() -> bool) -> Option<Reviewed> {
        let found = solver::for_stage(&self.start, self.remainder, self.stage, stop);
        let best = Solution::at_most(found, self.moves.iter().map(|&(way, _)| way));
        (!stop()).then_some(Reviewed { played: self, best })
    }
}

impl Reviewed {
    /// The moves that the player need not have made.
    pub fn waste(&self) -> usize {
        self.played.moves.len() - self.best.moves.len()
    }

    /// False if its tiles were home when it began, which leaves nothing to try.
    pub fn can_be_tried(&self) -> bool {
        !self.best.moves.is_empty()
    }
}

/// A start, and slides that solve it with what the clock showed at each.
#[derive(Debug, Serialize, Deserialize)]
pub struct Solve {
    pub start: BoardSequence,
    pub slides: Vec<(Slide, Duration)>,
}

impl From<&Log<BoardSequence>> for Solve {
    fn from(log: &Log<BoardSequence>) -> Self {
        Self { start: log.start.clone(), slides: log.steps.iter().copied().collect() }
    }
}

impl Solve {
    /// Every stage of every board, in order. `None` if `stop` said so.
    pub fn review(&self, stop: &dyn Fn() -> bool) -> Option<Vec<Reviewed>> {
        self.stages().into_iter().map(|played| played.reviewed(stop)).collect()
    }

    fn stages(&self) -> Vec<Played> {
        let (mut sequence, starts) = (self.start.clone(), self.start.starts());
        let mut legs = vec![Vec::new(); starts.len()];
        for &(slide, at) in &self.slides {
            legs[sequence.leg()].extend(slide.singly().map(|way| (way, at)));
            sequence.slide(slide);
        }
        let (mut stages, mut begun) = (Vec::new(), Duration::ZERO);
        for (leg, moves) in legs.iter().enumerate() {
            let (mut board, mut made) = (starts[leg].clone(), 0);
            for (remainder, stage, end) in cut(&board, moves.iter().map(|&(way, _)| way)) {
                let (start, own) = (board.clone(), &moves[made..end]);
                own.iter().for_each(|&(way, _)| _ = board.slide(Slide::one(way)));
                let moves = own.iter().map(|&(way, at)| (way, at.saturating_sub(begun))).collect();
                stages.push(Played { leg, stage, remainder, start, moves });
                (made, begun) = (end, own.last().map_or(begun, |&(_, at)| at));
            }
        }
        stages
    }
}

/// The stages of one board, each with the count of moves by its end. Of the lines at the edge, the
/// next is whichever is first home for good: a cell is that once the gap has passed it for the last time.
fn cut(start: &Board, moves: impl Iterator<Item = Direction>) -> Vec<(Remainder, Stage, usize)> {
    let (size, mut gap) = (start.size(), start.gap());
    let mut settled = vec![0; size.cells()];
    for (count, way) in (1..).zip(moves) {
        settled[size.index(gap.cell)] = count;
        gap = gap.after(Slide::one(way)).unwrap_or(gap);
    }
    let next = |remainder: Remainder| {
        let end = |stage| {
            let tiles = remainder.tiles(stage).into_iter();
            tiles.map(|tile| settled[size.index(start.home(tile))]).max().unwrap_or(0)
        };
        let ends = remainder.stages().into_iter().map(|stage| (remainder, stage, end(stage)));
        ends.min_by_key(|&(.., end)| end)
    };
    let after = |&(remainder, stage, _): &(Remainder, Stage, usize)| next(remainder.after(stage)?);
    std::iter::successors(next(Remainder::whole(start)), after).collect()
}

/// Which of `stages` wasted the most moves. Of two that wasted as many, it is the slower.
pub fn costliest(stages: &[Reviewed]) -> usize {
    let cost = |&index: &usize| (stages[index].waste(), stages[index].played.time());
    (0..stages.len()).rev().max_by_key(cost).unwrap_or(0)
}
