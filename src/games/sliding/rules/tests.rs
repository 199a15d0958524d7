//! The shared undo and saved form, on these rules.

use std::time::Duration;

use huarong_core::play::{AnyMode, Game, GameId, Games, Log, Puzzle, Slot};
use huarong_core::store::format::{decode_slot, encode_slot};
use huarong_core::testing::seeded;
use proptest::prelude::*;

use super::testing::{any_board, log, slide};
use super::{Board, BoardSequence, Direction, Slide, SlidingPuzzle, Variant};

static GAMES: Games = &[SlidingPuzzle::KIND];

fn any_slot() -> impl Strategy<Value = (AnyMode, Slot)> {
    let inputs = prop::collection::vec((0..6_usize, 1..3_u8, 0..900_u64), 0..40);
    let play = |(start, inputs): (Board, Vec<(usize, u8, u64)>)| {
        let (mode, start) = (Variant::Classic.at(start.size()).into(), BoardSequence::from(start));
        let mut slot = Slot::new(Game::new(GameId(7), start.clone()));
        let mut now = Duration::ZERO;
        for (input, tiles, delay) in inputs {
            now += Duration::from_millis(delay);
            if let Some(&direction) = Direction::ALL.get(input) {
                slide(&mut slot.game, Slide { direction, tiles }, now).ok();
            } else if input == 4 {
                slot.game.undo(now).ok();
            } else {
                let on = "2026-03-01T08:00:00.250+05:45".parse().unwrap();
                slot.replace(Game::new(GameId(delay.into()), start.clone()), now, on);
            }
        }
        slot.game.stop_clock(now);
        (mode, slot)
    };
    (any_board(), inputs).prop_map(play).prop_filter("unfinished", |(_, slot)| !slot.game.is_over())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_log_always_replays_to_the_game(
        start in any_board(), inputs in prop::collection::vec((0..6_usize, 1..4_u8), 0..80),
    ) {
        let mut game = Game::new(GameId(1), BoardSequence::from(start));
        let mut now = Duration::ZERO;
        for (input, tiles) in inputs {
            now += Duration::from_millis(70);
            let before = game.clone();
            let outcome = match input {
                4 => game.undo(now),
                5 => game.redo(now),
                way => slide(&mut game, Slide { direction: Direction::ALL[way], tiles }, now),
            };
            prop_assert_eq!(outcome.is_err(), game == before);
            prop_assert_eq!(game.clock().elapsed(now), before.clock().elapsed(now));
            prop_assert_eq!(game.clock().is_running(), game.is_under_way());
        }
        game.stop_clock(now);
        let log = Log::<BoardSequence>::read(game.written_log(), game.time());
        prop_assert_eq!(log.map(|log| Game::resumed(game.id, log, game.time())), Some(game));
    }

    #[test]
    fn a_slot_round_trips((mode, slot) in any_slot()) {
        prop_assert_eq!(decode_slot(GAMES, &encode_slot(&mode, &slot)), Ok((mode, slot)));
    }

    #[test]
    fn a_changed_byte_is_refused_or_leaves_a_playable_game((mode, slot) in any_slot(), at: usize, byte in b'0'..b'Z') {
        let mut bytes = encode_slot(&mode, &slot);
        let at = at % bytes.len();
        bytes[at] = byte;
        if let Ok((mode, slot)) = decode_slot(GAMES, &bytes) {
            let board = log(&slot.game).position.board();
            prop_assert!(board.is_solvable() && board.size().to_string() == mode.size());
        }
    }
}
