//! How one game ended.

use chrono::{DateTime, FixedOffset};
use serde::{Deserialize, Serialize};

use crate::play::{Game, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Solved,
    GivenUp,
    /// A challenge's limit ran out.
    Lost,
}

impl Outcome {
    /// How `game` ends if it ends now.
    pub fn of(game: &Game) -> Self {
        match (game.is_won(), game.is_lost()) {
            (true, _) => Self::Solved,
            (_, true) => Self::Lost,
            _ => Self::GivenUp,
        }
    }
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
    pub fn lacks_par(&self) -> bool {
        self.outcome == Outcome::Solved
            && self.key.kind().rated_by_moves
            && self.game.terms.par.is_none()
    }

    /// 1 to 3, or 0 for a game that earns none or has no par yet.
    pub fn stars(&self) -> u8 {
        if self.is_ranked() { self.game.stars() } else { 0 }
    }

    /// Whether this result may set a best time or fewest moves.
    pub fn is_ranked(&self) -> bool {
        self.outcome == Outcome::Solved && self.is_fair()
    }

    /// Its score, if that may be a record. An endless game's counts however it ended.
    pub fn ranked_score(&self) -> Option<u32> {
        let counts = self.is_ranked() || (self.key.is_endless() && self.is_fair());
        self.game.score().filter(|&score| counts && score > 0)
    }

    fn is_fair(&self) -> bool {
        self.key.sets_records() && !self.game.practice && !self.game.assisted
    }
}
