//! The lines of the history and of the tally: results, results without their moves, and remnants.

use std::collections::BTreeSet;
use std::time::Duration;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::mode::SavedMode;
use super::moment::Moment;
use super::own::read_options;
use super::result::decode_result;
use super::summary::SavedSummary;
use super::version::{Fault, decode, encode};
use crate::picture::PictureId;
use crate::play::{Fields, GameId, Games, Own, Stamp};
use crate::progress::{Counted, GameResult, Outcome, PastGame, Remnant, ResultId};

/// The most bytes that one game's line may take. A game of a million slides takes 5 MB.
pub const MAX_LINE: usize = 16_000_000;

pub struct Entry {
    pub counted: Counted,
    /// The whole result, if the line has the moves.
    pub result: Option<GameResult>,
}

impl From<GameResult> for Entry {
    fn from(result: GameResult) -> Self {
        Self { counted: Counted::Game(PastGame::of(&result)), result: Some(result) }
    }
}

#[derive(Serialize, Deserialize)]
struct ShortLine {
    #[serde(flatten)]
    body: Short,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Short {
    Tally(Tally),
    Remnant { id: ResultId, solved_on: BTreeSet<NaiveDate>, summary: SavedSummary },
}

#[derive(Serialize, Deserialize)]
struct Tally {
    id: ResultId,
    game_id: GameId,
    #[serde(rename = "key")]
    mode: SavedMode,
    ended: Moment,
    outcome: Outcome,
    assisted: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    watched: bool,
    practice: bool,
    time_ms: u64,
    effort_ms: u64,
    moves: u32,
    stars: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    par: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<PictureId>,
    #[serde(skip_deserializing, skip_serializing_if = "Own::is_default")]
    options: Own,
    #[serde(flatten)]
    stamp: Stamp,
    /// When a line is read, the game's own options are among these fields.
    #[serde(flatten, skip_serializing)]
    rest: Fields,
}

/// Encodes `counted` as a line that holds no moves.
pub fn encode_tally(games: Games, counted: &Counted) -> Vec<u8> {
    let body = match counted {
        Counted::Remnant(Remnant { id, records, days }) => Short::Remnant {
            id: *id,
            solved_on: days.clone(),
            summary: SavedSummary::of(games, records),
        },
        Counted::Game(past) => Short::Tally(Tally {
            id: past.id,
            game_id: past.game,
            mode: SavedMode::of(&past.mode),
            ended: Moment::of(past.ended),
            outcome: past.outcome,
            assisted: past.assisted,
            watched: past.watched,
            practice: past.practice,
            time_ms: past.time.as_millis() as u64,
            effort_ms: past.effort.as_millis() as u64,
            moves: past.moves,
            stars: past.stars,
            stamp: past.stamp,
            par: past.par,
            score: past.score,
            picture: past.picture.clone(),
            options: past.own_options.clone(),
            rest: Fields::new(),
        }),
    };
    encode(&ShortLine { body })
}

pub fn decode_tally(games: Games, line: &[u8]) -> Result<Counted, Fault> {
    Ok(match decode::<ShortLine>(line)?.body {
        Short::Remnant { id, solved_on, summary } => {
            Counted::Remnant(Remnant { id, records: summary.read(games)?, days: solved_on })
        }
        Short::Tally(tally) => {
            let mode = tally.mode.read(games)?;
            Counted::Game(PastGame {
                own_options: read_options(mode.kind(), &tally.rest)?,
                id: tally.id,
                game: tally.game_id,
                mode,
                ended: tally.ended.local()?,
                outcome: tally.outcome,
                assisted: tally.assisted,
                watched: tally.watched,
                practice: tally.practice,
                time: Duration::from_millis(tally.time_ms),
                effort: Duration::from_millis(tally.effort_ms),
                moves: tally.moves,
                par: tally.par,
                score: tally.score,
                stars: tally.stars.min(3),
                stamp: tally.stamp,
                picture: tally.picture,
                has_moves: false,
            })
        }
    })
}

/// The ID of the result on a line of the tally, if its game was not solved. Far quicker than decoding the whole line.
pub fn unsolved_id(line: &[u8]) -> Option<ResultId> {
    #[derive(Deserialize)]
    struct Ended {
        id: ResultId,
        outcome: Outcome,
    }
    #[derive(Deserialize)]
    struct Line {
        tally: Ended,
    }
    let Line { tally } = serde_json::from_slice(line).ok()?;
    (tally.outcome != Outcome::Solved).then_some(tally.id)
}

/// Any line of the history.
pub fn decode_entry(games: Games, line: &[u8]) -> Result<Entry, Fault> {
    if line.len() > MAX_LINE {
        return Err(Fault::Damaged);
    }
    let short = |_| decode_tally(games, line).map(|counted| Entry { counted, result: None });
    decode_result(games, line).map(Entry::from).or_else(short)
}
