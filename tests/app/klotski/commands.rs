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
        ("a".repeat(9_000_000), "the text is longer than the limit of 1 KB"),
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
