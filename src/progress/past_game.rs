//! A result without its moves, small enough to hold a whole history of.

use std::time::Duration;

use chrono::{DateTime, FixedOffset};

use super::{GameResult, Outcome};
use crate::play::{GameId, Key};

#[derive(Clone, Debug)]
pub struct PastGame {
    pub id: GameId,
    pub key: Key,
    pub ended: DateTime<FixedOffset>,
    pub outcome: Outcome,
    pub assisted: bool,
    pub practice: bool,
    pub time: Duration,
    pub moves: u32,
    pub par: Option<u32>,
    pub score: Option<u32>,
    pub stars: u8,
}

impl PastGame {
    pub fn of(result: &GameResult) -> Self {
        let GameResult { ref key, ended, outcome, ref game } = *result;
        Self {
            id: game.id,
            key: key.clone(),
            ended,
            outcome,
            assisted: game.assisted,
            practice: game.practice,
            time: game.time(),
            moves: game.moves(),
            par: game.terms.par,
            score: game.score(),
            stars: result.stars(),
        }
    }

    /// Whether it counts in averages and charts, as a solve or as a DNF.
    pub fn is_attempt(&self) -> bool {
        !self.assisted && !self.practice
    }

    /// An endless game is as solved as it can be, however it ends.
    pub fn is_solved(&self) -> bool {
        self.outcome == Outcome::Solved || self.key.is_endless()
    }
}
