//! Unfinished games and results.

use std::collections::BTreeSet;

use chrono::{DateTime, FixedOffset, SubsecRound, Utc};
use serde::{Deserialize, Serialize};

use super::play::Play;
use super::{BOM, Fault, decode, encode};
use crate::play::{GameId, Replaced, Slot};
use crate::progress::{GameKind, GameResult, Key, Outcome, Scale, Variant};

#[derive(Serialize, Deserialize)]
struct Moment {
    utc: DateTime<Utc>,
    offset_seconds: i32,
}

impl Moment {
    fn of(time: DateTime<FixedOffset>) -> Self {
        Self {
            utc: time.to_utc().trunc_subsecs(3),
            offset_seconds: time.offset().local_minus_utc(),
        }
    }

    fn local(&self) -> Result<DateTime<FixedOffset>, Fault> {
        let offset = FixedOffset::east_opt(self.offset_seconds).ok_or(Fault::Damaged)?;
        Ok(self.utc.with_timezone(&offset))
    }
}

#[derive(Serialize, Deserialize)]
struct SlotFile {
    #[serde(flatten)]
    key: Key,
    play: Play,
    #[serde(skip_serializing_if = "Option::is_none")]
    replaced: Option<ReplacedPlay>,
}

#[derive(Serialize, Deserialize)]
struct ReplacedPlay {
    ended: Moment,
    play: Play,
}

pub fn encode_slot(key: Key, slot: &Slot) -> Vec<u8> {
    let replaced =
        |held: &Replaced| ReplacedPlay { ended: Moment::of(held.on), play: Play::of(&held.game) };
    encode(&SlotFile {
        key,
        play: Play::of(&slot.game),
        replaced: slot.replaced.as_ref().map(replaced),
    })
}

pub fn decode_slot(bytes: &[u8]) -> Result<(Key, Slot), Fault> {
    let SlotFile { key, play, replaced } = decode(bytes)?;
    let held = |held: ReplacedPlay| {
        Ok(Replaced { game: held.play.into_game(key, Outcome::GivenUp)?, on: held.ended.local()? })
    };
    Ok((
        key,
        Slot {
            game: play.into_game(key, Outcome::GivenUp)?,
            replaced: replaced.map(held).transpose()?,
        },
    ))
}

#[derive(Serialize, Deserialize)]
struct ResultLine {
    #[serde(flatten)]
    key: Key,
    ended: Moment,
    outcome: Outcome,
    play: Play,
}

pub fn encode_result(result: &GameResult) -> Vec<u8> {
    let play = Play::of(&result.game).without_redo();
    encode(&ResultLine {
        key: result.key,
        ended: Moment::of(result.ended),
        outcome: result.outcome,
        play,
    })
}

pub fn decode_result(bytes: &[u8]) -> Result<GameResult, Fault> {
    let ResultLine { key, ended, outcome, play } = decode(bytes)?;
    let game = play.into_game(key, outcome)?;
    Ok(GameResult { key, ended: ended.local()?, outcome, game })
}

/// What tells a result from others, read without replaying it.
pub struct Label {
    pub id: GameId,
    pub key: Key,
    pub ended: DateTime<Utc>,
    pub solved: bool,
    pub lacks_par: bool,
}

pub fn decode_label(bytes: &[u8]) -> Option<Label> {
    #[derive(Deserialize)]
    struct Named {
        id: GameId,
        par: Option<u32>,
    }
    #[derive(Deserialize)]
    struct Line<'a> {
        game: GameKind,
        size: &'a str,
        variant: Variant,
        ended: Moment,
        outcome: Outcome,
        play: Named,
    }
    let Line { game, size, variant, ended, outcome, play } =
        serde_json::from_slice(bytes.strip_prefix(BOM).unwrap_or(bytes)).ok()?;
    let (key, solved) =
        (Key { scale: Scale::parse(game, size)?, variant }, outcome == Outcome::Solved);
    let lacks_par = solved && key.size().is_some() && play.par.is_none();
    Some(Label { id: play.id, key, ended: ended.utc, solved, lacks_par })
}

/// What the player has deleted, and no backup may bring back.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Deleted {
    pub results: BTreeSet<GameId>,
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use proptest::prelude::*;

    use super::*;
    use crate::play::{Game, Move, Position};
    use crate::puzzle::sliding::{Board, Direction, Slide};
    use crate::testing::{any_board, seeded};

    fn any_slot() -> impl Strategy<Value = (Key, Slot)> {
        let inputs = prop::collection::vec((0..6_usize, 1..3_u8, 0..900_u64), 0..40);
        let play = |(start, inputs): (Board, Vec<(usize, u8, u64)>)| {
            let key = Key::classic(start.size());
            let start = Position::Sliding(start);
            let mut slot = Slot::new(Game::new(GameId(7), start.clone()));
            let mut now = Duration::ZERO;
            for (input, tiles, delay) in inputs {
                now += Duration::from_millis(delay);
                if let Some(&direction) = Direction::ALL.get(input) {
                    slot.game.play(Move::Slide(Slide { direction, tiles }), now).ok();
                } else if input == 4 {
                    slot.game.undo(now).ok();
                } else {
                    let on = "2026-03-01T08:00:00.250+05:45".parse().unwrap();
                    slot.replace(Game::new(GameId(delay.into()), start.clone()), now, on);
                }
            }
            slot.game.stop_clock(now);
            (key, slot)
        };
        (any_board(), inputs)
            .prop_map(play)
            .prop_filter("unfinished", |(_, slot)| !slot.game.is_over())
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_slot_round_trips((key, slot) in any_slot()) {
            prop_assert_eq!(decode_slot(&encode_slot(key, &slot)), Ok((key, slot)));
        }

        #[test]
        fn a_changed_byte_is_refused_or_leaves_a_playable_game((key, slot) in any_slot(), at: usize, byte in b'0'..b'Z') {
            let mut bytes = encode_slot(key, &slot);
            let at = at % bytes.len();
            bytes[at] = byte;
            if let Ok((key, slot)) = decode_slot(&bytes) {
                let board = slot.game.board().unwrap();
                prop_assert!(board.is_solvable() && Some(board.size()) == key.size());
            }
        }
    }
}
