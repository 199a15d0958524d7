use std::time::Duration;

use Move::{Begin, Hint, Peek, Tap};
use huarong_core::dice::Dice;
use huarong_core::play::Rules;
use huarong_core::testing::seeded;
use proptest::prelude::*;
use serde_json::{Value, json};

use super::{save, save_with};
use crate::seek::rules::written::DealError;
use crate::seek::rules::{LEVELS, Move, Round};

/// Taps wanted things in a random order, among stray brushes, hints and peeks, until none is left.
fn play_out(round: &mut Round, dice: &mut Dice) -> Vec<Move> {
    let mut made = Vec::new();
    let mut try_to =
        |round: &mut Round, it: Move| made.extend(round.play(it.clone(), 0).map(|()| it));
    try_to(round, Begin);
    while let wanted @ [_, ..] = &round.sought().collect::<Vec<_>>()[..] {
        let any = dice.below(round.scene().things().len()) as u16;
        let next = match dice.below(20) {
            0 => Hint,
            1 => Peek(dice.below(3) as u8),
            _ if round.is_covered(any) => Tap(any),
            _ => Tap(wanted[dice.below(wanted.len())]),
        };
        try_to(round, next);
    }
    made
}

/// The round in [`save`], with the value at one JSON pointer replaced.
fn read_with(pointer: &str, value: Value) -> Result<Round, DealError> {
    let mut save = save_with(json!({ "heaps": [] }));
    *save.pointer_mut(pointer).unwrap() = value;
    Round::read(serde_json::from_value(save).unwrap())
}

/// The start and the position that come of saving `start` and `moves`, and reading them back.
fn through_a_save(start: &Round, moves: Vec<Move>) -> [Round; 2] {
    let text = serde_json::to_string(&start.save(Round::write_moves(moves.into_iter()))).unwrap();
    let (start, moves) = Round::load(serde_json::from_str(&text).unwrap()).unwrap();
    let mut round = start.clone();
    let mut moves = Round::read_moves(&moves).unwrap().into_iter();
    assert!(moves.all(|made| Rules::play(&mut round, made, Duration::ZERO)));
    [start, round]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_round_reads_back_as_it_was_played(level in LEVELS, timed: bool, seed: u64) {
        let mut dice = Dice::seeded(seed);
        let start = Round::deal(level, timed, &mut dice);
        let mut round = start.clone();
        let moves = play_out(&mut round, &mut dice);
        prop_assert_eq!(through_a_save(&start, moves), [start, round]);
    }

    #[test]
    fn a_save_with_a_wrong_digit_is_refused_or_can_be_won(
        at: prop::sample::Index, digits in "[0-9]{0,3}",
    ) {
        let mut text = save().to_string();
        let places: Vec<_> = text.match_indices(char::is_numeric).map(|(at, _)| at).collect();
        text.replace_range(*at.get(&places)..=*at.get(&places), &digits);
        if let Ok(Ok(mut round)) = serde_json::from_str(&text).map(Round::read) {
            play_out(&mut round, &mut Dice::seeded(1));
            prop_assert!(round.is_solved());
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, ..seeded() })]

    #[test]
    fn every_level_is_won_by_any_order_of_finds(seed: u64) {
        let mut dice = Dice::seeded(seed);
        for level in LEVELS {
            let mut round = Round::deal(level, true, &mut dice);
            play_out(&mut round, &mut dice);
            prop_assert!(round.is_solved() && round.progress().0 == round.progress().1, "{}", level);
        }
    }

    #[test]
    fn endless_goes_through_every_twist_with_ever_less_time_and_reads_back(seed: u64) {
        let mut dice = Dice::seeded(seed);
        let start = Round::endless(&mut dice);
        let (mut round, mut moves, mut seen) = (start.clone(), Vec::new(), Vec::new());
        for _ in 0..14 {
            seen.push((round.twist(), round.start.figures.refill_ms));
            moves.extend(play_out(&mut round, &mut dice));
            let next = round.onward(&mut dice).unwrap();
            round.play(next.clone(), 0).unwrap();
            moves.push(next);
        }
        prop_assert!(seen.is_sorted_by(|one, next| one.0 != next.0 && one.1 > next.1));
        prop_assert!(seen[1..6].iter().all(|it| it.0.is_some()));
        prop_assert_eq!(through_a_save(&start, moves), [start, round]);
    }
}

#[test]
fn a_save_is_written_as_it_was_read() {
    let round = Round::read(serde_json::from_value(save()).unwrap()).unwrap();
    assert_eq!(serde_json::to_value(round.written()).unwrap(), save());
}

#[test]
fn damaged_deals_are_refused() {
    for (pointer, value, error) in [
        ("/level", json!(37), DealError::Level(37)),
        ("/screen", json!([0, 2]), DealError::Screen(0, 2)),
        ("/screen", json!([1, 65_535]), DealError::Screen(1, 65_535)),
        ("/time_ms", json!(0), DealError::Time),
        ("/reward_ms", json!(u32::MAX), DealError::Time),
        ("/things", json!("1f34e:11:0 é"), DealError::Thing(1)),
        ("/things", json!("1f34e:33:0"), DealError::Thing(0)),
        ("/things", json!("1f34e:11:-32768"), DealError::Thing(0)),
        ("/things", json!("41:11:0"), DealError::Item("41".into())),
        ("/things", json!("1f34e:21:0"), DealError::Misplaced(0)),
        ("/things", json!("1f34e:11:0 270f:12:0"), DealError::Misplaced(1)),
        ("/things", json!("270f:12:0 ".repeat(5)), DealError::Misplaced(4)),
        ("/things", json!("270f:12:0"), DealError::Gap),
        ("/heaps", json!([[6, 7]]), DealError::Heap(7)),
        ("/prompts/0/category", json!("nuts"), DealError::Riddle("nuts".into())),
        (
            "/prompts/1",
            json!({ "count": 1, "pairs": null, "answers": "1f697" }),
            DealError::Count(1),
        ),
        ("/prompts", json!([]), DealError::NoPrompts),
        ("/prompts/0/count", json!(1), DealError::Count(0)),
        ("/prompts/0/count", json!(4), DealError::Count(0)),
        ("/prompts/1/count", json!(0), DealError::Count(1)),
        ("/prompts/2/kind", json!(""), DealError::Item(String::new())),
        ("/prompts/2/answers", json!("26bd 1f34e"), DealError::Shared(2)),
    ] {
        assert_eq!(read_with(pointer, value), Err(error));
    }
}

#[test]
fn things_that_overlap_are_refused() {
    let mut save = save();
    save["screen"] = json!([2, 2]);
    save["things"] = json!("1f34e:11:0 1f697:21:0 270f:12:0");
    assert_eq!(Round::read(serde_json::from_value(save).unwrap()), Err(DealError::Misplaced(2)));
}
