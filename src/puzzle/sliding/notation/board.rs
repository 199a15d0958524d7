//! Boards: rows (`1 2 3/4 5 6/7 0 8`) and Tatham's game ID (`3x3:1,2,3,4,5,6,7,0,8`).

use std::fmt;
use std::str::FromStr;

use super::{Excerpt, MAX_TEXT, ParseError, number, plain};
use crate::puzzle::sliding::{Board, Size};

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, tile) in self.tiles().iter().enumerate() {
            match index {
                0 => write!(f, "{tile}")?,
                _ if index % self.size().width() == 0 => write!(f, "/{tile}")?,
                _ => write!(f, " {tile}")?,
            }
        }
        Ok(())
    }
}

impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if text.len() > MAX_TEXT {
            return Err(ParseError::TooLong);
        }
        let text = plain(text);
        if text.split_once('#').is_some_and(|(size, _)| size.parse::<Size>().is_ok()) {
            return Err(ParseError::Seed);
        }
        let (stated, tiles) = match text.split_once(':') {
            Some((size, tiles)) => (Some(size.trim_start_matches('"').parse::<Size>()?), tiles),
            None => (None, text.as_str()),
        };
        let rows = rows(tiles)?;
        let size = match (stated, rows.as_slice()) {
            (_, []) => return Err(ParseError::Empty),
            (Some(size), _) => {
                // Uneven lines are a wrapped ID, but an even grid must agree with its size.
                if rows.len() > 1 && rows.iter().all(|row| row.len() == rows[0].len()) {
                    check_widths(&rows, size.width())?;
                }
                size
            }
            (None, [list]) => square(list.len())?,
            (None, _) => {
                let size = Size::new(usual_width(&rows), rows.len())?;
                check_widths(&rows, size.width())?;
                size
            }
        };
        Ok(Self::new(size, rows.concat())?)
    }
}

/// The tiles of each row that has any.
fn rows(text: &str) -> Result<Vec<Vec<u16>>, ParseError> {
    // Semicolons part rows in `1 2; 3 0`, and tiles in a spreadsheet's `1;2`.
    let semicolon_rows = text.trim().split(';').all(|part| words(part).count() != 1);
    text.split(|c| c == '/' || c == '\n' || (c == ';' && semicolon_rows))
        .filter(|row| words(row).next().is_some())
        .map(|row| words(row).map(tile).collect())
        .collect()
}

fn words(row: &str) -> impl Iterator<Item = &str> {
    row.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"'))
        .filter(|word| !word.is_empty())
}

fn tile(word: &str) -> Result<u16, ParseError> {
    if word.chars().all(|c| c == '_' || c == '.') {
        return Ok(0);
    }
    number(word).ok_or_else(|| ParseError::NotATile(Excerpt::of(word)))
}

fn square(tiles: usize) -> Result<Size, ParseError> {
    let side = tiles.isqrt();
    if side * side != tiles {
        return Err(ParseError::NotSquare(tiles));
    }
    Ok(Size::new(side, side)?)
}

/// The commonest row length, so that the odd row is blamed even when it comes first.
fn usual_width(rows: &[Vec<u16>]) -> usize {
    let widths = rows.iter().map(Vec::len).take(*Size::SIDES.end());
    let votes = |&width: &usize| (widths.clone().filter(|&other| other == width).count(), width);
    widths.clone().max_by_key(votes).unwrap_or(0)
}

fn check_widths(rows: &[Vec<u16>], expected: usize) -> Result<(), ParseError> {
    match (1..).zip(rows.iter().map(Vec::len)).find(|&(_, found)| found != expected) {
        Some((row, found)) if found < expected => {
            Err(ParseError::ShortRow { row, found, expected })
        }
        Some((row, found)) => Err(ParseError::LongRow { row, found, expected }),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_board, seeded};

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
    fn errors_name_the_cause() {
        for (text, cause) in [
            (" \n", "no tiles"),
            ("1 2 3/4 5 5/7 0 8", "tile 5 is doubled and tile 6 is missing"),
            ("1 2/3 3", "tile 3 is doubled and there is no gap"),
            ("1 0/_ 3", "the gap is doubled and tile 2 is missing"),
            ("1 2/3 4", "no gap"),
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
        fn any_text_gives_a_board_or_a_short_one_line_reason(text in "[0-3 /:;x#_,\n×]{0,12}\\PC{0,40}") {
            match text.parse::<Board>() {
                Ok(board) => prop_assert_eq!(board.to_string().parse(), Ok(board)),
                Err(error) => prop_assert!(error.to_string().len() < 200 && !error.to_string().contains('\n')),
            }
        }
    }
}
