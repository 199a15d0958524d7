//! Snake and spiral, on the command line and in the app.

use huarong::harness::Player;

use crate::cli::run;
use crate::solve::singly;
use crate::support::*;

const SOLVED: [(&str, &str); 2] = [
    ("snake", "1 2 3 4/8 7 6 5/9 10 11 12/0 15 14 13"),
    ("spiral", "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7"),
];

fn solution(board: &str, goal: &str) -> String {
    singly(
        run(&["solve", board, "--goal", goal, "--time", "0"], "")
            .1
            .trim_end()
            .rsplit('\t')
            .next()
            .unwrap(),
    )
}

#[test]
fn the_commands_deal_check_solve_and_review_for_a_goal() {
    for (goal, solved) in SOLVED {
        let boards = run(&["shuffle", "4x4", "--goal", goal, "--seed", "3", "--count", "3"], "").1;
        assert_eq!(
            run(&["check", "--goal", goal], &boards),
            (0, "solvable\n".repeat(3), String::new())
        );
        for (board, line) in
            boards.lines().zip(run(&["solve", "--goal", goal, "--optimal"], &boards).1.lines())
        {
            let moves = line.rsplit('\t').next().unwrap();
            assert!(after(board, &singly(moves)) == solved && line.contains("optimal"), "{board}");
            let (code, stages, _) = run(&["review", board, moves, "--goal", goal], "");
            assert!(code == 0 && stages.lines().count() >= 4, "{stages}");
        }
        assert_eq!(run(&["solve", solved, "--goal", goal], "").1, "0\toptimal\t\n");
        assert_eq!(run(&["solve", &format!("{goal}: {solved}")], "").1, "0\toptimal\t\n");
        assert_eq!(
            run(&["check", &solved.replacen("1 2", "2 1", 1), "--goal", goal], ""),
            (1, "unsolvable\n".into(), String::new())
        );
    }
    let large = run(&["shuffle", "7x5", "--goal", "spiral"], "").1;
    let end = after(large.trim(), &solution(large.trim(), "spiral"));
    assert_eq!(
        end,
        "1 2 3 4 5 6 7/20 21 22 23 24 25 8/19 32 33 34 0 26 9/18 31 30 29 28 27 10/17 16 15 14 13 12 11"
    );
    for wrong in [
        &["check", "--game", "klotski", "--goal", "snake"][..],
        &["shuffle", "3x3", "--goal", "ring"],
    ] {
        let (code, _, message) = run(wrong, "");
        assert!(code == 2 && message.contains("--goal"), "{message}");
    }
}

#[test]
fn a_winding_game_is_hinted_saved_reviewed_and_has_records_of_its_own() {
    for ((goal, solved), name) in SOLVED.into_iter().zip(["Snake", "Spiral"]) {
        let (player, folder) =
            after_clicks(&["Sliding puzzle", "Snake and spiral", name, "Play 4×4"]);
        player.key("g");
        rest(&player);
        let place = |tile| player.description_of(&format!("Tile {tile}")).unwrap();
        assert_eq!(place(5), "row 2, column 4, home");
        player.key("g");
        any_move(&player);
        player.flush();
        drop(player);

        let player = Player::launch(folder.path());
        arrows(&player, &solution(&player.board(), goal));
        (0..2).for_each(|_| rest(&player));
        assert!(player.board() == solved && player.sees("Best time") && player.sees("3 stars"));
        click(&player, &["Review", "Try this part again", "Hint"]);
        follow_hints(&player);
        assert!(player.sees("Solved with help"));
        player.key("n");
        click(&player, &["Hint"]);
        follow_hints(&player);
        assert_eq!(player.board(), solved);
        player.flush();
        let report = crate::cli::report(folder.path());
        let [record] = &report["records"].as_array().unwrap()[..] else { panic!("{report}") };
        assert!(
            record["mode"] == goal && record["solves"] == 1 && record["finished_with_hints"] == 1
        );
    }
}

#[test]
fn a_copied_board_or_result_keeps_its_goal() {
    let (player, folder) = after_clicks(&[
        "Sliding puzzle",
        "Snake and spiral",
        "Spiral",
        "Narrower",
        "Shorter",
        "Play 3×3",
    ]);
    let (board, moves) = (player.board(), solution(&player.board(), "spiral"));
    player.control("c");
    let copied = player.clipboard();
    assert_eq!(copied, format!("spiral: {board}"));
    arrows(&player, &moves);
    rest(&player);
    click(&player, &["Review", "Watch the whole solve", "Copy result"]);
    player.flush();
    let csv = crate::cli::stats(folder.path(), "csv");
    for text in [player.clipboard(), csv.lines().nth(1).unwrap().into(), copied] {
        assert_eq!(run(&["check"], &text).1, "solvable\n", "{text}");
        go_home(&player);
        player.paste(&text);
        player.settle();
        assert_eq!(
            (player.board(), player.sees("Review · 3×3")),
            (board.clone(), text.len() > 30),
            "{text}"
        );
    }
    arrows(&player, &moves);
    rest(&player);
    assert!(player.sees("Solved!") && player.board() == "1 2 3/8 0 4/7 6 5");
}
