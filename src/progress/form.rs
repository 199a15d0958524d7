//! How a player has been doing lately at one size.

use std::time::Duration;

use super::averages::{Attempt, rolling};
use super::trend::RECENT;
use super::{GameResult, Outcome, PastGame, Trend};

/// Both lists are oldest first, and have no practice or assisted game.
#[derive(Default)]
pub struct Form {
    /// Every attempt, in milliseconds.
    pub times: Vec<Attempt>,
    /// The last of them, back to the [`Self::SOLVES_KEPT`]th solve.
    pub latest: Vec<GameResult>,
}

impl Form {
    /// The latest solve, and the recent ones to set it against.
    pub const SOLVES_KEPT: usize = RECENT + 1;

    /// The average of the last `count` attempts, if there are so many.
    pub fn average(&self, count: usize) -> Option<Attempt> {
        rolling(&self.times[self.times.len().checked_sub(count)?..], count).pop()
    }

    /// That average, if it is better than every one before it.
    pub fn best_average(&self, count: usize) -> Option<Duration> {
        let mut all = rolling(&self.times, count);
        let last = all.pop().filter(|last| all.iter().all(|earlier| last < earlier))?;
        last.figure().map(Duration::from_millis)
    }

    /// Newest first.
    pub fn solves(&self) -> impl Iterator<Item = &GameResult> {
        self.latest.iter().rev().filter(|result| result.outcome == Outcome::Solved)
    }

    /// The mean of the recent solves.
    pub fn recent_time(&self) -> Option<Duration> {
        let times: Vec<_> = self.solves().take(RECENT).map(|it| it.game.time()).collect();
        let sum = times.iter().fold(Duration::ZERO, |sum, &time| sum.saturating_add(time));
        sum.checked_div(times.len() as u32)
    }

    /// Of the latest games alone.
    pub fn trend(&self) -> Trend {
        Trend::of(&self.latest.iter().map(PastGame::of).collect::<Vec<_>>())
    }
}
