//! What help costs: a game finished with hints is finished, and one that Solve played out was only watched.

use huarong::harness::Player;
use serde_json::{Value, json};

use crate::support::*;

/// The solves, those with hints, the stars and the best time that `stats` has for the only record.
fn record(folder: &std::path::Path) -> Value {
    let stats = crate::cli::report(folder);
    let [record] = &stats["records"].as_array().unwrap()[..] else { panic!("{stats}") };
    json!(["solves", "finished_with_hints", "stars", "best_time_ms"].map(|name| &record[name]))
}

#[test]
fn a_level_finished_with_hints_is_passed_with_one_star_and_no_best() {
    let (player, folder) = playing();
    click(&player, &["Hint", "Shortest way"]);
    follow_hints(&player);
    for text in
        ["Level 3×3 passed!", "New painting: Koi pond", "1 star", "No record set", "Learn the 4×4"]
    {
        assert!(player.sees(text), "{text}");
    }
    player.flush();
    assert_eq!(record(folder.path()), json!([0, 1, 1, null]));
    assert!(crate::cli::stats(folder.path(), "text").contains("With hints"));
}

#[test]
fn a_level_that_solve_played_out_was_only_watched_even_when_it_is_counted_again() {
    let (player, folder) = playing();
    click(&player, &["More", "Solve", "Speed", "Speed", "Speed"]);
    (0..4).for_each(|_| _ = player.wait(500));
    assert!(
        player.sees("That is the solution")
            && player.sees("Solve a board yourself")
            && player.sees("Replay")
    );
    player.flush();
    drop(player);
    for lost in ["summary.json", "history.jsonl"] {
        std::fs::remove_file(folder.path().join(lost)).unwrap();
        let player = Player::launch(folder.path());
        player.flush();
        go_home(&player);
        assert!(player.sees("Win nine paintings"), "{lost}");
    }
}

#[test]
fn a_game_that_the_player_takes_over_from_solve_is_finished() {
    let (player, _folder) = playing();
    click(&player, &["More", "Solve", "Stop playing", "Next move", "Close the guide"]);
    solve(&player, 10);
    assert!(player.sees("Level 3×3 passed!"));
}

#[test]
fn a_picture_at_any_strength_and_an_exact_puzzle_get_their_marks_with_hints() {
    let (player, folder) =
        after_clicks(&["Sliding puzzle", "Pictures", "Koi pond", "Medium", "Play"]);
    assert!(player.board().starts_with("1 2 3 4/5 6 7 8/") && player.board().ends_with(" 0"));
    click(&player, &["Hint"]);
    follow_hints(&player);
    click(&player, &["Next picture"]);
    assert!(player.sees("Picture · Medium") && player.board().starts_with("1 2 3 4/5 6 7 8/"));
    click(&player, &["More", "Pictures", "Koi pond", "Easy", "Play"]);
    assert!(player.sees("Picture · Easy") && crate::solve::moves_for(&player.board()).len() <= 24);
    go_home(&player);
    click(&player, &["Sliding puzzle", "Exact puzzles", "Play no. 1", "Hint"]);
    solve(&player, 10);
    player.flush();
    drop(player);

    std::fs::remove_file(folder.path().join("summary.json")).unwrap();
    let player = Player::launch(folder.path());
    go_home(&player);
    player.resize(1440, 900, 1.0);
    click(&player, &["Sliding puzzle"]);
    assert!(player.sees("1 of 72 solved"));
    click(&player, &["Pictures"]);
    assert!(player.texts().windows(2).any(|pair| pair == ["Koi pond", "4×4"]));
}

#[test]
fn earlier_games_that_were_finished_with_help_count_after_the_upgrade() {
    let folder = fixture("v2");
    let history = folder.path().join("history.jsonl");
    // The 2×2 had help, so the summary of that release would have no record of it.
    edit(&history, |text| {
        let helped = |line: &str| match line.contains("\"2x2\"") {
            true => line.replace("\"assisted\":false", "\"assisted\":true ") + "\n",
            false => format!("{line}\n"),
        };
        text.lines().map(helped).collect()
    });
    edit(&folder.path().join("summary.json"), |text| {
        let mut summary: Value = serde_json::from_str(&text).unwrap();
        summary["records"].as_array_mut().unwrap().retain(|record| record["size"] != "2x2");
        summary.to_string()
    });
    for _ in 0..2 {
        let player = Player::launch(folder.path());
        go_home(&player);
        player.flush();
        click(&player, &["Sliding puzzle"]);
        assert!(player.sees("3 of 9 paintings") && !player.sees("Dismiss warning"));
        assert!(player.texts().windows(2).any(|pair| pair == ["2×2", "1 star"]));
    }
}

#[test]
fn a_hint_before_giving_up_does_not_erase_the_dnf() {
    let (player, _folder) = speed_solving();
    player.resize(1440, 900, 1.0);
    for _ in 0..2 {
        any_move(&player);
        click(&player, &["Hint", "New"]);
        solve(&player, 100);
        player.key(" ");
    }
    rest(&player);
    assert_eq!(
        player.texts().iter().filter(|text| text.contains("DNF")).count(),
        2,
        "{:?}",
        player.texts()
    );
}

#[test]
fn par_is_not_shown_before_the_first_move() {
    let (player, _folder) = playing();
    solve(&player, 10);
    player.key(" ");
    player.settle();
    assert!(!player.sees("par "));
    let par = Grid::parse(&player.board()).solution().len();
    any_move(&player);
    assert!(player.sees(&format!("par {par}")));
}
