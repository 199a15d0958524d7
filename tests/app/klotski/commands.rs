//! `solve`, `check` and `play` with `--game klotski`.

use super::*;
use crate::cli::run;

const STUCK: &str = "aCCb/aCCb/defg/dehg/i..j";

#[test]
fn solve_prints_steps_that_win_in_the_letters_that_it_was_given() {
    for start in [BLADE, "UXXD/UXXD/LRRf/L曹hf/i..j"] {
        let (code, line, _) = run(&["solve", "--game", "klotski", start], "");
        let [count, grade, steps] = line.trim_end().split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let (routes, end) = routes(start, steps);
        assert_eq!((code, count, grade, routes.len()), (0, "81", "optimal", 81));
        assert_eq!(end.split('/').nth(4).unwrap().chars().nth(1), start.chars().nth(1));
        assert_eq!(end.split('/').nth(4).unwrap().chars().nth(2), start.chars().nth(1));
    }
}

#[test]
fn each_line_of_standard_input_is_answered_and_the_worst_is_the_exit_code() {
    let input =
        format!("\u{feff}.CC./.CC./..../..../....\r\n\r\n{STUCK}\r\n..../..../..../.CC./.CC.");
    let solved = "1\toptimal\tCD3\nunsolvable\n0\toptimal\t\n";
    assert_eq!(run(&["solve", "--game", "klotski"], &input), (1, solved.into(), String::new()));
    let (code, verdicts, _) = run(&["check", "--game", "klotski"], format!("abc\n{input}"));
    let cause = "not a board: the size is wrong: it takes 5 rows with / between them, not 1";
    assert_eq!((code, verdicts), (2, format!("{cause}\nsolvable\nunsolvable\nsolvable\n")));
    for (input, cause) in [
        (String::new(), "the text is empty"),
        ("a".repeat(9_000_000), "the text is longer than the limit of 64 KB"),
    ] {
        let (code, verdict, _) = run(&["check", "--game", "klotski"], input);
        assert_eq!((code, verdict), (2, format!("not a board: {cause}\n")));
    }
}

#[test]
fn play_refuses_what_cannot_be_played_before_it_needs_a_display() {
    for (options, cause) in [
        (&["--game", "klotski", "--level", "59"][..], "no level 59"),
        (&["--game", "klotski", "--level", "0"], "no level 0"),
        (&["--level", "37"], "the seek game has no level 37"),
        (&["--game", "klotski", "--board", STUCK], "unsolvable"),
        (&["--game", "klotski", "--board", "..../..../..../.CC./.CC."], "already solved"),
        (&["--game", "klotski", "--board", "aCCb/aCCb/deef/dehf/i..j"], "piece e is bent"),
        (&["--game", "klotski", "--size", "4x4"], "--size does not go with the klotski game"),
        (&["--game", "klotski", "--level", "1", "--board", BLADE], "cannot be used with"),
        (&["--game", "klotski", "--level", "58"], "display"),
    ] {
        let (code, _, message) = run(&[&["play"], options].concat(), "");
        assert!(code == 2 && message.contains(cause), "{options:?}: {message}");
    }
}

#[test]
fn grids_on_standard_input_get_a_verdict_each_and_shared_marks_get_letters() {
    let grid = "横刀立马\r\n张曹曹赵\r\n张曹曹赵\r\n马关关黄\r\n马兵兵黄\r\n卒一一卒\r\n";
    let (code, lines, said) =
        run(&["solve", "--game", "klotski"], format!("{grid}\r\n5 4\n{STUCK}"));
    let (steps, rest) = lines.strip_prefix("81\toptimal\t").unwrap().split_once('\n').unwrap();
    assert_eq!((code, rest), (1, "unsolvable\n"));
    assert_eq!(said, format!("huarong: the steps name the pieces as in {BLADE}\n"));
    assert_eq!(&routes(BLADE, steps).1[21..23], "CC");
}

#[test]
fn a_copied_result_and_a_row_of_the_csv_file_are_read() {
    let (player, folder) = on_level("First Outing");
    win(&player);
    click(&player, &["Replay", "Copy result"]);
    player.flush();
    for text in [player.clipboard(), crate::cli::stats(folder.path(), "csv")] {
        let (code, line, _) = run(&["solve", "--game", "klotski"], &text);
        assert!(code == 0 && line.starts_with("2\toptimal") && line.lines().count() == 1, "{text}");
    }
}

#[test]
#[ignore = "needs ../shared/inputs"]
fn outside_data_layouts_are_read_right_or_refused_once() {
    let read = |name| std::fs::read_to_string(shared_data("../inputs/layouts").join(name)).unwrap();
    let (table, (player, _folder)) = (read("expected.tsv"), after_clicks(&["Klotski"]));
    assert!(table.lines().count() > 16);
    for row in table.lines().skip(1) {
        let [name, steps, layout, may_refuse] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let (text, solve) = (read(name), ["solve", "--game", "klotski"]);
        let (code, line, said) = run(&solve, &text);
        assert_eq!(run(&[&solve[..], &["--", &text]].concat(), ""), (code, line.clone(), said));
        assert_eq!(line.lines().count(), 1, "{name}: {line}");
        player.paste(&text);
        if code == 2 && may_refuse == "yes" {
            assert!(player.sees(line.trim().strip_prefix("not a board: ").unwrap()), "{name}");
        } else {
            let pasted = shown(&player);
            player.paste(layout);
            assert_eq!((line.split('\t').next(), pasted), (Some(steps), shown(&player)), "{name}");
        }
    }
}
