use huarong_core::play::text::MAX_TEXT;
use huarong_core::testing::seeded;
use proptest::prelude::*;

use super::scramble::scrambled;
use super::*;
use crate::sliding::rules::testing::any_board;
use crate::sliding::rules::{Board, Size};

#[test]
fn reads_boards_as_people_type_them() {
    for text in [
        "1 2 3/4 5 6/7 0 8",
        " 1, 2, 3 / 4, 5, 6 / 7, _, 8 / ",
        "1\t2\t3\r\n\r\n4\t5\t6\r\n7\t.\t8\r\n",
        "1 2 3\r4 5 6\r7 0 8",
        "\u{feff}１　２　３／４，５，６／７、０、８",
        "1;2;3\n4;5;6\n7;0;8",
        "1 2 3; 4 5 6; 7 0 8",
        "\"01\",\"02\",\"03\"\n04 05 06\n07 __ 08",
        "1 2 3 4 5 6 7 0 8",
        "3x3:1,2,3,4,5,6,7,0,8",
        "3 X 3: 1,2,3,4,5,\n6,7,0,8",
        "３×３：1 2 3/4 5 6/7 0 8",
        "3:1,2,3,4,5,6,7,0,8",
    ] {
        let read = text.parse::<Board>().map(|board| board.to_string());
        assert_eq!(read.as_deref(), Ok("1 2 3/4 5 6/7 0 8"), "{text:?}");
    }
}

#[test]
fn reads_boards_as_people_post_them() {
    for text in [
        "[[1, 2, 3], [4, 0, 6], [7, 5, 8]]",
        "array([[1., 2., 3.],\n       [4., 0., 6.],\n       [7., 5., 8.]], dtype=float32)",
        "int board[3][3] = {{1,2,3},{4,-1,6},{7,5,8}};",
        "start = [['1','2','3'],['4',' ','6'],['7','5','8']]",
        "{\n  \"board\": [\n    [1, 2, 3],\n    [4, null, 6],\n    [7, 5, 8]\n  ]\n}",
        "[1 2 3; 4 0 6; 7 5 8]",
        "(1, 2, 3, 4, None,\n 6, 7, 5, 8)",
        "[1][2][3]\n[4][_][6]\n[7][5][8]",
        "123406758",
        "123/4x6/758",
        "123 406 758",
        "1 2 3 4 X 6 7 5 8",
        "1,2,3,4,,6,7,5,8",
        "1 2 3\n4   6\n7 5 8",
        "1 2 3 4 9 6 7 5 8",
        "Start:\n```text\n1 2 3\n4 * 6\n7 5 8\n```",
        "初始状态：1 2 3/4 0 6/7 5 8",
        "`1 2 3/4 0 6/7 5 8`",
        "| A | B | C |\n|:-:|:-:|:-:|\n| 1 | 2 | 3 |\n| 4 |   | 6 |\n| 7 | 5 | 8 |",
        "┌─┬─┬─┐\n│1│2│3│\n├─┼─┼─┤\n│4│ │6│\n├─┼─┼─┤\n│7│5│8│\n└─┴─┴─┘",
        "3 3\n1 2 3\n4 0 6\n7 5 8",
        "3\n1 2 3 4 0 6 7 5 8",
        "57 1 2 3 4 0 6 7 5 8",
        "9) 1 2 3/4 0 6/7 5 8",
        "1-2-3\n4-_-6\n7-5-8",
        "1.00 2.00 3.00\n4.00 0.00 6.00\n7.00 5.00 8.00",
        "7. 0:21.40\t1 2 3/4 0 6/7 5 8",
        "12. (1:02:21.400) 1 2 3/4 0 6/7 5 8",
        "3. (DNF)\t1 2 3/4 0 6/7 5 8\r\n",
        "Scramble: 1 2 3/4 0 6/7 5 8\nSolution: UL",
        "Huarong 3x3: 2 moves in 0:01.20, par 2\n1 2 3/4 0 6/7 5 8\nUL",
        "Huarong Dao:\n1 2 3\n4 0 6\n7 5 8",
    ] {
        let read = read_one(text).map(|board| board.to_string());
        assert_eq!(read.as_deref(), Ok("1 2 3/4 0 6/7 5 8"), "{text:?}");
    }
    assert_eq!(read_one("123456789ABCDEF0"), Ok(Board::solved(Size::FIFTEEN)));
}

#[test]
fn a_list_of_moves_is_played_on_the_solved_board() {
    let board = scrambled("R3 D2", Size::FIFTEEN).unwrap().to_string();
    assert_eq!(board, "1 2 3 4/0 6 7 8/5 10 11 12/9 13 14 15");
    let error = scrambled("R2 D3", Size::STARTER).unwrap_err().to_string();
    assert!(error.starts_with("move 2 of this list, D3, does not fit a 3x3"), "{error}");
}

#[test]
fn a_list_of_moves_is_read_in_the_only_way_that_fits() {
    let read = |text| scrambled(text, Size::STARTER).map(|board| board.to_string());
    for text in [
        "R D",
        "→↓",
        "￫ ￬",
        "2\toptimal\tUL",
        "4. 1.52+   R D",
        "Scramble: R D\nSolution: U L",
        "Scramble: L U",
        "解法：UL",
    ] {
        assert_eq!(read_one(text), Err(ParseError::MoveList), "{text}");
        assert_eq!(read(text).as_deref(), Ok("1 2 3/4 0 6/7 5 8"), "{text}");
    }
    assert_eq!(read("L2 U R").as_deref(), Ok("1 2 3/5 0 6/4 7 8"), "the gap's way");
    assert_eq!(read("R U L2").as_deref(), Ok("1 2 3/5 0 6/4 7 8"), "a solution");
    assert_eq!(read("L U"), Err(ParseError::TwoWays));
    assert_eq!(read("R L2 R"), Err(ParseError::LeavesBoard));
    assert_eq!(read("1. 2.10 R D\n2. 3.15 R D"), Err(ParseError::Several(2)));
}

/// `board` with `gap` for its gap, each cell `width` wide, and each row between `ends`.
fn drawn(board: &Board, gap: &str, width: usize, seam: &str, ends: [&str; 2]) -> Vec<String> {
    let cell =
        |&tile: &u16| format!("{:>width$}", if tile == 0 { gap.into() } else { tile.to_string() });
    let row = |row: &[u16]| {
        [ends[0], &row.iter().map(cell).collect::<Vec<_>>().join(seam), ends[1]].concat()
    };
    board.tiles().chunks(board.size().width()).map(row).collect()
}

/// `board` in every form that takes more than a line.
fn grids(board: &Board) -> Vec<String> {
    let highest = board.size().cells().to_string();
    vec![
        drawn(board, "0", 0, " ", ["", ""]).join("\n"),
        drawn(board, &highest, 0, " ", ["", ""]).join("\r\n"),
        drawn(board, "", 0, "\t", ["", ""]).join("\n"),
        drawn(board, "", 0, ",", ["", ""]).join("\n"),
        drawn(board, "", 0, ";", ["", ""]).join("\n"),
        drawn(board, "", 3, " ", ["", ""]).join("\n"),
        drawn(board, "", 3, " | ", ["| ", " |"]).join("\n+---+---+\n"),
        format!("[{}]", drawn(board, "0", 3, " ", ["[", "]"]).join("\n ")),
        format!("[\n{}\n]", drawn(board, "0", 0, ",\n    ", ["  [\n    ", "\n  ]"]).join(",\n")),
        format!("{}\n{}", board.size(), drawn(board, "x", 0, " ", ["", ""]).join("\n")),
    ]
}

fn streamed(text: &str) -> Vec<Result<Board, ParseError>> {
    let mut reader = Reader::default();
    let mut boards: Vec<_> = text.lines().flat_map(|line| reader.take(line)).collect();
    boards.extend(reader.finish());
    boards
}

#[test]
fn errors_name_the_cause() {
    for (text, cause) in [
        (" \n", "no tiles"),
        ("1 2 3/4 5 5/7 0 8", "tile 5 is doubled and tile 6 is missing"),
        ("1 2/3 3", "tile 3 is doubled and there is no gap"),
        ("1 0/_ 3", "the gap is doubled and tile 2 is missing"),
        ("1 1/3 4", "no gap"),
        ("1 2 3\n4 6\n7 5 8", "row 2 lacks a tile"),
        ("1 2 3 4 8 5 7 6", "row 1 lacks a tile"),
        ("9 1 2 3 4 0 6 7 5 8", "a list of 10 is not a square"),
        ("4: 1 2 3 4 0 6 7 5 8", "16 cells, but 9 are given"),
        ("7 1 2/3 0", "is short"),
        ("4\n1 2 3\n4 0 6\n7 5 8", "it has 3 of 4"),
        ("123406755", "tile 5 is doubled"),
        ("[[1, 2], [3, 3]]", "tile 3 is doubled"),
        ("hello", "\"hello\" is not a tile"),
        ("D3 R2 U L", "list of moves"),
        ("Scramble: d3, r2\nu l", "list of moves"),
        ("SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1", "save file"),
        ("Huarong daily, 2026-12-29\n★★★ 20 moves in 0:31.20", "leaves its board out"),
        ("1 2/9 0", "tile 9 does not belong on a 2x2 board"),
        ("1 2/4 5 6/7 0 8", "row 1 is short: it has 2 of 3"),
        ("1 2 3/4 5 6 9/7 0 8", "row 2 is long"),
        ("3x2:1 2/3 4/5 0", "row 1 is short"),
        ("1 2 3 4 5 0", "a list of 6 is not a square"),
        ("1 2/-3 0", "\"-3\" is not a tile"),
        ("1 2/\u{1b}[2J 0", "\"\u{fffd}[2J\" is not a tile"),
        ("4x4#123", "random seed"),
        ("3x3:1,2,3", "9 cells, but 3 are given"),
        ("21x2:1", "cannot be 21x2"),
        ("99999999999999999999999x2:1", "is not a size"),
        ("0", "cannot be 1x1"),
        (&"1 2/".repeat(21), "cannot be 2x21"),
        (&" ".repeat(MAX_TEXT + 1), "64 KB"),
    ] {
        let error = text.parse::<Board>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text:?} gave {error:?}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn both_notations_round_trip(board in any_board()) {
        let rows = board.to_string();
        let id = format!("{}:{}", board.size(), rows.replace([' ', '/'], ","));
        for text in [id, rows.replace('/', "\r\n"), rows.replace(' ', ";"), rows] {
            prop_assert_eq!(text.parse(), Ok(board.clone()));
        }
    }

    #[test]
    fn a_grid_is_one_board_and_two_are_two(one in any_board(), other in any_board()) {
        for (first, second) in grids(&one).into_iter().zip(grids(&other)) {
            prop_assert_eq!(first.parse(), Ok(one.clone()), "{}", first);
            for text in [first.clone(), first.replace('\n', "\n\n")] {
                prop_assert_eq!(streamed(&text), [Ok(one.clone())], "{}", text);
            }
            let both = format!("{first}\n\n{second}");
            prop_assert_eq!(streamed(&both), [Ok(one.clone()), Ok(other.clone())], "{}", both);
            prop_assert_eq!(read_one(&both), Err(ParseError::Several(2)));
        }
    }

    #[test]
    fn a_grid_whose_first_rows_are_a_board_is_still_one(size in crate::sliding::rules::testing::any_size(), cut in 1..20_usize) {
        let rows = drawn(&Board::solved(size), "0", 0, " ", ["", ""]);
        let (top, bottom) = rows.split_at(cut.min(rows.len()));
        for text in [top.join("\n") + "\n\n" + &bottom.join("\n"), top.join("/") + "/\n" + &bottom.join("\n")] {
            prop_assert_eq!(streamed(&text), [Ok(Board::solved(size))], "{}", text);
        }
    }

    #[test]
    fn a_numbered_list_gives_each_board(seed: u64, mark in "[.):,\t]? {1,2}") {
        let mut dice = huarong_core::dice::Dice::seeded(seed);
        let deal = |_| crate::sliding::rules::shuffle(Size::STARTER, crate::sliding::rules::GapStart::Anywhere, &mut dice);
        let boards: Vec<Board> = (0..12).map(deal).collect();
        let line = |(number, board): (u32, &Board)| format!("{number}{mark}{}\n", board.to_string().replace('/', " "));
        let text: String = (1..).zip(&boards).map(line).collect();
        prop_assert_eq!(streamed(&text), boards.into_iter().map(Ok).collect::<Vec<_>>());
    }

    #[test]
    fn any_lines_get_a_verdict(text in "([0-4 /:;x#_,|×(){}=.`a□-]{0,9}\n{0,2}){0,9}") {
        prop_assert!(!streamed(&text).is_empty() && !read_all(&text).is_empty());
    }

    #[test]
    fn any_text_gives_a_board_or_a_short_one_line_reason(text in "[0-3 /:;x#_,\n×]{0,12}\\PC{0,40}") {
        match text.parse::<Board>() {
            Ok(board) => prop_assert_eq!(board.to_string().parse(), Ok(board)),
            Err(error) => prop_assert!(error.to_string().len() < 200 && !error.to_string().contains('\n')),
        }
    }
}
