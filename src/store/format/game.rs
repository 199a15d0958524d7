//! Games and results. Both hold the start board and every move, never a seed, and both are
//! replayed when read, so a file cannot smuggle in an impossible game.

use std::time::Duration;

use chrono::{DateTime, FixedOffset, SubsecRound, Utc};
use serde::{Deserialize, Serialize};

use super::{Fault, decode, encode};
use crate::play::{Game, GameId, Replaced, Slot, Step, Terms};
use crate::progress::{GameResult, Key, Outcome};
use crate::puzzle::sliding::Board;
use crate::puzzle::sliding::notation::{parse_slides, write_slides};

#[derive(Serialize, Deserialize)]
struct Play {
    id: GameId,
    practice: bool,
    assisted: bool,
    #[serde(flatten)]
    terms: Terms,
    time_ms: u64,
    start: Board,
    slides: String,
    /// The clock time between each slide and the one before.
    delays_ms: Vec<u64>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    redo: String,
}

impl Play {
    fn of(game: &Game) -> Self {
        let mut last = 0;
        let delay = |step: &Step| {
            let at = step.at.as_millis() as u64;
            at.saturating_sub(std::mem::replace(&mut last, at))
        };
        Self {
            id: game.id,
            practice: game.practice,
            assisted: game.assisted,
            terms: game.terms.clone(),
            time_ms: game.clock().elapsed(Duration::ZERO).as_millis() as u64,
            start: game.start().clone(),
            slides: write_slides(game.steps().iter().map(|step| step.slide)),
            delays_ms: game.steps().iter().map(delay).collect(),
            redo: write_slides(game.undone().iter().rev().copied()),
        }
    }

    /// An unfinished game is read as one that was given up.
    fn into_game(self, key: Key, outcome: Outcome) -> Result<Game, Fault> {
        let slides = parse_slides(&self.slides).or(Err(Fault::Damaged))?;
        let mut undone = parse_slides(&self.redo).or(Err(Fault::Damaged))?;
        undone.reverse();
        if slides.len() != self.delays_ms.len()
            || self.start.size() != key.size
            || !self.start.is_solvable()
        {
            return Err(Fault::Damaged);
        }
        let mut at = 0_u64;
        let step = |(slide, delay)| {
            at = at.saturating_add(delay);
            Step { slide, at: Duration::from_millis(at) }
        };
        let steps = slides.into_iter().zip(self.delays_ms).map(step).collect();
        let mut game = Game::new(self.id, self.start);
        game.practice = self.practice;
        game.assisted = self.assisted;
        game.terms = self.terms;
        let game = game.replayed(steps, undone, Duration::from_millis(self.time_ms));
        game.filter(|game| Outcome::of(game) == outcome).ok_or(Fault::Damaged)
    }
}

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
    let play = Play { redo: String::new(), ..Play::of(&result.game) };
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::puzzle::sliding::{Direction, Slide};
    use crate::testing::{any_board, seeded};

    fn any_slot() -> impl Strategy<Value = (Key, Slot)> {
        let inputs = prop::collection::vec((0..6_usize, 1..3_u8, 0..900_u64), 0..40);
        let play = |(start, inputs): (Board, Vec<(usize, u8, u64)>)| {
            let key = Key::classic(start.size());
            let mut slot = Slot::new(Game::new(GameId(7), start.clone()));
            let mut now = Duration::ZERO;
            for (input, tiles, delay) in inputs {
                now += Duration::from_millis(delay);
                if let Some(&direction) = Direction::ALL.get(input) {
                    slot.game.slide(Slide { direction, tiles }, now).ok();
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
                prop_assert!(slot.game.board().is_solvable() && slot.game.board().size() == key.size);
            }
        }
    }
}
