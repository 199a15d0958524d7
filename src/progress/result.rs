//! How one game ended.

use std::time::Duration;

use chrono::{DateTime, FixedOffset};
use serde::{Deserialize, Serialize};

use super::Key;
use crate::play::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Solved,
    GivenUp,
}

/// An ended game, with everything needed to replay it.
#[derive(Clone, Debug, PartialEq)]
pub struct GameResult {
    pub key: Key,
    /// The player's local time, which holds UTC and the offset both.
    pub ended: DateTime<FixedOffset>,
    pub outcome: Outcome,
    /// The game, its clock stopped.
    pub game: Game,
}

impl GameResult {
    pub fn time(&self) -> Duration {
        self.game.clock().elapsed(Duration::ZERO)
    }

    /// Whether this result may set a best time or fewest moves.
    pub fn is_ranked(&self) -> bool {
        self.outcome == Outcome::Solved
            && self.key.variant.sets_records()
            && !self.game.practice
            && !self.game.assisted
    }
}
