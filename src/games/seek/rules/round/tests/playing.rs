use serde_json::json;

use super::{played, save_with};
use crate::seek::rules::moves::Refusal;
use crate::seek::rules::{Event, Move, Round};

/// The tiny round after `moves`, which are `gap_ms` apart.
fn after(timed: bool, moves: &str, gap_ms: u64) -> Round {
    played(save_with(json!({ "time_ms": timed.then_some(60_000) })), moves, gap_ms)
}

#[test]
fn a_met_prompt_earns_time_and_gives_its_slot_to_the_next() {
    let round = after(true, "go 2", 1_000);
    assert_eq!(
        round.last(),
        Some(Event::Found { thing: 2, twin: None, slot: 0, points: 100, bonus_ms: 0 })
    );
    assert_eq!((round.slots(), round.found_for(0)), ([Some(0), Some(1), Some(2)], 1));
    let round = after(true, "go 2 3", 1_000);
    assert_eq!(
        round.last(),
        Some(Event::Found { thing: 3, twin: None, slot: 1, points: 200, bonus_ms: 3_000 })
    );
    assert_eq!((round.slots(), round.deadline()), ([Some(0), Some(3), Some(2)], Some(63_000)));
    assert_eq!((round.progress(), round.is_found(3), round.is_found(4)), ((2, 5), true, false));
    assert_eq!(after(true, "go 2 3 4", 1_000).slots(), [Some(0), Some(3), None]);
}

#[test]
fn a_thing_that_fits_no_prompt_on_show_costs_time_and_stays() {
    for (moves, thing) in [("go 5", 5), ("go 6", 6), ("go 0 1 2", 2)] {
        let round = after(true, moves, 1_000);
        assert_eq!(round.last(), Some(Event::Wrong { thing, lost_ms: 4_000 }));
        assert!(!round.is_found(thing));
    }
    assert_eq!(after(true, "go 5", 1_000).deadline(), Some(56_000));
    assert_eq!(after(true, "go 5", 59_000).deadline(), Some(59_000));
}

#[test]
fn an_untimed_round_neither_gains_nor_loses_time() {
    let round = after(false, "go 3 5", 1 << 40);
    assert_eq!(round.last(), Some(Event::Wrong { thing: 5, lost_ms: 0 }));
    assert_eq!((round.timed(), round.deadline()), (false, None));
}

#[test]
fn a_combo_lasts_until_a_pause_or_a_wrong_tap() {
    assert_eq!(after(true, "go 0 1 3", 5_000).combo(0), 3);
    assert_eq!(after(true, "go 0 1 3", 5_001).combo(0), 1);
    assert_eq!(after(true, "go 0 1 5", 100).combo(0), 0);
    assert_eq!(after(true, "go 0 1 5 3", 100).score(), 100 + 200 + 100);
}

#[test]
fn the_combo_shown_is_the_one_paid() {
    let things = "1f34e:11:0 ".repeat(8);
    let prompts = json!([{ "count": 8, "kind": "1f34e", "answers": "1f34e" }]);
    let save = save_with(json!({ "things": things, "prompts": prompts }));
    let round = played(save, "go 0 1 2 3 4 5 6", 0);
    assert!(matches!(round.last(), Some(Event::Found { points: 500, .. })));
    assert_eq!(round.combo(0), 5);
}

#[test]
fn a_win_scores_the_time_left() {
    let round = after(true, "go 0 1 3 4 6", 1_000);
    assert!(round.is_solved());
    assert_eq!(round.score(), 1_500 + 10 * (60 + 9 - 5));
    assert_eq!(after(false, "go 0 1 3 4 6", 1_000).score(), 1_500);
}

#[test]
fn a_hint_lasts_while_its_thing_is_wanted_and_is_free_to_repeat() {
    let round = after(true, "go ? 3 ?", 1_000);
    assert_eq!(round.last(), Some(Event::Hinted { thing: 0 }));
    assert_eq!((round.hinted(), round.hints_left()), (Some(0), 1));
    assert_eq!(after(true, "go ? 0", 1_000).hinted(), None);
    assert_eq!(after(true, "go ? 1 2", 1_000).hinted(), None);
    assert_eq!(after(true, "go ? 0 ? ?", 1_000).hinted(), Some(1));
}

#[test]
fn stars_reward_care_and_speed() {
    for (timed, moves, gap_ms, stars) in [
        (true, "go 0 1 3 4", 1_000, 0),
        (true, "go 5 5 0 1 3 4 6", 1_000, 3),
        (true, "go 5 5 5 0 1 3 4 6", 1_000, 2),
        (true, "go 0 1 3 4 6", 7_200, 3),
        (true, "go 0 1 3 4 6", 7_201, 2),
        (true, "go ? 0 1 3 4 6", 9_000, 1),
        (false, "go 0 1 3 4 6", 900_000, 3),
        (false, "go 5 0 1 3 4 6", 1_000, 2),
        (false, "go p0 0 1 3 4 6", 1_000, 2),
        (true, "go p0 0 1 3 4 6", 1_000, 3),
        (false, "go 5 ? 0 1 3 4 6", 1_000, 1),
    ] {
        assert_eq!(after(timed, moves, gap_ms).stars(), stars, "{moves} at {gap_ms} ms");
    }
}

#[test]
fn a_refused_move_changes_nothing() {
    for (moves, made, at_ms, refusal) in [
        ("", Move::Tap(0), 0, Refusal::NotBegun),
        ("go", Move::Begin, 0, Refusal::Begun),
        ("go", Move::Tap(7), 0, Refusal::Unknown),
        ("go 0", Move::Tap(0), 0, Refusal::Found),
        ("go ? 0 ? 1", Move::Hint, 0, Refusal::NoHints),
        ("go", Move::Tap(0), 60_000, Refusal::Over),
        ("go 0 1 3 4 6", Move::Tap(5), 0, Refusal::Over),
    ] {
        let mut round = after(true, moves, 0);
        assert_eq!(round.play(made, at_ms), Err(refusal));
        assert_eq!(round, after(true, moves, 0));
    }
}
