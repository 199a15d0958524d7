//! One board as text. Rows (`1 2 3/4 5 6/7 0 8`) are written, and any grid or list is read.
//!
//! The plain reading comes first, so a looser one only ever gets a text that had no meaning.

use std::fmt;
use std::str::FromStr;

use huarong_core::play::text::{MAX_TEXT, is_gap, number, plain, words};

use super::cells::{self, tile};
use super::decoration::strip_formatting;
use super::{ParseError, scramble};
use crate::sliding::rules::{Board, Goal, Size, daily};

impl Board {
    /// The tiles alone, without the goal.
    pub fn rows(&self) -> String {
        let row = |row: &[u16]| row.iter().map(u16::to_string).collect::<Vec<_>>().join(" ");
        self.tiles().chunks(self.size().width()).map(row).collect::<Vec<_>>().join("/")
    }
}

/// Any goal but the classic one is a caption, as in `snake: 1 2/0 3`, so that it travels with the board.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.goal().name() {
            Some(goal) => write!(f, "{goal}: {}", self.rows()),
            None => f.write_str(&self.rows()),
        }
    }
}

impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read(text, 1)
    }
}

/// Reads a board that would be number `next` in a numbered list.
pub(super) fn read(text: &str, next: usize) -> Result<Board, ParseError> {
    if text.len() > MAX_TEXT {
        return Err(ParseError::TooLong);
    }
    let text = plain(text);
    if text.trim_start().starts_with("SAVEFILE:") {
        return Err(ParseError::SaveFile);
    }
    if daily::starts_with_title(&text) {
        return Err(ParseError::DailyShare);
    }
    if text.split_once('#').is_some_and(|(size, _)| size.parse::<Size>().is_ok()) {
        return Err(ParseError::Seed);
    }
    unnumbered(&text).or_else(|error| match scramble::listed(&text) {
        Some(_) => Err(ParseError::MoveList),
        None => numbered(&text, next).ok_or(error),
    })
}

fn unnumbered(text: &str) -> Result<Board, ParseError> {
    let goal = text.split(|sign: char| !sign.is_alphabetic()).find_map(Goal::named);
    Ok(arrangement(text)?.towards(goal.unwrap_or_default()))
}

fn arrangement(text: &str) -> Result<Board, ParseError> {
    let (stated, text) = strip_formatting(text)?;
    let rows = cells::rows(&text);
    grid(stated, &rows).or_else(|error| {
        let headed = || under_size(&rows).filter(|_| stated.is_none());
        run_together(stated, &rows).or_else(headed).unwrap_or(Err(error))
    })
}

/// The number that a text starts with, what parts it from the rest, and that rest.
pub(super) fn label(text: &str) -> Option<(usize, &str, &str)> {
    let text = text.trim_start().trim_start_matches('#');
    let (digits, after) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
    let rest = after.trim_start_matches(|c: char| c.is_whitespace() || ".):,;".contains(c));
    let mark = &after[..after.len() - rest.len()];
    (!mark.is_empty()).then_some((number(digits)?, mark, rest))
}

/// A board after its number in a list, unless that number may as well be a tile or a size.
fn numbered(text: &str, next: usize) -> Option<Board> {
    let (label, mark, rest) = label(text)?;
    let board = unnumbered(rest).ok()?;
    let is_one_line = !text.trim().contains('\n');
    if label == next && is_one_line {
        return Some(board);
    }
    let cells = board.size().cells();
    let is_doubtful = match mark.trim_end_matches(' ') {
        _ if mark.contains(':') || mark.trim().is_empty() && mark.contains('\n') => {
            Size::SIDES.contains(&label)
        }
        // Parted as tiles are, it may belong to the first row, or to a list that is no square.
        "" | "," | ";" if !mark.starts_with("  ") => {
            !is_one_line || rest.contains('/') || [0, cells, cells + 1].contains(&label)
        }
        _ => false,
    };
    (!is_doubtful).then_some(board)
}

/// Rows under a line that gives their size: `3`, `3x2`, or `3 2` in either order.
fn under_size(rows: &[&str]) -> Option<Result<Board, ParseError>> {
    let (header, rows) = rows.split_first().filter(|(_, rows)| !rows.is_empty())?;
    match words(header).collect::<Vec<_>>()[..] {
        [one, other] if rows.len() > 1 || one == other => {
            let sizes = [(one, other), (other, one)].into_iter();
            let mut sizes = sizes.filter_map(|(a, b)| Size::new(number(a)?, number(b)?).ok());
            sizes.find_map(|size| grid(Some(size), rows).ok()).map(Ok)
        }
        ref size => Some(grid(Some(size.join(" ").parse().ok()?), rows)),
    }
}

/// A character for each tile: `123406758`, `123/406/758`, or hexadecimal for 4×4.
fn run_together(stated: Option<Size>, rows: &[&str]) -> Option<Result<Board, ParseError>> {
    let runs: Vec<&str> = rows.iter().flat_map(|row| words(row)).collect();
    let length: usize = runs.iter().map(|run| run.chars().count()).sum();
    // Two runs of two would be a row of a tall board.
    let is_square = runs.len() > 2 && runs.iter().all(|run| run.len() == runs.len());
    let are_rows = runs.iter().all(|run| run.len() > 1) && (is_square || runs.len() == rows.len());
    if !are_rows || !(4..=16).contains(&length) {
        return None;
    }
    let radix = if length == 16 { 16 } else { 10 };
    let word = |c: char| {
        c.to_digit(radix).or(is_gap(&c.to_string()).then_some(0)).map(|it| it.to_string())
    };
    let spaced = |run: &&str| Some(run.chars().map(word).collect::<Option<Vec<_>>>()?.join(" "));
    let rows: Vec<String> = runs.iter().map(spaced).collect::<Option<_>>()?;
    Some(grid(stated, &rows.iter().map(String::as_str).collect::<Vec<_>>()))
}

fn grid(stated: Option<Size>, texts: &[&str]) -> Result<Board, ParseError> {
    let rows = texts.iter().map(|row| words(row).map(tile).collect());
    let mut rows: Vec<Vec<u16>> = rows.collect::<Result<_, _>>()?;
    let error = match arrange(stated, &rows) {
        Err(error) if !rows.iter().flatten().any(|&tile| tile == 0) => error,
        read => return read,
    };
    // No gap is written. Either the highest number stands for it, or nothing does.
    let count = rows.iter().flatten().count();
    let or_gap = |&tile: &u16| if usize::from(tile) == count { 0 } else { tile };
    let whole: Vec<_> = rows.iter().map(|row| row.iter().map(or_gap).collect()).collect();
    if let Ok(board) = arrange(stated, &whole) {
        return Ok(board);
    }
    let Some(short) = (0..rows.len()).min_by_key(|&index| rows[index].len()) else {
        return Err(error);
    };
    let hole = cells::hole(texts, short);
    rows[short].insert(hole.unwrap_or(0), 0);
    match (arrange(stated, &rows), hole) {
        (Ok(board), Some(_)) => Ok(board),
        (Ok(_), None) => Err(ParseError::UnplacedGap { row: short + 1 }),
        (Err(_), _) => Err(error),
    }
}

fn arrange(stated: Option<Size>, rows: &[Vec<u16>]) -> Result<Board, ParseError> {
    let size = match (stated, rows) {
        (_, []) => return Err(ParseError::Empty),
        (Some(size), _) => {
            // Uneven lines are a wrapped ID, but an even grid must agree with its size.
            if rows.len() > 1 && rows.iter().all(|row| row.len() == rows[0].len()) {
                check_widths(rows, size.width())?;
            }
            size
        }
        (None, [list]) => square(list.len())?,
        (None, _) if rows.iter().all(|row| row.len() == 1) => square(rows.len())?,
        (None, _) => {
            let size = Size::new(usual_width(rows), rows.len())?;
            check_widths(rows, size.width())?;
            size
        }
    };
    Ok(Board::new(size, rows.concat())?)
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
