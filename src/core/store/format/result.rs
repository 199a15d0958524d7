//! A result with all its moves, as a line of the history.

use serde::{Deserialize, Serialize};

use super::mode::SavedMode;
use super::moment::Moment;
use super::saved_game::SavedGame;
use super::version::{BOM, Fault, decode, encode};
use crate::play::{AnyMode, GameId, Games};
use crate::progress::{GameResult, Outcome};

#[derive(Serialize, Deserialize)]
struct ResultLine {
    #[serde(flatten)]
    mode: SavedMode,
    ended: Moment,
    outcome: Outcome,
    play: SavedGame,
}

pub fn encode_result(result: &GameResult) -> Vec<u8> {
    let play = SavedGame::of(&result.game).without_redo();
    let (mode, ended) = (SavedMode::of(&result.mode), Moment::of(result.ended));
    encode(&ResultLine { mode, ended, outcome: result.outcome, play })
}

pub fn decode_result(games: Games, bytes: &[u8]) -> Result<GameResult, Fault> {
    let ResultLine { mode, ended, outcome, play } = decode(bytes)?;
    let mode = mode.read(games)?;
    let game = play
        .into_game(&mode, if outcome == Outcome::SetAside { Outcome::GivenUp } else { outcome })?;
    Ok(GameResult { mode, ended: ended.local()?, outcome, game })
}

/// The few facts by which results are picked out. They are read without replaying the game.
pub struct Label {
    pub game: GameId,
    pub mode: AnyMode,
    pub solved: bool,
    pub lacks_par: bool,
    /// The result counts in averages.
    pub is_attempt: bool,
}

pub fn decode_label(games: Games, bytes: &[u8]) -> Option<Label> {
    #[derive(Deserialize)]
    struct Named {
        id: GameId,
        par: Option<u32>,
        practice: bool,
        assisted: bool,
    }
    #[derive(Deserialize)]
    struct Line {
        #[serde(flatten)]
        mode: SavedMode,
        outcome: Outcome,
        play: Named,
    }
    let Line { mode, outcome, play } =
        serde_json::from_slice(bytes.strip_prefix(BOM).unwrap_or(bytes)).ok()?;
    let (mode, solved) = (mode.read(games).ok()?, outcome == Outcome::Solved);
    let lacks_par = solved && mode.kind().rated_by_moves && play.par.is_none();
    let is_attempt = outcome.is_attempt(play.assisted, play.practice);
    Some(Label { game: play.id, mode, solved, lacks_par, is_attempt })
}
