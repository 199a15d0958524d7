//! Shuffle strengths, limits and the exact campaign.

use huarong::harness::{Phase, Player};
use slint::platform::Key;
use tempfile::TempDir;

use crate::support::*;

fn outcomes(player: &Player, folder: &TempDir) -> Vec<String> {
    player.flush();
    let text = |result: &serde_json::Value| {
        format!("{} {}", result["variant"], result["outcome"]).replace('"', "")
    };
    history(folder.path()).iter().map(text).collect()
}

#[test]
fn easy_and_medium_keep_their_own_records() {
    let (player, _folder) = after_clicks(&["Sliding puzzle", "Easy"]);
    player.click("3×3");
    assert!(solve(&player, 10) <= 9 && player.sees("Best time"));
    click(&player, &["Back", "Medium", "3×3"]);
    assert!(player.board().starts_with("1 2 3/"));
    solve(&player, 900);
    assert!(player.sees("Best time"));
    click(&player, &["Next size"]);
    assert!(player.board().starts_with("1 2 3 4/5 6 7 8/"));
    click(&player, &["Back", "Full"]);
    assert!(player.sees("1 of 9 paintings") && !player.sees("3 stars"));
}

#[test]
fn a_move_limit_that_par_raised_is_resumed_and_is_not_handed_on() {
    let way = [
        &["Sliding puzzle", "Limits", "Move limit"][..],
        &["Narrower"; 2],
        &["Taller"; 16],
        &["Tighter"; 2],
    ];
    let (player, folder) = after_clicks(&way.concat());
    click(&player, &["Play 2×20"]);
    let terms = || {
        player.settle();
        player.flush();
        let saved = std::fs::read(folder.path().join("games/sliding-2x20-move_limit.json"));
        let play = &serde_json::from_slice::<serde_json::Value>(&saved.unwrap()).unwrap()["play"];
        (play["limit"]["moves"].as_u64().unwrap(), play["par"].as_u64().unwrap())
    };
    let mut raised = 0;
    for _ in 0..4 {
        let (limit, par) = terms();
        assert_eq!(limit, par.max(660));
        raised += usize::from(par > 660);
        any_move(&player);
        let board = player.board();
        player.key(Key::Escape);
        click(&player, &["Play 2×20"]);
        assert_eq!((player.board(), player.moves()), (board, 1));
        player.key("n");
    }
    assert!(raised > 0);
}

#[test]
fn a_time_limit_counts_down_to_a_loss_and_is_retried() {
    let (player, folder) =
        after_clicks(&["Sliding puzzle", "Limits", "Narrower", "Shorter", "Tighter", "Play 3×3"]);
    let start = player.board();
    player.wait(3000);
    assert_eq!(player.clock(), "1:00");
    any_move(&player);
    player.wait(30_100);
    player.suspend();
    player.flush();
    drop(player);

    let player = Player::launch(folder.path());
    assert_eq!(player.clock(), "0:30");
    any_move(&player);
    player.wait(31_000);
    any_move(&player);
    assert!(player.sees("Out of time") && player.clock() == "0:00" && player.moves() == 2);
    player.click("Retry");
    assert_eq!((player.board(), player.clock()), (start, "1:00".into()));
    solve(&player, 100);
    assert_eq!(outcomes(&player, &folder), ["time_limit lost", "time_limit solved"]);
    drop(player);
    std::fs::remove_file(folder.path().join("summary.json")).unwrap();
    assert!(!Player::launch(folder.path()).sees("damaged"));
}

#[test]
fn a_move_limit_is_lost_on_its_last_move() {
    let (player, folder) = after_clicks(&[
        "Sliding puzzle",
        "Limits",
        "Move limit",
        "Narrower",
        "Shorter",
        "Play 3×3",
    ]);
    (0..84).for_each(|_| any_move(&player));
    player.wait(600);
    assert!(player.sees("1 move") && !player.sees("Out of moves"));
    (0..3).for_each(|_| any_move(&player));
    player.key("z");
    player.wait(600);
    assert!(player.sees("Out of moves") && player.moves() == 85);
    player.click("New");
    assert!(player.sees("85 moves"));
    assert_eq!(outcomes(&player, &folder), ["move_limit lost"]);
}

#[test]
fn an_exact_puzzle_takes_its_fewest_moves_and_progress_is_saved() {
    let (player, folder) = after_clicks(&["Sliding puzzle", "Exact puzzles", "Puzzle 1"]);
    assert!(player.sees("exactly 3 moves"));
    arrows(&player, "RLR");
    player.wait(600);
    assert!(player.sees("Out of moves"));
    player.key(Key::Space);
    assert_eq!(solve(&player, 10), 3);
    assert!(player.sees("Perfect!") && player.sees("Warm-up: 1 of 12 solved"));
    assert!(!player.sees("No record set"));
    player.click("Next puzzle");
    assert!(player.sees("Puzzle 2"));
    player.flush();
    drop(player);

    let player = Player::launch(folder.path());
    assert!(player.sees("Puzzle 2"));
    click(&player, &["Back", "Sliding puzzle", "Exact puzzles"]);
    assert_eq!(row(&player, "Warm-up", 1), ["1 of 12 solved · 3 to 7 moves"]);
    assert!(player.sees("Play no. 2"));
}

#[test]
fn closing_on_a_solved_exact_puzzle_opens_on_the_next() {
    let (player, folder) = after_clicks(&["Sliding puzzle", "Exact puzzles", "Puzzle 1"]);
    solve(&player, 10);
    player.flush();
    drop(player);
    let player = Player::launch(folder.path());
    assert!(player.sees("Puzzle 2"));
    arrows(&player, "UDU");
    player.wait(600);
    assert!(player.sees("Out of moves") && player.sees("Warm-up: 1 of 12 solved"));
}

#[test]
fn new_stays_among_the_exact_puzzles() {
    let (player, _folder) = after_clicks(&["Sliding puzzle", "Exact puzzles", "Puzzle 1"]);
    arrows(&player, "RLR");
    click(&player, &["Back", "Back", "Back"]);
    assert!(player.sees("Puzzle 1"), "a lost one is to be tried again");
    click(&player, &["Play"]);
    any_move(&player);
    player.key("n");
    assert!(player.sees("Puzzle 2"));
    click(&player, &["Next"]);
    assert!(player.sees("Puzzle 3"));
    (0..69).for_each(|_| player.key("n"));
    assert!(player.sees("Puzzle 72") && player.sees("Mastery"));
    player.key("n");
    assert_eq!((player.sees("Puzzle 1"), player.moves()), (true, 1));
}

#[test]
fn home_names_the_mode_and_the_countdown_of_the_game_to_continue() {
    let (player, _folder) = after_clicks(&["Sliding puzzle", "Limits", "Play 4×4"]);
    any_move(&player);
    player.wait(5100);
    go_home(&player);
    assert_eq!(row(&player, "4×4", 3), ["Time limit", "1 move so far", "3:10 left"]);
    click(&player, &["Sliding puzzle", "Limits", "Move limit", "Play 4×4"]);
    any_move(&player);
    go_home(&player);
    assert_eq!(row(&player, "4×4", 2), ["Move limit", "194 moves left"]);
}

#[test]
fn touch_still_works_when_time_runs_out_in_mid_stroke() {
    let (player, _folder) =
        after_clicks(&["Sliding puzzle", "Limits", "Narrower", "Shorter", "Play 3×3"]);
    any_move(&player);
    player.finger(0, Phase::Down, (200.0, 760.0));
    player.finger(0, Phase::Move, (225.0, 760.0));
    player.frame(std::time::Duration::from_secs(90));
    player.wait(600);
    player.finger(0, Phase::Up, (225.0, 760.0));
    let retry = player.control_at("Retry").unwrap();
    player.finger(0, Phase::Down, retry);
    player.finger(0, Phase::Up, retry);
    assert_eq!(player.moves(), 0);
}

#[test]
fn an_exact_puzzle_that_was_left_for_another_is_resumed_with_its_hint_marked() {
    let (player, _folder) = after_clicks(&[
        "Sliding puzzle",
        "Exact puzzles",
        "Puzzle 2",
        "Hint",
        "Back",
        "Puzzle 4",
        "Back",
        "Puzzle 2",
    ]);
    solve(&player, 10);
    assert!(player.sees("Solved with help"));
}
