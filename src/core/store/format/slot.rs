//! An unfinished game's file: the whole slot, and after it a line for each later change to a long game.

use std::time::Duration;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::entry::MAX_LINE;
use super::mode::SavedMode;
use super::moment::Moment;
use super::saved_game::SavedGame;
use super::version::{BOM, Fault, decode, encode};
use crate::play::{AnyMode, Game, Games, Replaced, Sequel, Slot};
use crate::progress::Outcome;

#[derive(Serialize, Deserialize)]
struct SlotFile {
    #[serde(flatten)]
    mode: SavedMode,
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

pub fn encode_slot(mode: &AnyMode, slot: &Slot) -> Vec<u8> {
    let replaced = |held: &Replaced| ReplacedGame {
        ended: Moment::of(held.on),
        play: SavedGame::of(&held.game),
    };
    encode(&SlotFile {
        mode: SavedMode::of(mode),
        played: slot.played.map(Moment::of),
        play: SavedGame::of(&slot.game),
        replaced: slot.replaced.as_ref().map(replaced),
    })
}

#[derive(Serialize, Deserialize)]
struct ChangeLine {
    played: Option<Moment>,
    time_ms: u64,
    replaced_time_ms: u64,
    kept: usize,
    moves: String,
    times_ms: Vec<u64>,
    redo: String,
}

/// The line that turns `earlier` into `slot`, if they differ in nothing but moves and clocks.
pub fn encode_change(earlier: &Slot, slot: &Slot) -> Option<Vec<u8>> {
    let facts = |game: &Game| (game.id, game.practice, game.assisted, game.options.clone());
    let on = |slot: &Slot| slot.replaced.as_ref().map(|held| held.on);
    (earlier.games().map(facts).eq(slot.games().map(facts)) && on(earlier) == on(slot))
        .then_some(())?;
    if let Some((was, held)) = earlier.replaced.as_ref().zip(slot.replaced.as_ref()) {
        was.game.has_moves_of(&held.game).then_some(())?;
    }
    let Sequel { kept, moves, times, redo } = slot.game.moves_since(&earlier.game)?;
    let ms = |time: Duration| time.as_millis() as u64;
    Some(encode(&ChangeLine {
        played: slot.played.map(Moment::of),
        time_ms: ms(slot.game.time()),
        replaced_time_ms: slot.replaced.as_ref().map_or(0, |held| ms(held.game.time())),
        kept,
        moves,
        times_ms: times.into_iter().map(ms).collect(),
        redo,
    }))
}

/// Room for a game and for the one that it replaced.
pub const MAX_SLOT: usize = 2 * MAX_LINE;

pub fn decode_slot(games: Games, bytes: &[u8]) -> Result<(AnyMode, Slot), Fault> {
    if bytes.len() > MAX_SLOT {
        return Err(Fault::Damaged);
    }
    let bytes = bytes.strip_prefix(BOM).unwrap_or(bytes);
    let mut values = serde_json::Deserializer::from_slice(bytes).into_iter::<IgnoredAny>();
    values.next().and_then(Result::ok).ok_or(Fault::Damaged)?;
    let (whole, changes) = bytes.split_at(values.byte_offset());
    let SlotFile { mode, played, play, replaced } = decode(whole)?;
    let mode = mode.read(games)?;
    let held = |held: ReplacedGame| {
        Ok(Replaced {
            game: held.play.into_game(&mode, Outcome::GivenUp)?,
            on: held.ended.local()?,
        })
    };
    let replaced = replaced.map(held).transpose()?;
    let game = play.into_game(&mode, Outcome::GivenUp)?;
    let mut slot = Slot { game, replaced, played: played.map(|at| at.local()).transpose()? };
    // A last line without its newline was cut off by a crash, and is ignored.
    let lines = changes.split_inclusive(|&byte| byte == b'\n');
    for line in lines.filter(|line| line.ends_with(b"\n") && !line.trim_ascii().is_empty()) {
        slot = changed(slot, decode(line)?)?;
    }
    Ok((mode, slot))
}

fn changed(Slot { game, mut replaced, .. }: Slot, line: ChangeLine) -> Result<Slot, Fault> {
    let ChangeLine { played, time_ms, replaced_time_ms, kept, moves, times_ms, redo } = line;
    let times = times_ms.into_iter().map(Duration::from_millis).collect();
    let game =
        game.followed_by(Sequel { kept, moves, times, redo }, Duration::from_millis(time_ms));
    if let Some(Replaced { game, .. }) = &mut replaced {
        game.charge(
            Duration::from_millis(replaced_time_ms).saturating_sub(game.time()),
            Duration::ZERO,
        );
    }
    let game = game.filter(|game| !game.is_over()).ok_or(Fault::Damaged)?;
    Ok(Slot { game, replaced, played: played.map(|at| at.local()).transpose()? })
}
