//! Usual times and ranks: on Home, in Progress, on a win and in `stats`.

use huarong::harness::Player;
use serde_json::{Value, json};
use slint::platform::Key;

use crate::cli::report;
use crate::histories::{days, folder_with};
use crate::support::*;

fn launch(folder: &std::path::Path) -> Player {
    let player = Player::launch(folder);
    player.settle();
    player.flush();
    player
}

#[test]
fn a_month_in_which_the_times_halved_says_so_everywhere() {
    let folder = days(28, |day| 275 - 5 * day);
    let (player, line) = (launch(folder.path()), "4×4 · usually 2:25, down from 4:30");
    assert!(player.sees(line), "{:?}", player.texts());
    click(&player, &["Progress"]);
    assert_eq!(player.description_of(line).unwrap(), "Apprentice · Next rank: Artisan at 1:55");
    let sizes =
        player.texts().into_iter().filter(|text| text.contains("×") && text.contains(" · "));
    assert_eq!(Vec::from_iter(sizes), ["4×4 · Apprentice", line]);
    click(&player, &[line]);
    assert_eq!(
        row(&player, "Usually 2:25", 2),
        ["You are getting faster: it was 4:30 at first.", "Time"]
    );
    assert!(
        player.sees("Chart of 112 solves")
            && player.sees("1 November")
            && player.sees("28 November")
    );
    player.resize(1440, 1400, 1.0);
    assert!(player.sees("Rank 3 of 10") && !player.sees("Ao5") && !player.sees("DNF"));
    assert_eq!(report(folder.path())["records"][0]["usual_time_ms"], 145_000);
}

#[test]
fn a_bad_week_is_told_and_takes_no_rank_away() {
    let folder = days(28, |day| if day < 24 { 275 - 5 * day } else { 230 });
    let (player, line) = (launch(folder.path()), "4×4 · usually 3:50, up from 3:00");
    click(&player, &["Progress"]);
    let said = "Apprentice · Next rank: Artisan at 1:55 · You have been slower lately, but you started at 4:30.";
    assert_eq!(player.description_of(line).unwrap(), said);
    click(&player, &[line]);
    assert!(player.sees("It was 3:00 on 21 November."));
}

#[test]
fn the_usual_time_is_the_median_of_the_last_twelve_solves_and_needs_three() {
    let usual = |times: &[Option<u64>]| {
        report(folder_with((0..).zip(times.iter().copied())).path())["records"][0]["usual_time_ms"]
            .take()
    };
    assert_eq!(usual(&[Some(9), None, Some(7), None]), json!(null));
    assert_eq!(usual(&[Some(9), None, Some(7), Some(900)]), 9000);
    let times = [1, 1, 1, 10, 20, 30, 40, 50, 60, 71, 80, 90, 100, 110, 9000];
    assert_eq!(
        usual(&Vec::from_iter(times.into_iter().flat_map(|time| [Some(time), None]))),
        65_500
    );
}

#[test]
fn a_win_makes_one_comparison_and_celebrates_a_rank_once() {
    let (player, _folder) = playing();
    player.resize(360, 640, 1.0);
    for (seconds, title, comparison) in [
        (60, "Level 3×3 passed!", "Best time"),
        (80, "Solved!", "Best 1:00.00"),
        (70, "New rank: Learner!", "Best 1:00.00"),
        (70, "Solved!", "About your usual time"),
        (64, "Solved!", "6.0 s faster than usual"),
        (200, "Solved!", "2 min 10 s slower than usual"),
    ] {
        // No later board may have fewer moves.
        let pace = if Grid::parse(&player.board()).push('U').is_some() { "UD" } else { "DU" };
        arrows(&player, &pace.repeat(if seconds == 60 { 0 } else { 12 }));
        solve_in(&player, seconds);
        rest(&player);
        assert!(player.sees(title) && player.sees(comparison), "{:?}", player.texts());
        assert!(player.sees("Review") && !player.sees("par") && !player.sees("Row 1"));
        let [.., side] = player.bounds_of("The board, row by row").unwrap();
        assert!(side > 260.0, "{side}");
        player.key(Key::Space);
    }
    go_home(&player);
    assert!(player.sees("3×3 · usually 1:10"));
    check_controls(&player, (360, 640), false);
}

#[test]
fn a_size_is_listed_once_and_its_page_has_the_other_ways() {
    let (player, _folder) = playing();
    solve_in(&player, 8);
    click(&player, &["Back", "Sliding puzzle", "Easy", "3×3"]);
    solve_in(&player, 4);
    go_home(&player);
    click(&player, &["Progress"]);
    let rows = player.controls().into_iter().map(|(label, _)| label);
    assert_eq!(
        Vec::from_iter(rows),
        ["Back", "3×3 · usual time after 2 more solves", "Past games"]
    );
    assert!(!player.sees("Klotski") && !player.sees("Seek"));
    open_size(&player, "3×3");
    assert_eq!(row(&player, "Best time", 1), ["0:08.00"]);
    click(&player, &["Easy"]);
    assert!(player.sees("3×3 · Easy") && row(&player, "Best time", 1) == ["0:04.00"]);
    click(&player, &["Play"]);
    assert!(player.sees("Easy") && player.sees("Tile 8"));
}

/// Whatever reads a damaged line says so.
#[test]
fn neither_a_win_nor_progress_reads_the_history() {
    let folder = days(28, |day| 275 - 5 * day);
    let player = launch(folder.path());
    click(&player, &["Settings", "Speed-solving", "Back", "Sliding puzzle", "4×4"]);
    player.flush();
    for file in ["history.jsonl", "tally.jsonl"] {
        edit(&folder.path().join(file), |text| text.replace('{', "?"));
    }
    any_move(&player);
    player.key("n");
    player.settle();
    solve_large(&player, 100);
    assert!(player.sees("Best time"));
    go_home(&player);
    click(&player, &["Progress"]);
    player.flush();
    assert!(
        row(&player, "Puzzles solved", 1) == ["113"] && !player.sees("damaged"),
        "{:?}",
        player.texts()
    );
    open_size(&player, "4×4");
    assert!(player.sees("history.jsonl was damaged"));
}

#[test]
fn a_summary_of_an_earlier_release_gets_its_usual_times() {
    let folder = days(5, |_| 100);
    drop(launch(folder.path()));
    edit(&folder.path().join("summary.json"), |text| {
        let mut summary: Value = serde_json::from_str(&text).unwrap();
        summary.as_object_mut().unwrap().remove("forms").unwrap();
        summary.to_string()
    });
    let player = launch(folder.path());
    eventually(&player, || player.sees("4×4 · usually 1:40"));
}
