use std::sync::Arc;

use serde_json::{Value, json};

use super::{played, save, save_with};
use crate::seek::rules::moves::Refusal;
use crate::seek::rules::written::Deal;
use crate::seek::rules::{Event, Item, Move};

/// Its things are an apple, a car, an apple, a banana, a football, a banana and a pencil.
fn pairs() -> Value {
    let things = "1f34e:11:0 1f697:11:0 1f34e:11:9 1f34c:11:0 26bd:11:0 1f34c:11:9 270f:12:45";
    let prompts = json!([
        { "count": 2, "pairs": null, "answers": "1f34c 1f34e" },
        { "count": 1, "kind": "1f697", "answers": "1f697" },
    ]);
    save_with(json!({ "twist": "pairs", "things": things, "prompts": prompts }))
}

fn leaves() -> Value {
    save_with(json!({ "twist": "leaves", "heaps": [[0, 1], [2], [4], [5]] }))
}

fn endless(refill_ms: u32) -> Value {
    save_with(json!({ "refill_ms": refill_ms, "reward_ms": 2_000 }))
}

fn next(save: Value) -> Move {
    Move::Next(Arc::new(serde_json::from_value::<Deal>(save).unwrap().try_into().unwrap()))
}

#[test]
fn a_pair_is_found_by_tapping_both_and_counts_once() {
    let round = played(pairs(), "go 0", 1_000);
    assert_eq!((round.last(), round.held()), (Some(Event::Held { thing: 0 }), Some(0)));
    assert_eq!(played(pairs(), "go 0 0", 1_000).progress(), (0, 3));
    let round = played(pairs(), "go 0 2", 1_000);
    let found = Event::Found { thing: 2, twin: Some(0), slot: 0, points: 100, bonus_ms: 0 };
    assert_eq!((round.last(), round.held(), round.progress()), (Some(found), None, (1, 3)));
    assert!(round.is_found(0) && round.is_found(2));
}

#[test]
fn a_twin_waits_through_other_taps_unless_another_takes_its_place() {
    let round = played(pairs(), "go 0 1 4", 1_000);
    assert_eq!(
        (round.held(), round.last()),
        (Some(0), Some(Event::Wrong { thing: 4, lost_ms: 4_000 }))
    );
    let round = played(pairs(), "go 0 3", 1_000);
    assert_eq!((round.held(), round.deadline()), (Some(3), Some(60_000)));
}

#[test]
fn one_hint_shows_both_twins() {
    let round = played(pairs(), "go ? 0 ?", 1_000);
    assert_eq!((round.hinted(), round.hints_left()), (Some(2), 1));
    assert_eq!(played(pairs(), "go 0 ?", 1_000).hinted(), Some(2));
    assert_eq!(played(pairs(), "go 5 ?", 1_000).hinted(), Some(3));
}

#[test]
fn a_tap_on_leaves_brushes_their_heap_aside_for_nothing() {
    let round = played(leaves(), "go 3 1", 1_000);
    assert_eq!((round.last(), round.combo(2_000)), (Some(Event::Brushed { thing: 1 }), 1));
    assert_eq!([0, 1, 2, 3].map(|it| round.is_covered(it)), [false, false, true, false]);
    assert!(!round.is_found(1) && played(leaves(), "go 1 0", 1_000).is_found(0));
    assert_eq!(played(leaves(), "go 5", 1_000).deadline(), Some(60_000));
    assert!(!played(leaves(), "go ?", 1_000).is_covered(0));
}

#[test]
fn the_wind_puts_back_all_but_the_last_three_heaps() {
    assert!(!played(leaves(), "go 0 0 2 4", 1_000).is_covered(1));
    let round = played(leaves(), "go 0 0 2 4 5", 1_000);
    assert_eq!([0, 1, 2].map(|it| round.is_covered(it)), [false, true, false]);
}

#[test]
fn a_peek_costs_time_and_lasts_while_its_thing_is_sought() {
    let (apple, round) = (Item::read("1f34e"), played(save(), "go 3 p0", 1_000));
    assert_eq!(round.last(), Some(Event::Peeked { slot: 0, lost_ms: 4_000 }));
    assert_eq!((round.peeked(0), round.deadline(), round.combo(2_000)), (apple, Some(59_000), 1));
    assert_eq!(played(save(), "go p0 1", 1_000).peeked(0), apple);
    assert_eq!(played(save(), "go p0 0", 1_000).peeked(0), None);
    assert_eq!(played(save(), "go p0 1 2", 1_000).peeked(0), None);
}

#[test]
fn a_peek_is_refused_if_it_shows_nothing_or_would_lose_the_round() {
    for (moves, slot, at_ms) in
        [("go", 1, 0), ("go p0", 0, 0), ("go", 3, 0), ("go 3 4", 2, 0), ("go", 0, 56_000)]
    {
        let mut round = played(save(), moves, 0);
        assert_eq!(round.play(Move::Peek(slot), at_ms), Err(Refusal::NoPeek), "{moves}");
        assert_eq!(round, played(save(), moves, 0));
    }
}

#[test]
fn in_endless_every_find_refills_the_clock_as_far_as_it_began() {
    assert_eq!(played(endless(9_000), "go 0", 20_000).countdown(20_000), Some((49_000, 60_000)));
    assert_eq!(played(endless(9_000), "go 0", 2_000).countdown(2_000), Some((60_000, 60_000)));
}

#[test]
fn endless_takes_its_clock_score_and_combo_into_the_next_scene() {
    let mut round = played(endless(500), "go ? 0 1 3 4 6", 1_000);
    assert!(!round.is_solved());
    assert_eq!(round.play(Move::Tap(5), 6_000), Err(Refusal::Over));
    assert_eq!(round.play(next(save()), 6_000), Err(Refusal::NotCleared));
    round.play(next(endless(100)), 6_000).unwrap();
    assert_eq!(round.play(next(endless(100)), 6_000), Err(Refusal::NotCleared));
    round.play(Move::Tap(0), 7_000).unwrap();
    assert_eq!((round.scenes_cleared(), round.progress(), round.hints_left()), (1, (1, 5), 1));
    assert_eq!((round.score(), round.deadline()), (1_500 + 500, Some(64_600)));
}
