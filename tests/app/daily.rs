//! The daily puzzle: its streak, its calendar and what help costs.

use huarong::harness::Player;
use slint::platform::Key;
use tempfile::TempDir;

use crate::support::*;

fn on_day(player: &Player, day: u32, way: &[&str]) {
    player.set_date(&format!("2026-12-{day:02}T12:00:00+08:00"));
    go_home(player);
    click(player, &["Daily puzzle"]);
    click(player, way);
}

/// A player who has solved the puzzle of 1 December.
fn regular() -> (Player, TempDir) {
    let (player, folder) = playing();
    on_day(&player, 1, &["Full 4×4"]);
    solve_large(&player, 0);
    (player, folder)
}

/// Plays the 4×4 of the day called `label` in the calendar.
fn play_day(player: &Player, label: &str, verb: &str) {
    player.activate(label);
    player.settle();
    let button = player.controls().into_iter().rfind(|(name, _)| name == verb).unwrap().1;
    player.wait(500);
    player.click_at(middle(button));
    player.settle();
}

fn streak(player: &Player) -> String {
    go_home(player);
    click(player, &["Daily puzzle"]);
    row(player, "Streak", 1).remove(0)
}

#[test]
fn the_daily_puzzle_follows_the_local_date_and_builds_a_streak() {
    let (player, _folder) = playing();
    let mut boards = Vec::new();
    // The first two fall on one day in UTC.
    for (date, shown, days) in [
        ("2026-11-30T23:30:00+08:00", "30 November 2026", "1 day in a row"),
        ("2026-12-01T00:30:00+08:00", "1 December 2026", "2 days in a row"),
        ("2026-12-03T12:00:00-08:00", "3 December 2026", "1 day in a row"),
    ] {
        player.set_date(date);
        go_home(&player);
        click(&player, &["Daily puzzle", "Full 4×4"]);
        boards.push(player.board());
        solve_large(&player, 0);
        assert_eq!(row(&player, shown, 1), [days]);
    }
    assert!(boards[0] != boards[1] && boards[1] != boards[2]);
    player.click("Back");
    assert!(player.sees("3 December, solved") && !player.sees("2 December, solved"));
    player.click("Earlier month");
    assert!(player.sees("November 2026") && player.sees("30 November, solved"));
    play_day(&player, "30 November, solved", "Again");
    assert!(player.board() == boards[0] && player.sees("Missed day"));
}

#[test]
fn the_result_is_shared_without_its_board() {
    let (player, _folder) = regular();
    on_day(&player, 2, &["Full 4×4"]);
    solve_large(&player, 100);
    click(&player, &["Share"]);
    let (moves, tenths) = (player.moves(), player.moves() - 1);
    let time = format!("0:{:02}.{}0", tenths / 10, tenths % 10);
    let figures = format!("★★★ {moves} moves in {time}");
    let shared = format!("Huarong daily, 2026-12-02\n{figures}\nStreak: 2");
    assert_eq!(player.clipboard(), shared);

    // Days later its place in the calendar still has the result, and restarts nothing.
    on_day(&player, 9, &[]);
    player.set_clipboard("");
    player.activate("2 December, solved");
    player.settle();
    assert!(player.sees("2 December 2026") && player.sees(&figures));
    click(&player, &["Share"]);
    assert_eq!(player.clipboard(), shared);
}

#[test]
fn a_missed_day_is_marked_without_mending_the_streak_or_displacing_todays_game() {
    let (player, folder) = regular();
    on_day(&player, 3, &["Full 4×4"]);
    any_move(&player);
    let todays = player.board();
    click(&player, &["Back"]);
    player.activate("4 December");
    assert!(player.sees("Longest"), "tomorrow's is not open");
    play_day(&player, "2 December", "Play");
    assert!(player.sees("Missed day, no streak") && player.board() != todays);
    solve_large(&player, 0);
    assert!(player.sees("Solved, but not in the streak"));
    click(&player, &["Calendar", "Resume 4×4"]);
    assert_eq!(player.board(), todays);
    solve_large(&player, 0);
    player.flush();
    drop(player);

    std::fs::remove_file(folder.path().join("summary.json")).unwrap();
    let player = Player::launch(folder.path());
    assert!(
        streak(&player) == "1" && player.sees("2 December, solved, but not counted in the streak")
    );
}

#[test]
fn a_game_begun_before_midnight_is_in_time_for_an_hour() {
    for (finish, expected) in [("00:01", "2"), ("00:58", "2"), ("01:02", "0")] {
        let (player, _folder) = regular();
        on_day(&player, 2, &["Full 4×4"]);
        any_move(&player);
        player.frame(std::time::Duration::from_secs(120));
        player.set_date(&format!("2026-12-03T{finish}:00+08:00"));
        solve_large(&player, 0);
        assert_eq!(streak(&player), expected);
    }
}

#[test]
fn help_warns_first_and_then_costs_the_day_even_on_a_second_try() {
    let (player, _folder) = regular();
    for way in [&["Full 4×4", "Hint"][..], &["Full 4×4", "More", "Solve"]] {
        on_day(&player, 2, way);
        assert!(player.sees("will not count for your streak") && !player.has_hint());
        player.key(Key::Return);
        assert!(!player.sees("will not count") && !player.sees("With help"));
    }
    player.key("h");
    click(&player, &["Use help"]);
    assert!(player.has_hint() && player.sees("With help"));
    solve_large(&player, 0);
    assert!(player.sees("With help, so not in the streak"));
    click(&player, &["Back"]);
    assert!(player.sees("only the other can count today"));
    click(&player, &["Full 4×4"]);
    assert!(player.sees("With help"));
    solve_large(&player, 0);
    assert!(
        streak(&player) == "1" && player.sees("2 December, solved, but not counted in the streak")
    );
}

#[test]
fn a_second_try_without_help_keeps_the_streak_and_says_so() {
    let (player, _folder) = regular();
    on_day(&player, 2, &["Full 4×4"]);
    any_move(&player);
    player.key("r");
    assert!(player.sees("Second try: streak, no record"));
    solve_large(&player, 0);
    assert!(player.sees("2 days in a row") && !player.sees("Best time"));
    click(&player, &["Calendar"]);
    play_day(&player, "2 December, solved", "Again");
    click(&player, &["Hint"]);
    assert!(player.has_hint(), "the day is safe, so there is nothing to ask");
}

#[test]
fn the_gentle_one_keeps_the_streak_and_uncovers_its_piece_but_passes_no_level() {
    let (player, _folder) = regular();
    on_day(&player, 2, &["Full 4×4", "Hint", "Use help", "Back"]);
    let piece = |label: &str| {
        rest(&player);
        colour_at(&player, 411, towards(middle(player.bounds_of(label).unwrap()), 'D', 18.0))
    };
    let covered = piece("2 December");
    click(&player, &["Gentle 3×3"]);
    assert!((6..=12).contains(&solve(&player, 100)));
    rest(&player);
    assert!(player.sees("2 days in a row") && player.sees("Best time") && !player.sees("passed"));
    click(&player, &["Share"]);
    assert!(player.clipboard().ends_with(" · Gentle 3×3\nStreak: 2"));
    click(&player, &["Calendar"]);
    let darkest = |colour: [u8; 3]| colour.into_iter().min().unwrap();
    assert!(darkest(covered) > darkest(piece("2 December, solved")) + 50);
    assert!(player.sees("2 of 31 pieces") && player.sees("Solved for today"));
}

#[test]
fn home_turns_to_the_new_day_by_itself() {
    let (player, _folder) = regular();
    go_home(&player);
    assert!(player.sees("Done today"));
    player.set_date("2026-12-02T00:00:10+08:00");
    player.frame(std::time::Duration::from_secs(30));
    assert!(player.sees("Streak: 1"));
}

#[test]
fn each_date_keeps_its_own_unfinished_game() {
    let (player, folder) = playing();
    let mut boards = Vec::new();
    // Two on their own day, and two that were missed.
    for (today, day) in [(3, 3), (4, 4), (4, 1), (4, 2)] {
        on_day(&player, today, &[]);
        play_day(&player, &format!("{day} December"), "Play");
        (0..day).for_each(|_| any_move(&player));
        boards.push((day, player.board()));
    }
    player.flush();
    drop(player);

    let player = Player::launch(folder.path());
    player.settle();
    for (day, board) in boards {
        on_day(&player, 5, &[]);
        let name = format!("{day} December");
        assert_eq!(player.description_of(&name).as_deref(), Some("In progress"));
        play_day(&player, &name, "Resume");
        assert_eq!((player.board(), player.moves()), (board, day));
    }
    assert!(history(folder.path()).is_empty());
}
