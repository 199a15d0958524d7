//! A result without its moves, small enough to hold a whole history of.

use std::time::Duration;

use chrono::{DateTime, FixedOffset};

use super::{GameResult, Key, Outcome};
use crate::play::GameId;

#[derive(Clone, Copy, Debug)]
pub struct Mark {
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

impl Mark {
    pub fn of(result: &GameResult) -> Self {
        let GameResult { key, ended, outcome, ref game } = *result;
        Self {
            id: game.id,
            key,
            ended,
            outcome,
            assisted: game.assisted,
            practice: game.practice,
            time: result.time(),
            moves: game.moves(),
            par: game.terms.par,
            score: result.score(),
            stars: result.stars(),
        }
    }

    /// Whether it counts in averages and charts, as a solve or as a DNF.
    pub fn is_attempt(&self) -> bool {
        !self.assisted && !self.practice
    }

    pub fn is_solved(&self) -> bool {
        self.outcome == Outcome::Solved
    }
}
