//! The overview, averages, charts and deleting results.

use huarong::harness::Player;
use slint::platform::Key;

use crate::support::*;

/// Solves the board in exactly `seconds`, and deals the next.
fn solve_in(player: &Player, seconds: u64) {
    crate::support::solve_in(player, seconds);
    player.key("n");
    player.settle();
}

fn give_up(player: &Player) {
    any_move(player);
    player.key("n");
}

#[test]
fn averages_drop_the_best_and_worst_and_count_giving_up_as_a_dnf() {
    let (player, _folder) = speed_solving();
    player.resize(1440, 1200, 1.0);
    [10, 20, 30].into_iter().for_each(|seconds| solve_in(&player, seconds));
    give_up(&player);
    solve_in(&player, 70);
    click(&player, &["More", "Progress"]);
    assert_eq!(
        row(&player, "Single", 6),
        ["1:10.00", "0:10.00", "Ao5", "0:40.00", "0:40.00", "Against par"]
    );
    assert_eq!(row(&player, "Against par", 1), ["1.00×"]);
    assert!(player.sees("Chart of 4 solves, from 0:10 to 1:10"));

    click(&player, &["Back"]);
    give_up(&player);
    solve_in(&player, 5);
    click(&player, &["More", "Progress"]);
    assert_eq!(row(&player, "Single", 5)[3..], ["DNF", "0:40.00"]);
}

#[test]
fn the_overview_counts_time_played_and_days_in_a_row() {
    let (player, _folder) = playing();
    for day in [3, 5, 6] {
        player.set_date(&format!("2027-01-0{day}T23:30:00+08:00"));
        solve_in(&player, 1300);
    }
    player.key(Key::Escape);
    click(&player, &["Progress"]);
    assert_eq!(row(&player, "Days in a row", 1), ["2"]);
    assert_eq!(row(&player, "Sliding puzzle", 2), ["1 of 9 paintings", "3 stars · 1 h 5 min"]);
    click(&player, &["3×3 · usually 21:40"]);
    assert_eq!(row(&player, "3 January", 1), ["6 January"]);
}

#[test]
fn a_deleted_result_takes_its_record_with_it_and_a_reset_takes_all() {
    let (player, folder) = playing();
    [30, 10].into_iter().for_each(|seconds| solve_in(&player, seconds));
    any_move(&player);
    let board = player.board();
    player.key(Key::Escape);
    click(&player, &["Progress", "Past games", "Delete result"]);
    // Tab goes round the question's two buttons, and never behind them.
    (0..6).for_each(|_| player.key(Key::Tab));
    player.key(Key::Return);
    assert!(!player.sees("Delete this result?"));
    assert_eq!(history(folder.path()).len(), 2);
    click(&player, &["Delete result", "Delete", "Back"]);
    open_size(&player, "3×3");
    assert!(player.sees("0:30.00") && !player.sees("0:10.00"));
    player.resize(411, 400, 1.0);
    (0..3).for_each(|_| player.key(Key::PageDown));
    player.settle();
    let entry = player.controls().into_iter().find(|(label, _)| label.ends_with("· 0:30.00"));
    click(&player, &[&entry.unwrap().0]);
    assert!(player.sees("Review · 3×3"));
    click(&player, &["Back"]);
    assert!(
        player.sees("· 0:30.00") && !player.sees("No usual time"),
        "the list is where it was left"
    );

    click(&player, &["Back", "Back", "Settings", "Reset all results", "Reset"]);
    drop(player);
    let player = Player::launch(folder.path());
    click(&player, &["Progress"]);
    assert!(player.sees("Nothing solved yet") && history(folder.path()).is_empty());
    assert_eq!(player.board(), board);
}

#[test]
fn a_game_that_was_given_up_goes_on_as_practice_and_stays_a_dnf() {
    let (player, folder) = playing();
    (0..3).for_each(|_| any_move(&player));
    player.wait(2500);
    let left = (player.board(), player.moves(), player.clock());
    player.key("n");
    for _ in 0..2 {
        go_home(&player);
        click(&player, &["Progress", "Past games", "Take up again"]);
        assert!(player.sees("Resumed as practice"));
        assert_eq!((player.board(), player.moves(), player.clock()), left);
    }
    solve(&player, 10);
    player.flush();
    let results = history(folder.path());
    let endings: Vec<_> = results
        .iter()
        .map(|it| (it["outcome"].as_str().unwrap(), it["play"]["practice"] == true))
        .collect();
    assert_eq!(endings, [("given_up", false), ("solved", true)]);
    assert!(crate::cli::stats(folder.path(), "json").contains(r#""best_time_ms": null"#));
}

#[test]
fn a_reset_leaves_no_result_in_any_file() {
    let folder = fixture("v1");
    edit(&folder.path().join("history.jsonl"), |text| text + "torn");
    let player = Player::launch(folder.path());
    player.flush();
    assert!(folder.path().join("damaged/history.jsonl.1").exists());
    go_home(&player);
    click(&player, &["Dismiss warning", "Settings", "Reset all results", "Reset"]);
    let holds_one =
        |(_, bytes): &(String, Vec<u8>)| String::from_utf8_lossy(bytes).contains("outcome");
    assert_eq!(files(folder.path()).into_iter().find(holds_one), None);
}
