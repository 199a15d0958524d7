//! The clock, undo, starting over, winning and records.

use slint::platform::Key;

use crate::support::*;

#[test]
fn the_clock_runs_from_the_first_move_and_only_while_the_board_is_in_view() {
    let (player, _folder) = playing_board(MIDDLE);
    player.wait(3000);
    assert_eq!(player.clock(), "0:00");
    arrows(&player, "U");
    player.wait(2100);
    assert_eq!(player.clock(), "0:02");

    let hide: [&dyn Fn(); 4] =
        [&|| player.key("p"), &|| player.suspend(), &|| player.key(Key::F1), &|| {
            player.key(Key::Escape)
        }];
    for (seconds, (hide, show)) in
        (3..).zip(hide.into_iter().zip([Key::Space, Key::UpArrow, Key::Escape, Key::Return]))
    {
        hide();
        player.wait(5000);
        assert!(seconds == 6 || !player.sees("Tile 7"));
        player.key(show);
        player.wait(1000);
        assert_eq!((player.clock(), player.moves()), (format!("0:0{seconds}"), 1));
    }
}

#[test]
fn undo_takes_a_slide_off_the_count_but_not_the_clock() {
    let (player, _folder) = playing_board(MIDDLE);
    player.click_at(player.tile_at(11));
    arrows(&player, "U");
    player.wait(2100);
    player.control("z");
    player.click("Undo");
    assert_eq!(
        (player.board().as_str(), player.moves(), player.clock().as_str()),
        (MIDDLE, 0, "0:02")
    );
    player.key("y");
    assert_eq!((player.board(), player.moves()), (after(MIDDLE, "RR"), 2));
    arrows(&player, "D");
    player.key("y");
    assert_eq!(player.board(), after(MIDDLE, "RRD"));
}

#[test]
fn a_win_freezes_the_board_and_is_recorded_once() {
    let (player, folder) = playing();
    let start = player.board();
    let moves = solve(&player, 100);
    arrows(&player, "DR");
    player.key("z");
    player.click_at(player.tile_at(8));
    player.wait(3000);
    player.flush();
    assert_eq!((player.board().as_str(), player.moves()), ("1 2 3/4 5 6/7 8 0", moves));
    assert!(player.sees("Best time") && player.sees("Fewest moves"));

    let [result] = &history(folder.path())[..] else { panic!("one result") };
    assert_eq!(result["outcome"], "solved");
    assert_eq!(result["play"]["time_ms"], (moves - 1) * 100);
    assert_eq!(result["play"]["start"], start);
    assert_eq!(after(&start, result["play"]["slides"].as_str().unwrap()), player.board());
    player.click("Next size");
    assert!(player.sees("4×4"));
}

#[test]
fn space_deals_again_during_the_celebration() {
    let (player, folder) = playing();
    Grid::parse(&player.board())
        .solution()
        .iter()
        .for_each(|(way, _)| arrows(&player, &way.to_string()));
    player.key(Key::Space);
    any_move(&player);
    player.flush();
    assert_eq!((player.moves(), history(folder.path()).len()), (1, 1));
    assert!(!player.sees("Review"));
}

#[test]
fn a_slower_solve_is_counted_and_leaves_the_best_time() {
    let (player, _folder) = playing();
    let best = format!("0:00.{:02}", solve(&player, 10) - 1);
    player.click("New");
    arrows(
        &player,
        &if Grid::parse(&player.board()).push('U').is_some() { "UD" } else { "DU" }.repeat(12),
    );
    solve(&player, 900);
    assert!(
        player.sees(&format!("Best {best}")) && !player.sees("Best time"),
        "{:?}",
        player.texts()
    );
    open_size(&player, "3×3");
    assert_eq!(row(&player, "Solves", 3), ["2", "Best time", &best]);
}

#[test]
fn restarted_and_given_boards_set_no_record() {
    let (player, folder) = playing();
    let start = player.board();
    any_move(&player);
    player.click("Restart");
    assert_eq!((player.board(), player.moves()), (start, 0));
    solve(&player, 10);
    assert!(player.sees("Practice") && player.sees("No record set"));
    player.paste("1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15");
    arrows(&player, "L");
    player.wait(600);
    assert!(player.sees("Solved!") && player.sees("No record set"));
    player.key(Key::Escape);
    player.flush();
    assert!(player.sees("1 of 9 paintings"));
    let outcomes: Vec<_> = history(folder.path())
        .iter()
        .map(|it| format!("{} {}", it["variant"], it["outcome"]))
        .collect();
    assert_eq!(
        outcomes,
        [r#""classic" "given_up""#, r#""classic" "solved""#, r#""given" "solved""#]
    );
}

#[test]
fn a_stray_new_or_restart_is_taken_back() {
    let (player, folder) = playing();
    any_move(&player);
    let game = (player.board(), 1);
    player.key("n");
    player.key("n");
    any_move(&player);
    player.click("Revert");
    assert_eq!((player.board(), player.moves()), game);

    player.key("r");
    any_move(&player);
    player.wait(8000);
    (0..3).for_each(|_| player.repeat_key("z"));
    assert_eq!(player.moves(), 0, "a held key stops short of the last game");
    player.key("z");
    assert_eq!(((player.board(), player.moves()), player.clock().as_str()), (game, "0:08"));
    solve(&player, 10);
    player.flush();
    assert!(player.sees("Best time"));
    let outcomes: Vec<_> = history(folder.path()).iter().map(|it| it["outcome"].clone()).collect();
    assert_eq!(outcomes, ["given_up", "solved"], "the stray board, and the game itself");
}

#[test]
fn one_undo_too_many_loses_nothing() {
    let (player, _folder) = playing();
    player.key("n");
    any_move(&player);
    let board = player.board();
    "zzzy".chars().for_each(|key| player.key(key));
    assert_eq!((player.board(), player.moves()), (board, 1));
}

#[test]
fn leaving_a_given_board_offers_no_take_back_and_its_solve_is_not_counted() {
    let (player, _folder) = playing();
    any_move(&player);
    player.key("n");
    player.paste("1 2 3/4 5 6/7 0 8");
    arrows(&player, "L");
    player.key("n");
    assert!(!player.sees("New board"), "no game was replaced, so there is no notice");
    click(&player, &["Back", "Progress"]);
    assert!(player.sees("Nothing solved yet"));
}

#[test]
fn each_size_and_variant_keeps_its_own_game() {
    let (player, _folder) = playing();
    any_move(&player);
    let three = player.board();
    player.key("+");
    any_move(&player);
    let four = player.board();
    player.paste("1 2 3/4 5 6/0 7 8");
    arrows(&player, "L");
    player.key("n");
    assert_eq!(player.board(), three);
    player.key(Key::Escape);
    player.click("Sliding puzzle");
    for (card, board) in [("4×4", four.as_str()), ("Shared board 3×3", "1 2 3/4 5 6/7 0 8")] {
        player.click(card);
        assert_eq!((player.board().as_str(), player.moves()), (board, 1));
        player.click("Back");
    }
}

#[test]
fn a_board_is_copied_and_a_bad_paste_says_why() {
    let (player, _folder) = playing_board(MIDDLE);
    arrows(&player, "U");
    player.click("More");
    player.click("Copy board");
    assert_eq!(player.clipboard(), after(MIDDLE, "U"));
    for (text, reason) in [
        ("2 1 3/4 5 6/7 8 0", "unsolvable"),
        ("1 2/3 0", "already solved"),
        ("1 2 3/4 5/7 8 0", "row 2 is short"),
        ("", "no tiles"),
    ] {
        player.paste(text);
        player.wait(16);
        assert!(player.sees(reason), "{:?}", player.texts());
        assert_eq!(player.board(), after(MIDDLE, "U"));
    }
}
