//! How a player has been doing lately at one size.

use std::marker::PhantomData;
use std::time::Duration;

use super::averages::{Attempt, rolling};
use super::trend::RECENT;
use super::{GameResult, PastGame, Trend};
use crate::play::{Play, Puzzle};

/// Both lists are oldest first, and have no practice game and no solve with help.
pub struct RecentSolves<P> {
    /// Every attempt, in milliseconds.
    pub times: Vec<Attempt>,
    /// The last of them, back to the [`Self::SOLVES_KEPT`]th solve.
    latest: Vec<GameResult>,
    puzzle: PhantomData<fn() -> P>,
}

impl<P: Puzzle> Default for RecentSolves<P> {
    fn default() -> Self {
        Self::new(Vec::new(), Vec::new())
    }
}

impl<P: Puzzle> RecentSolves<P> {
    /// The latest solve, and the recent ones to set it against.
    pub const SOLVES_KEPT: usize = RECENT + 1;

    pub(crate) fn new(times: Vec<Attempt>, latest: Vec<GameResult>) -> Self {
        Self { times, latest, puzzle: PhantomData }
    }

    /// The games of the last attempts, oldest first.
    pub fn latest(&self) -> impl DoubleEndedIterator<Item = Play<'_, P>> {
        self.latest.iter().filter_map(|result| Play::recover(&result.game))
    }

    /// The average of the last `count` attempts, if there are so many.
    pub fn average(&self, count: usize) -> Option<Attempt> {
        rolling(&self.times[self.times.len().checked_sub(count)?..], count).pop()
    }

    /// The average of the last `count` attempts, if no earlier run of that many was as good.
    pub fn best_average(&self, count: usize) -> Option<Duration> {
        let mut all = rolling(&self.times, count);
        let last = all.pop().filter(|last| all.iter().all(|earlier| last < earlier))?;
        last.figure().map(Duration::from_millis)
    }

    /// Newest first.
    pub fn solves(&self) -> impl Iterator<Item = Play<'_, P>> {
        self.latest().rev().filter(|play| play.is_won())
    }

    /// The mean of the recent solves.
    pub fn recent_time(&self) -> Option<Duration> {
        let times: Vec<_> = self.solves().take(RECENT).map(|it| it.time()).collect();
        let sum = times.iter().fold(Duration::ZERO, |sum, &time| sum.saturating_add(time));
        sum.checked_div(times.len() as u32)
    }

    /// The trend over the latest games alone.
    pub fn trend(&self) -> Trend {
        Trend::of(&self.latest.iter().map(PastGame::of).collect::<Vec<_>>())
    }
}
