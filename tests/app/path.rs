//! The learner's path from the first steps to a 4×4, and the lesson that a stalled player is offered.

use std::collections::BTreeSet;
use std::time::Duration;

use huarong::harness::Player;
use slint::platform::Key;
use tempfile::TempDir;

use crate::support::*;

/// Presses the big button of a result, which must have this label.
fn go_on(player: &Player, label: &str) {
    assert!(player.control_at(label).is_some(), "{label}: {:?}", player.texts());
    player.key(Key::Return);
    player.settle();
}

/// Waits until a drill has shown itself.
fn watch(player: &Player) {
    assert!(player.sees("Watch first"), "{:?}", player.texts());
    for _ in 0..400 {
        player.frame(Duration::from_millis(340));
        if !player.has_hint() {
            break;
        }
    }
    rest(player);
}

/// Solves the whole board, which takes a drill through its goal.
fn solve_unaided(player: &Player) {
    assert!(!player.has_hint());
    solve_large(player, 10);
}

/// Does all three rounds of the drill in play, and ends on the last result.
fn do_drill(player: &Player, name: &str) {
    let is_reason = |text: &String| text.len() > 70 && text.ends_with('.');
    assert!(player.sees(name) && player.texts().iter().any(is_reason), "{name} has its reason");
    let set = player.board();
    watch(player);
    go_on(player, "Your turn");
    assert_eq!((player.board(), player.moves()), (set.clone(), 0));
    follow_hints(player);
    let mut last = set;
    for (case, onward) in (1..).zip(["Now on your own", "Next board", "Next board"]) {
        go_on(player, onward);
        assert!(
            player.sees(&format!("On your own, {case} of 3")) && player.board() != last,
            "{name}"
        );
        last = player.board();
        solve_unaided(player);
    }
}

/// A new player who has just passed the 2×2.
fn past_the_first_level() -> (Player, TempDir) {
    let folder = TempDir::new().unwrap();
    let player = Player::launch(folder.path());
    click(&player, &["Play"]);
    for onward in ["Next board", "Next board", "Next: 2×2"] {
        solve(&player, 10);
        go_on(&player, onward);
    }
    solve(&player, 10);
    (player, folder)
}

#[test]
fn the_big_button_leads_through_every_drill_to_a_three_by_three_and_a_four_by_four() {
    let (player, folder) = past_the_first_level();
    let mut onward = "Learn the 3×3";
    for name in ["One tile", "The end of a row", "The stuck tile", "A column pair", "The last 2×2"]
    {
        go_on(&player, std::mem::replace(&mut onward, "Next drill"));
        do_drill(&player, name);
    }
    go_on(&player, "Next: 3×3");
    assert!(player.sees("Full shuffle"));
    solve_unaided(&player);
    go_on(&player, "Learn the 4×4");
    do_drill(&player, "The last two rows");
    go_on(&player, "Next: 4×4");
    solve_unaided(&player);
    assert!(player.sees("Level 4×4 passed!") && player.sees("Next: 5×5"));
    player.flush();
    drop(player);

    assert_eq!(crate::cli::stats(folder.path(), "csv").lines().count(), 4);
    std::fs::remove_file(folder.path().join("summary.json")).unwrap();
    let player = Player::launch(folder.path());
    click(&player, &["Back", "Sliding puzzle"]);
    assert!(player.sees("6 of 6 drills done"));
}

#[test]
fn watching_and_hints_earn_no_tick_and_the_count_of_cases_outlasts_a_relaunch() {
    let (player, folder) = after_clicks(&["Sliding puzzle", "Learn", "Start drill 1"]);
    player.wait(300);
    let light = |tile| colour_at(&player, 411, towards(player.tile_at(tile), 'L', 40.0))[0] > 220;
    assert_eq!((1..=8).filter(|&tile| light(tile)).collect::<Vec<_>>(), [1], "the rest are dimmed");
    watch(&player);
    go_on(&player, "Your turn");
    follow_hints(&player);
    let mut boards = BTreeSet::new();
    for onward in ["Now on your own", "Next board", "Next board"] {
        go_on(&player, onward);
        assert!(player.sees("On your own, 1 of 3") && boards.insert(player.board()));
        click(&player, &["Hint"]);
        follow_hints(&player);
    }
    go_on(&player, "Next board");
    solve_unaided(&player);
    player.flush();
    drop(player);

    let player = Player::launch(folder.path());
    assert!(player.sees("On your own, 2 of 3"));
    click(&player, &["Back", "Sliding puzzle", "Learn"]);
    assert_eq!(player.description_of("One tile").unwrap_or_default(), "");
}

#[test]
fn home_leads_on_for_a_learner_who_left_after_a_level_or_a_drill() {
    let (player, folder) = past_the_first_level();
    click(&player, &["Back", "Play"]);
    do_drill(&player, "One tile");
    player.flush();
    drop(player);

    let player = Player::launch(folder.path());
    assert!(player.sees("The end of a row") && player.sees("Watch first"), "{:?}", player.texts());
    click(&player, &["Back", "Sliding puzzle", "Learn the 3×3"]);
    assert!(player.sees("The end of a row"));
}

#[test]
fn every_round_can_be_skipped_for_the_level_that_it_leads_to() {
    for rounds in 0..3 {
        let (player, _folder) = past_the_first_level();
        go_on(&player, "Learn the 3×3");
        if rounds > 0 {
            watch(&player);
            go_on(&player, "Your turn");
        }
        if rounds > 1 {
            follow_hints(&player);
            go_on(&player, "Now on your own");
        }
        player.resize(320, 568, 1.0);
        check_controls(&player, (320, 568), false);
        click(&player, &["Skip"]);
        assert!(player.sees("Full shuffle") && player.sees("3×3") && !player.has_hint());
        any_move(&player);
        click(&player, &["Back"]);
        assert!(player.sees("Continue") && player.sees("Full shuffle"));
    }
}

/// Takes the gap to and fro, a move a second.
fn flail(player: &Player, moves: usize) {
    for way in "UD".chars().cycle().take(moves) {
        arrows(player, &way.to_string());
        player.frame(Duration::from_secs(1));
    }
}

#[test]
fn a_stalled_player_is_offered_the_lesson_for_where_they_stand() {
    for (board, offer, lesson) in [
        ("5 1 3 4/2 6 7 8/9 10 0 11/13 14 15 12", "Stuck on row 1?", "Bring 1 to its place"),
        ("1 2 3 4/5 6 8 7/9 10 0 11/14 13 15 12", "Stuck on the end of row 2?", "8 is in the way"),
        (
            "1 2 3 4/5 6 7 8/13 10 15 0/9 14 11 12",
            "Stuck on the last two rows?",
            "13 is in the way",
        ),
    ] {
        let (player, _folder) = playing_board(board);
        let place = player.bounds_of("The board, row by row");
        flail(&player, 40);
        assert!(!player.sees("Stuck"));
        flail(&player, 20);
        assert!(
            player.sees(offer) && player.bounds_of("The board, row by row") == place,
            "{board}"
        );
        assert!(!player.sees("With help"));
        click(&player, &["Show me"]);
        assert!(player.sees(lesson) && !player.sees("Stuck"), "{:?}", player.texts());
    }
}

#[test]
fn the_offer_comes_once_on_a_board_and_never_in_a_challenge() {
    let (player, folder) = playing_board("8 6 7/2 0 4/3 5 1");
    player.resize(320, 568, 1.0);
    arrows(&player, "U");
    think(&player, 90);
    check_controls(&player, (320, 568), false);
    click(&player, &["No, thanks"]);
    flail(&player, 100);
    assert!(!player.sees("Stuck"));
    player.flush();
    drop(player);

    let player = Player::launch(folder.path());
    flail(&player, 100);
    assert!(!player.sees("Stuck"));
    click(&player, &["Back", "Sliding puzzle", "Limits", "Play 4×4"]);
    any_move(&player);
    think(&player, 90);
    assert!(!player.sees("Stuck") && player.sees("Time left"));
}
