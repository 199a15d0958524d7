//! Steering the beam until one edge of the grid is finished, or all of a small grid.
//!
//! A score alone lets the gap wander off and leave a few tiles stranded. So the first tile that
//! is not home is put in focus, which draws the gap to it, and each stall makes it count for more.

use std::cmp::Reverse;

use super::frontier::Frontier;
use super::grid::{Grid, Spot};
use super::hash::Hasher;
use super::node::Judge;
use super::pace::Pace;
use super::score::Scorer;
use super::select::Limits;
use super::tuning::{self, Tuning};

/// Further stalls neither pull harder nor widen the beam.
const MOST_STALLS: usize = 50;
/// The least width for each stall, so that a narrow beam grows where it is stuck.
const WIDTH_PER_STALL: usize = 2;
const SMALLEST_CROWD: usize = 2;

pub struct Stage {
    grid: Grid,
    tuning: &'static Tuning,
    judge: Judge,
    /// The tiles to bring home, farthest from the gap's home first.
    goals: Vec<Spot>,
    /// The longest run of goals that has been seen home.
    progress: usize,
    /// Stalls since `progress` last grew.
    stalls: usize,
    /// The lowest score since the last stall, and the plies since it was reached.
    best: i32,
    idle_plies: i32,
    blurred: bool,
}

impl Stage {
    pub fn new(grid: Grid, width: usize) -> Self {
        let ending = tuning::is_ending(grid);
        let is_goal = |&tile: &Spot| tile != Spot::GAP && (ending || !grid.peeled().contains(tile));
        Self::aiming_at(grid.spots().filter(is_goal).collect(), grid, Tuning::suiting(grid, width))
    }

    /// For boards on which every tile but those of the far row is [`Spot::ANY`].
    pub fn of_far_row(grid: Grid) -> Self {
        let goals = grid.spots().filter(|tile| tile.row() == grid.rows - 1).collect();
        Self { blurred: true, ..Self::aiming_at(goals, grid, &tuning::LONE_ROW) }
    }

    fn aiming_at(mut goals: Vec<Spot>, grid: Grid, tuning: &'static Tuning) -> Self {
        goals.sort_by_key(|tile| Reverse(tile.steps_to(Spot::GAP)));
        let scorer = Scorer::new(grid, tuning);
        let judge = Judge {
            grid,
            scorer,
            hasher: Hasher::new(),
            focus: Spot::GAP,
            push: tuning.push,
            pull: tuning.pull,
        };
        Self {
            grid,
            tuning,
            judge,
            goals,
            progress: 0,
            stalls: 0,
            best: i32::MAX,
            idle_plies: 0,
            blurred: false,
        }
    }

    /// Leaves `frontier` holding only boards whose goals are home, unless stopped or out of plies.
    pub fn run(
        mut self,
        frontier: &mut Frontier,
        pace: &mut dyn Pace,
        most_plies: usize,
    ) -> Option<()> {
        frontier.rescore(&self.judge, pace)?;
        while !self.is_over(frontier) {
            if frontier.plies() >= most_plies {
                return None;
            }
            self.steer(frontier, pace)?;
            let width = pace.begin_ply(frontier.plies()).max(WIDTH_PER_STALL * self.stalls);
            let crowd = (width * self.tuning.crowd_share / 1000).max(SMALLEST_CROWD);
            frontier.advance(&self.judge, Limits { width, crowd }, pace)?;
        }
        frontier.retain(|tiles| self.first_stray(tiles).is_none());
        Some(())
    }

    /// Waiting for the leader to finish carries the most boards over, but a stuck beam takes any.
    fn is_over(&self, frontier: &Frontier) -> bool {
        let candidates = if self.blurred { usize::MAX } else { 1 };
        frontier.boards().take(candidates).any(|tiles| self.first_stray(tiles).is_none())
    }

    /// The index of the first goal that is not home.
    fn first_stray(&self, tiles: &[Spot]) -> Option<usize> {
        self.goals.iter().position(|&tile| tiles[self.grid.index(tile)] != tile)
    }

    fn steer(&mut self, frontier: &mut Frontier, pace: &mut dyn Pace) -> Option<()> {
        let (tiles, score) = frontier.leader();
        let stalled = self.note_score(score);
        let focus = self.judge.focus;
        if stalled || focus == Spot::GAP || tiles[self.grid.index(focus)] == focus {
            let stray = self.first_stray(tiles)?;
            self.refocus(frontier, stray, stalled);
        }
        if self.stalls >= self.tuning.stalls_before_blur && !self.blurred {
            self.blurred = true;
            self.judge.hasher.blur(self.grid.peeled());
            frontier.rehash(&self.judge, pace)?;
        }
        Some(())
    }

    /// Returns whether the leader's `score` makes a stall.
    fn note_score(&mut self, score: i32) -> bool {
        self.idle_plies = if score < self.best { 0 } else { self.idle_plies + 1 };
        self.best = self.best.min(score);
        let stalled = self.idle_plies > self.tuning.patience;
        if stalled {
            self.stalls = MOST_STALLS.min(self.stalls + 1);
            self.best = i32::MAX;
        }
        stalled
    }

    fn refocus(&mut self, frontier: &mut Frontier, stray: usize, stalled: bool) {
        if stray > self.progress {
            (self.progress, self.stalls) = (stray, 0);
        }
        let tile = self.goals[stray];
        self.judge.pull = self.tuning.pull + self.stalls as i32 * self.tuning.pull_per_stall;
        if tile != self.judge.focus {
            self.judge.focus = tile;
            frontier.locate_focus(&self.judge);
        }
        if stalled {
            let weight = self.judge.scorer.add_weight(tile, self.tuning.stress);
            frontier.charge_focus(|at| weight * self.judge.scorer.distance(tile, at));
        }
    }
}
