//! A game that is left alone.

use std::time::Duration;

use huarong::harness::{Phase, Player};

use crate::support::*;

const QUESTION: &str = "Still thinking?";

fn leave(player: &Player, seconds: u64) {
    (0..seconds).for_each(|_| _ = player.frame(Duration::from_millis(1002)));
}

#[test]
fn every_game_asks_and_then_pauses_after_five_minutes() {
    for (way, keys) in [
        (&["Play"][..], "sd"),
        (&["Klotski", "Play · First Outing", "Hint"], "\n"),
        (&["Jigsaw", "Koi pond", "Play"], "c"),
        (&["Seek", "Untimed", "Workshop", "Level 25", "Start"], ""),
    ] {
        let (player, _folder) = after_clicks(way);
        rest(&player);
        keys.chars().for_each(|key| player.key(key));
        player.settle();
        if way == ["Play"] {
            any_move(&player);
        }
        leave(&player, 265);
        assert!(!player.sees(QUESTION) && !player.sees("Paused"), "{way:?}");
        leave(&player, 10);
        assert!(player.sees(QUESTION) && !player.sees("Paused"), "{way:?}: {:?}", player.texts());
        leave(&player, 30);
        assert!(!player.sees(QUESTION) && player.sees("Paused"), "{way:?}");
        player.settle();
        assert_eq!(player.wait(2000), 0, "{way:?} goes on drawing");
    }
}

#[test]
fn a_long_think_keeps_its_board_by_any_sign_of_life() {
    let (player, _folder) = playing_board(MIDDLE);
    arrows(&player, "R");
    let signs: [&dyn Fn(); 4] = [
        &|| player.click("Keep playing"),
        &|| player.activate("Keep playing"),
        &|| player.mouse(Phase::Move, (5.0, 5.0)),
        &|| {
            [Phase::Down, Phase::Up]
                .into_iter()
                .for_each(|phase| player.finger(0, phase, (200.0, 2.0)))
        },
    ];
    for sign in signs {
        leave(&player, 290);
        assert!(player.sees(QUESTION) && player.sees("Tile 12"));
        sign();
        leave(&player, 5);
        assert!(!player.sees(QUESTION));
    }
    assert_eq!((player.moves(), player.board()), (1, after(MIDDLE, "R")));
}

#[test]
fn a_tap_on_the_question_presses_nothing_beneath_it() {
    let (player, _folder) = playing_board(MIDDLE);
    player.resize(320, 568, 1.0);
    arrows(&player, "R");
    let undo = player.control_at("Undo").unwrap();
    leave(&player, 280);
    player.mouse(Phase::Move, (5.0, 5.0));
    leave(&player, 2);
    player.click_at(undo);
    assert!(!player.sees(QUESTION) && player.board() == after(MIDDLE, "R"));
}

#[test]
fn the_pause_costs_no_record_and_the_time_away_does_not_count() {
    let (player, folder) = playing();
    any_move(&player);
    leave(&player, 400);
    player.frame(Duration::from_secs(8 * 3600));
    assert_eq!(player.clock(), "5:00");
    player.activate("Resume");
    leave(&player, 3);
    solve(&player, 0);
    rest(&player);
    assert!(player.sees("5:03."), "{:?}", player.texts());
    player.flush();
    assert_ne!(history(folder.path())[0]["assisted"], true);
}

#[test]
fn a_clock_that_only_ticks_is_saved_three_times_a_minute_and_a_move_at_once() {
    let (player, folder) = playing_board(MIDDLE);
    let saved = || files(&folder.path().join("games"));
    let changes_within = |action: &dyn Fn()| {
        let before = saved();
        action();
        player.await_disk();
        saved() != before
    };
    assert!(changes_within(&|| {
        arrows(&player, "R");
        player.wait(250);
    }));
    assert_eq!((0..64).filter(|_| changes_within(&|| leave(&player, 1))).count(), 3);
}
