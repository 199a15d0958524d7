//! `huarong solve`.

use crate::cli::run;
use crate::support::*;

/// The length and grade on a line of output, and its moves a letter each, checked by replay.
fn checked(board: &str, line: &str) -> (usize, String, String) {
    let [length, grade, moves] = line.split('\t').collect::<Vec<_>>()[..] else {
        panic!("{line:?}")
    };
    let singly = singly(moves);
    let end = after(board, &singly);
    assert!(
        end.split([' ', '/'])
            .zip(1..)
            .all(|(tile, home)| tile == home.to_string() || (tile == "0" && end.ends_with(" 0")))
    );
    assert_eq!(length, singly.len().to_string());
    (singly.len(), grade.into(), singly)
}

/// `moves` with a letter for each tile.
pub fn singly(moves: &str) -> String {
    let counts = moves.split(['U', 'D', 'L', 'R']).skip(1).map(|count| count.parse().unwrap_or(1));
    moves.matches(['U', 'D', 'L', 'R']).zip(counts).map(|(way, count)| way.repeat(count)).collect()
}

pub fn moves_for(board: &str) -> String {
    checked(board, run(&["solve", board, "--time", "0"], "").1.trim_end_matches('\n')).2
}

#[test]
fn a_line_a_board_with_the_worst_status() {
    let input = "1 2 3 4/0 6 7 8/5 10 11 12/9 13 14 15\n2 1/3 0\n1 2/3 0\n";
    assert_eq!(
        run(&["solve"], input),
        (1, "5\toptimal\tU2L3\nunsolvable\n0\toptimal\t\n".into(), String::new())
    );
    assert_eq!(run(&["solve", "1 1/3 0"], "").0, 2);
}

#[test]
fn the_hardest_three_by_three_takes_31() {
    let board = "8 6 7/2 5 4/3 0 1";
    let (length, grade, _) = checked(board, run(&["solve", "--optimal", board], "").1.trim_end());
    assert_eq!((length, grade.as_str()), (31, "optimal"));
}

#[test]
fn any_size_is_solved_in_any_time_and_not_called_optimal() {
    for (size, time) in [("20x20", "0"), ("2x20", "30"), ("20x3", "30"), ("6x6", "100")] {
        let board = run(&["shuffle", size, "--seed", "4"], "").1;
        assert_eq!(
            checked(board.trim_end(), run(&["solve", "--time", time], &board).1.trim_end()).1,
            "best"
        );
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn outside_data_korfs_hundred_get_their_published_lengths() {
    let table = std::fs::read_to_string(shared_data("boards/korf100.tsv")).unwrap();
    let rows: Vec<Vec<&str>> =
        table.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    let output =
        run(&["solve", "--optimal"], rows.iter().map(|row| row[1]).collect::<Vec<_>>().join("\n"))
            .1;
    assert_eq!(output.lines().count(), 100);
    for (row, line) in rows.iter().zip(output.lines()) {
        let (length, grade, _) = checked(row[1], line);
        assert_eq!((length.to_string().as_str(), grade.as_str()), (row[2], "optimal"));
    }
}
