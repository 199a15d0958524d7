//! A game as its start and every move. It is replayed when it is read.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::own::read_options;
use super::version::Fault;
use crate::play::{AnyMode, Fields, Game, GameId, GameKind, GameOptions, Stamp, WrittenLog};
use crate::progress::Outcome;

#[derive(Serialize, Deserialize)]
pub struct SavedGame {
    id: GameId,
    practice: bool,
    assisted: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    watched: bool,
    #[serde(flatten)]
    options: GameOptions,
    time_ms: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    inherited_ms: Option<u64>,
    #[serde(flatten)]
    stamp: Stamp,
    #[serde(flatten)]
    fields: Fields,
    /// The clock time between each move and the one before.
    delays_ms: Vec<u64>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    redo: String,
}

impl SavedGame {
    pub fn of(game: &Game) -> Self {
        let (WrittenLog { fields, times, redo }, mut last) = (game.written_log(), 0);
        let delay = |at: Duration| {
            let at = at.as_millis() as u64;
            at.saturating_sub(std::mem::replace(&mut last, at))
        };
        Self {
            id: game.id,
            practice: game.practice,
            assisted: game.assisted,
            watched: game.watched,
            options: game.options.clone(),
            time_ms: game.time().as_millis() as u64,
            inherited_ms: (!game.inherited.is_zero()).then_some(game.inherited.as_millis() as u64),
            stamp: game.stamp,
            fields,
            delays_ms: times.into_iter().map(delay).collect(),
            redo,
        }
    }

    /// Stops the clock at the last move. A running clock's `time` lacks everything since it was last stopped.
    pub fn stopped(self) -> Self {
        Self { time_ms: self.time_ms.max(self.delays_ms.iter().sum()), ..self }
    }

    pub fn without_redo(self) -> Self {
        Self { redo: String::new(), ..self }
    }

    /// Replays the game, and checks it against `mode` and `outcome`. For an unfinished game, pass `Outcome::GivenUp`.
    pub fn into_game(self, mode: &AnyMode, outcome: Outcome) -> Result<Game, Fault> {
        let game = self.replay(mode.kind())?;
        (mode.admits(&game) && Outcome::of(&game) == outcome).then_some(game).ok_or(Fault::Damaged)
    }

    pub fn replay(self, kind: &GameKind) -> Result<Game, Fault> {
        let Self {
            id,
            practice,
            assisted,
            watched,
            options,
            time_ms,
            inherited_ms,
            stamp,
            fields,
            delays_ms,
            redo,
        } = self;
        let (time, mut at) = (Duration::from_millis(time_ms), 0_u64);
        let after = |delay| {
            at = at.saturating_add(delay);
            Duration::from_millis(at)
        };
        let options = GameOptions { own: read_options(kind, &fields)?, ..options };
        let written =
            WrittenLog { fields, times: delays_ms.into_iter().map(after).collect(), redo };
        let log = (kind.read_log)(written, time).ok_or(Fault::Damaged)?;
        let mut game = Game::resumed(id, log, time);
        (game.practice, game.assisted, game.options) = (practice, assisted, options);
        (game.watched, game.stamp) = (watched, stamp);
        game.inherited = Duration::from_millis(inherited_ms.unwrap_or(0)).min(time);
        Ok(game)
    }
}
