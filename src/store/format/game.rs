//! Unfinished games and results.

use std::collections::BTreeSet;

use chrono::{DateTime, FixedOffset, SubsecRound, Utc};
use serde::{Deserialize, Serialize};

use super::key::SavedKey;
use super::saved_game::SavedGame;
use super::version::{BOM, Fault, decode, encode};
use crate::play::{GameId, Games, Key, Replaced, Slot};
use crate::progress::{Attempt, GameResult, Outcome};

#[derive(Serialize, Deserialize)]
struct Moment {
    utc: DateTime<Utc>,
    offset_seconds: i32,
}

impl Moment {
    fn of(time: DateTime<FixedOffset>) -> Self {
        let offset_seconds = time.offset().local_minus_utc();
        Self { utc: time.to_utc().trunc_subsecs(3), offset_seconds }
    }

    fn local(&self) -> Result<DateTime<FixedOffset>, Fault> {
        let offset = FixedOffset::east_opt(self.offset_seconds).ok_or(Fault::Damaged)?;
        Ok(self.utc.with_timezone(&offset))
    }
}

#[derive(Serialize, Deserialize)]
struct SlotFile {
    #[serde(flatten)]
    key: SavedKey,
    #[serde(skip_serializing_if = "Option::is_none")]
    played: Option<Moment>,
    play: SavedGame,
    #[serde(skip_serializing_if = "Option::is_none")]
    replaced: Option<ReplacedGame>,
}

#[derive(Serialize, Deserialize)]
struct ReplacedGame {
    ended: Moment,
    play: SavedGame,
}

pub fn encode_slot(key: &Key, slot: &Slot) -> Vec<u8> {
    let replaced = |held: &Replaced| ReplacedGame {
        ended: Moment::of(held.on),
        play: SavedGame::of(&held.game),
    };
    encode(&SlotFile {
        key: SavedKey::of(key),
        played: slot.played.map(Moment::of),
        play: SavedGame::of(&slot.game),
        replaced: slot.replaced.as_ref().map(replaced),
    })
}

pub fn decode_slot(games: Games, bytes: &[u8]) -> Result<(Key, Slot), Fault> {
    let SlotFile { key, played, play, replaced } = decode(bytes)?;
    let key = key.read(games)?;
    let held = |held: ReplacedGame| {
        Ok(Replaced { game: held.play.into_game(&key, Outcome::GivenUp)?, on: held.ended.local()? })
    };
    let replaced = replaced.map(held).transpose()?;
    let game = play.into_game(&key, Outcome::GivenUp)?;
    let played = played.map(|it| it.local()).transpose()?;
    Ok((key, Slot { game, replaced, played }))
}

#[derive(Serialize, Deserialize)]
struct ResultLine {
    #[serde(flatten)]
    key: SavedKey,
    ended: Moment,
    outcome: Outcome,
    play: SavedGame,
}

pub fn encode_result(result: &GameResult) -> Vec<u8> {
    let play = SavedGame::of(&result.game).without_redo();
    let (key, ended) = (SavedKey::of(&result.key), Moment::of(result.ended));
    encode(&ResultLine { key, ended, outcome: result.outcome, play })
}

pub fn decode_result(games: Games, bytes: &[u8]) -> Result<GameResult, Fault> {
    let ResultLine { key, ended, outcome, play } = decode(bytes)?;
    let key = key.read(games)?;
    let game = play.into_game(&key, outcome)?;
    Ok(GameResult { key, ended: ended.local()?, outcome, game })
}

/// What tells a result from others, read without replaying it.
pub struct Label {
    pub id: GameId,
    pub key: Key,
    pub ended: DateTime<Utc>,
    pub solved: bool,
    pub lacks_par: bool,
    /// Its time, if it counts in averages.
    pub attempt: Option<Attempt>,
}

pub fn decode_label(games: Games, bytes: &[u8]) -> Option<Label> {
    #[derive(Deserialize)]
    struct Named {
        id: GameId,
        par: Option<u32>,
        practice: bool,
        assisted: bool,
        time_ms: u64,
    }
    #[derive(Deserialize)]
    struct Line {
        #[serde(flatten)]
        key: SavedKey,
        ended: Moment,
        outcome: Outcome,
        play: Named,
    }
    let Line { key, ended, outcome, play } =
        serde_json::from_slice(bytes.strip_prefix(BOM).unwrap_or(bytes)).ok()?;
    let (key, solved) = (key.read(games).ok()?, outcome == Outcome::Solved);
    let lacks_par = solved && key.kind().rated_by_moves && play.par.is_none();
    let attempt = if solved { Attempt::Done(play.time_ms) } else { Attempt::Dnf };
    let attempt = (!play.practice && !play.assisted).then_some(attempt);
    Some(Label { id: play.id, key, ended: ended.utc, solved, lacks_par, attempt })
}

/// What the player has deleted, and no backup may bring back.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Deleted {
    pub results: BTreeSet<GameId>,
}
