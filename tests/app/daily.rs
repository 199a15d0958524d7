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
    on_day(&player, 1, &["Play today's"]);
    solve_large(&player, 0);
    (player, folder)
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
        click(&player, &["Daily puzzle", "Play today's"]);
        boards.push(player.board());
        solve_large(&player, 0);
        assert_eq!(row(&player, shown, 1), [days]);
    }
    assert!(boards[0] != boards[1] && boards[1] != boards[2]);
    player.click("Back");
    assert!(player.sees("3 December, solved") && !player.sees("2 December, solved"));
    player.click("Earlier month");
    assert!(player.sees("November 2026") && player.sees("30 November, solved"));
    player.click("Play it again");
    assert!(player.board() == boards[2] && player.sees("Practice"));
}

#[test]
fn the_result_is_shared_without_its_board() {
    let (player, _folder) = regular();
    on_day(&player, 2, &["Play today's"]);
    solve_large(&player, 100);
    click(&player, &["Share"]);
    let (moves, tenths) = (player.moves(), player.moves() - 1);
    let time = format!("0:{:02}.{}0", tenths / 10, tenths % 10);
    assert_eq!(
        player.clipboard(),
        format!("Huarong daily, 2026-12-02\n★★★ {moves} moves in {time}\nStreak: 2")
    );
}

#[test]
fn a_missed_day_is_marked_without_mending_the_streak_or_displacing_todays_game() {
    let (player, folder) = regular();
    on_day(&player, 3, &["Play today's"]);
    any_move(&player);
    let todays = player.board();
    click(&player, &["Back"]);
    player.activate("4 December");
    assert!(player.sees("Longest"), "tomorrow's is not open");
    player.activate("2 December");
    assert!(player.sees("Missed day, no streak") && player.board() != todays);
    solve_large(&player, 0);
    assert!(player.sees("Marked, but not in the streak"));
    click(&player, &["Back", "Continue"]);
    assert_eq!(player.board(), todays);
    solve_large(&player, 0);
    player.flush();
    drop(player);

    std::fs::remove_file(folder.path().join("summary.json")).unwrap();
    let player = Player::launch(folder.path());
    assert!(streak(&player) == "1" && player.sees("2 December, solved outside the streak"));
}

#[test]
fn a_game_played_through_midnight_is_in_time_and_one_taken_up_next_day_is_not() {
    for (finish, expected) in [("00:01", "2"), ("09:00", "0")] {
        let (player, _folder) = regular();
        on_day(&player, 2, &["Play today's"]);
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
    for way in [&["Play today's", "Hint"][..], &["Play today's", "More", "Solve"]] {
        on_day(&player, 2, way);
        assert!(player.sees("will not count for your streak") && !player.has_hint());
        player.key(Key::Return);
        assert!(!player.sees("will not count") && !player.sees("With help"));
    }
    player.key("h");
    click(&player, &["Use help"]);
    assert!(player.has_hint() && player.sees("With help"));
    solve_large(&player, 0);
    assert!(player.sees("Help has cost this day"));
    click(&player, &["Back"]);
    assert!(player.sees("today will not count"));
    click(&player, &["Play today's"]);
    assert!(player.sees("With help"));
    solve_large(&player, 0);
    assert!(streak(&player) == "1" && player.sees("2 December, solved outside the streak"));
}

#[test]
fn a_second_try_without_help_keeps_the_streak_and_says_so() {
    let (player, _folder) = regular();
    on_day(&player, 2, &["Play today's"]);
    any_move(&player);
    player.key("r");
    assert!(player.sees("Second try: streak, no record"));
    solve_large(&player, 0);
    assert!(player.sees("2 days in a row") && !player.sees("Best time"));
    click(&player, &["Again", "Hint"]);
    assert!(player.has_hint(), "the day is safe, so there is nothing to ask");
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
        player.activate(&format!("{day} December"));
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
        player.activate(&name);
        assert_eq!((player.board(), player.moves()), (board, day));
    }
    assert!(history(folder.path()).is_empty());
}
