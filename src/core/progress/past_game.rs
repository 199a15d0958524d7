//! A result without its moves: all that the records, the lists and the charts need of it.

use std::time::Duration;

use chrono::{DateTime, FixedOffset};
use serde::{Deserialize, Serialize};

use super::{GameResult, Outcome, ResultId};
use crate::picture::PictureId;
use crate::play::{AnyMode, GameId, Own, Stamp};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PastGame {
    pub id: ResultId,
    pub game: GameId,
    pub mode: AnyMode,
    pub ended: DateTime<FixedOffset>,
    pub outcome: Outcome,
    pub assisted: bool,
    pub watched: bool,
    pub practice: bool,
    pub time: Duration,
    /// What this game adds to the time played.
    pub effort: Duration,
    pub moves: u32,
    pub par: Option<u32>,
    pub score: Option<u32>,
    pub stars: u8,
    #[serde(with = "crate::play::as_json")]
    pub stamp: Stamp,
    pub picture: Option<PictureId>,
    /// Not sent to or from jobs. Only the summary needs these options, and it counts no game that has come from a job.
    #[serde(skip)]
    pub(crate) own_options: Own,
    /// False if the history has lost this game's moves.
    pub has_moves: bool,
}

impl PastGame {
    pub fn of(result: &GameResult) -> Self {
        let GameResult { ref mode, ended, outcome, ref game } = *result;
        Self {
            id: result.id(),
            game: game.id,
            mode: mode.clone(),
            ended,
            outcome,
            assisted: game.assisted,
            watched: game.watched,
            practice: game.practice,
            time: game.time(),
            effort: result.effort(),
            moves: game.moves(),
            par: game.options.par,
            score: game.score(),
            stars: result.stars(),
            stamp: game.stamp,
            picture: game.options.picture.as_ref().map(|framing| framing.id.clone()),
            own_options: game.options.own.clone(),
            has_moves: true,
        }
    }

    /// When the game would have begun had it never been paused, in milliseconds since 1970.
    pub(super) fn begun_ms(&self) -> i64 {
        self.ended.timestamp_millis().saturating_sub_unsigned(self.time.as_millis() as u64)
    }

    /// Whether it counts in the [`Form`](super::Form) of its mode.
    pub fn is_lap(&self) -> bool {
        self.is_attempt() && self.mode.sets_records() && !self.mode.is_endless()
    }

    /// Whether it counts in averages and charts, as a solve or as a DNF.
    pub fn is_attempt(&self) -> bool {
        self.outcome.is_attempt(self.assisted, self.practice)
    }

    /// An endless game counts as solved, however it ends.
    pub fn is_solved(&self) -> bool {
        self.outcome == Outcome::Solved || self.mode.is_endless()
    }

    /// Whether the player solved it, with hints or without.
    pub fn is_finished(&self) -> bool {
        self.outcome == Outcome::Solved && !self.watched
    }

    /// Whether it may set a best time, fewest moves or a best score.
    pub fn is_ranked(&self) -> bool {
        self.is_attempt() && !self.assisted && self.is_solved() && self.mode.sets_records()
    }

    pub fn can_be_taken_up(&self) -> bool {
        matches!(self.outcome, Outcome::GivenUp | Outcome::SetAside)
    }

    /// Whether this game's par has still to be worked out.
    pub fn lacks_par(&self) -> bool {
        let is_rated = self.outcome == Outcome::Solved && self.mode.kind().rated_by_moves;
        is_rated && self.has_moves && self.par.is_none()
    }
}
