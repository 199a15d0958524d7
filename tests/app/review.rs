//! The review of a solve, in the app and by `huarong review`.

use std::time::Duration;

use huarong::harness::{Player, method_moves};
use slint::platform::Key;

use crate::cli::run;
use crate::solve::singly;
use crate::support::*;

/// Row 1 is one move from home, and takes `WASTEFUL` seven.
const BOARD: &str = "1 0 3/5 2 6/4 7 8";
const WASTEFUL: &str = "UDUDUDURULL";

/// Each line that the command prints, checked by replay: the tiles, the moves made, the fewest and the grade.
fn review(board: &str, moves: &str) -> Vec<(String, usize, usize, String)> {
    let (code, out, complaint) = run(&["review", board, moves], "");
    assert_eq!((code, complaint.as_str()), (0, ""));
    let (moves, mut made, mut finished) = (singly(moves), 0, Vec::<String>::new());
    let stage = |line: &str| {
        let [tiles, own, fewest, grade, best] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line:?}")
        };
        let (own, fewest, best) = (own.parse().unwrap(), fewest.parse().unwrap(), singly(best));
        finished.extend(tiles.split(',').map(String::from));
        for way in [&best, &moves[made..made + own]] {
            let end = after(&after(board, &moves[..made]), way);
            let cells: Vec<_> = end.split([' ', '/']).collect();
            assert!(finished.iter().all(|tile| cells[tile.parse::<usize>().unwrap() - 1] == tile));
        }
        assert!(best.len() == fewest && fewest <= own);
        made += own;
        (tiles.into(), own, fewest, grade.into())
    };
    let stages = out.lines().map(stage).collect();
    assert_eq!((made, finished.len() + 1), (moves.len(), board.split([' ', '/']).count()));
    stages
}

#[test]
fn the_command_prints_a_line_for_each_stage() {
    let printed = "1,2,3\t7\t1\toptimal\tU\n4,5,6\t2\t2\toptimal\tRU\n7,8\t2\t2\toptimal\tL2\n";
    for moves in [WASTEFUL, "u d u d u d u r u l2", "↑↓↑↓↑↓↑→↑←←", "11\tbest\tUDUDUDURUL2"]
    {
        assert_eq!(
            run(&["review", BOARD, moves], ""),
            (0, printed.into(), String::new()),
            "{moves}"
        );
    }
}

#[test]
fn the_command_says_what_is_wrong_with_a_board_or_its_moves() {
    for (board, moves, cause) in [
        (BOARD, "UR2", "slide 2 of these moves, R2, is illegal"),
        (BOARD, "URUL", "do not solve the board: they end on 1 2 3/4 5 6/7 0 8"),
        (BOARD, "", "do not solve the board"),
        ("2 1/3 0", "RDLU", "do not solve the board"),
        (BOARD, "URX", "\"X\" is not a move"),
        ("1 1/3 0", "L", "not a board: tile 1 is doubled"),
    ] {
        let (code, out, complaint) = run(&["review", board, moves], "");
        assert!(code == 2 && out.is_empty() && complaint.contains(cause), "{moves}: {complaint}");
    }
}

#[test]
fn a_large_stage_is_never_longer_than_the_players_and_a_small_one_is_proved() {
    for size in ["7x7", "20x2", "3x12"] {
        let board = run(&["shuffle", size, "--seed", "3"], "").1;
        let stages = review(board.trim(), &crate::solve::moves_for(board.trim()));
        assert_eq!(stages[stages.len() - 1].3, "optimal");
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn outside_data_solves_by_people_are_reviewed_and_can_be_pasted_with_their_times() {
    let table = std::fs::read_to_string(shared_data("solves/speed-records.tsv")).unwrap();
    let (player, _folder) = playing();
    player.resize(420, 2400, 1.0);
    assert_eq!(table.lines().count(), 5);
    for line in table.lines() {
        let fields: Vec<_> = line.split('\t').collect();
        let stages = review(fields[0], fields[1]);
        let (_, own, fewest, _) =
            stages.iter().rev().max_by_key(|stage| stage.1 - stage.2).unwrap();
        player.paste(line);
        player.settle();
        assert!(player.sees(&format!("took {own} moves.\nIt can be done in {fewest}.")), "{line}");
        assert!(player.description_of("Row 1").unwrap().contains("longest pause"));
    }
}

/// Plays `moves` at one a second, with a wait of five before the third.
fn play(player: &Player, moves: &str) {
    for (index, way) in moves.chars().enumerate() {
        player.frame(Duration::from_secs(if index == 2 { 5 } else { 1 }));
        arrows(player, &way.to_string());
    }
    (0..2).for_each(|_| rest(player));
}

#[test]
fn a_review_opens_on_the_costliest_stage_to_watch_and_to_try_again() {
    let (player, folder) = playing_board(BOARD);
    play(&player, WASTEFUL);
    click(&player, &["Review"]);
    assert!(player.sees("Row 1 took you 7 moves.\nIt can be done in 1."), "{:?}", player.texts());
    assert_eq!(
        player.description_of("Row 1").unwrap(),
        "7 moves · fewest 1 · 10.0 s · longest pause 5.0 s"
    );
    assert_eq!(
        player.description_of("Row 2").unwrap(),
        "2 moves · fewest 2 · 2.0 s · longest pause 1.0 s"
    );
    click(&player, &["Watch both ways"]);
    player.wait(3000);
    assert!(
        player.sees("You: 7 of 7") && player.sees("Optimal: 1 of 1") && !player.sees("Copy result")
    );

    click(&player, &["Back", "Row 2", "Try this part again"]);
    assert_eq!(player.board(), "1 2 3/5 0 6/4 7 8");
    click(&player, &["Hint"]);
    assert!(player.sees("2 moves left at best"));
    follow_hints(&player);
    assert_eq!(player.board(), "1 2 3/4 5 6/0 7 8", "it ends with its stage");
    click(&player, &["Review", "Row 1", "Try this part again"]);
    play(&player, "U");
    assert!(player.sees("Perfect!") && player.sees("Before: 7"));
    player.flush();
    assert_eq!(crate::cli::stats(folder.path(), "csv").lines().count(), 2, "a stage is no solve");
}

#[test]
fn a_solve_of_the_first_release_is_reviewed_and_a_game_given_up_is_replayed() {
    let folder = fixture("v1");
    let player = Player::launch(folder.path());
    go_home(&player);
    click(&player, &["Progress", "Past games"]);
    let rows = player.controls().into_iter().filter(|(label, _)| label.contains('×'));
    let mut opened = Vec::new();
    for (_, bounds) in rows.collect::<Vec<_>>() {
        player.wait(400);
        player.click_at(middle(bounds));
        player.settle();
        opened.push((player.sees("took you"), player.sees("Replay")));
        player.key(Key::Escape);
        player.settle();
    }
    assert_eq!(opened.iter().filter(|&&it| it == (true, false)).count(), 3, "{opened:?}");
    assert!(opened.contains(&(false, true)));
}

#[test]
fn the_weakest_stage_of_the_last_solves_is_practised_on_the_players_own_positions() {
    let (player, _folder) = playing();
    let mut starts = Vec::new();
    for detour in [20, 60, 40] {
        let start = player.board();
        // The gap goes to the top left and dithers there, so no line is home until that has stopped.
        arrows(&player, &format!("DDRR{}", "UD".repeat(detour)));
        arrows(&player, &method_moves(&player.board()));
        (0..2).for_each(|_| rest(&player));
        starts.push(start);
        click(&player, &["Review"]);
        player.resize(1440, 900, 1.0);
        assert_eq!(
            player.sees("Your weakest stage: Row 1."),
            starts.len() == 3,
            "{:?}",
            player.texts()
        );
        if starts.len() < 3 {
            click(&player, &["Back"]);
            player.key(" ");
        }
    }
    click(&player, &["Practise this stage"]);
    for (index, onward) in [(1, "Next position"), (2, "Next position"), (0, "Play 3×3")] {
        assert_eq!(player.board(), starts[index]);
        solve(&player, 10);
        click(&player, &[onward]);
    }
    assert!(player.sees("Full shuffle"));
}

#[test]
fn a_pasted_solve_is_reviewed_over_its_board_and_bad_moves_are_named() {
    let (player, folder) = playing();
    player.paste(&format!("Scramble: {BOARD}\r\nSolution: {WASTEFUL}\r\n"));
    player.settle();
    assert!(
        player.sees("Row 1 took 7 moves.")
            && player.description_of("Row 1").unwrap() == "7 moves · fewest 1"
    );
    click(&player, &["Watch the whole solve"]);
    assert!(player.sees("Pasted: 0 of 11"));
    click(&player, &["Back", "Back"]);
    assert!(player.board() == BOARD && player.sees("Shared board"));
    player.paste("Scramble: 1 2 3/4 0 6/7 5 8\nSolution: U");
    player.settle();
    assert!(
        player.board() == "1 2 3/4 0 6/7 5 8"
            && player.sees("cannot be reviewed: these moves do not solve")
    );
    player.flush();
    assert!(history(folder.path()).is_empty());
}
