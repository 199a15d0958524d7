//! Layouts as text: five rows joined by `/`, a letter repeated over each piece, and `.` for empty.

use std::fmt::{self, Display, Write};
use std::str::FromStr;

use super::{COLUMNS, Cell, Layout, Piece, ROWS, Shape, Way};
use crate::play::plain;

/// In bytes.
pub const MAX_TEXT: usize = 1024;

/// Why a text is no layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseError {
    #[error("the text is empty")]
    Empty,
    #[error("the text is longer than the limit of 1 KB")]
    TooLong,
    #[error("\"{}\" is not a letter: give each piece a letter, and write an empty cell as .", .0.escape_debug())]
    NotALetter(char),
    #[error("the size is wrong: it takes 5 rows with / between them, not {0}")]
    Rows(usize),
    #[error("the size is wrong: row {row} takes 4 cells, not {found}")]
    Cells { row: usize, found: usize },
    #[error("piece {0} is bent: a piece is 1×1, 1×2, 2×1 or 2×2")]
    Bent(char),
    #[error("piece {0} is too large: a piece is 1×1, 1×2, 2×1 or 2×2")]
    TooLarge(char),
    #[error("piece {0} is in separate parts: give each piece a letter of its own")]
    Split(char),
    #[error("there is no 2×2 piece to be Cao Cao")]
    NoSquare,
    #[error("there are two 2×2 pieces, {0} and {1}, and only one can be Cao Cao")]
    TwoSquares(char, char),
}

/// The cells of each row of `text`, without the spaces, commas, quotes or box round them.
fn rows(text: &str) -> Vec<String> {
    let is_cell = |sign: &char| !sign.is_whitespace() && !",|\"'`[]".contains(*sign);
    let row = |row: &str| row.chars().filter(is_cell).collect::<String>();
    let is_rule = |row: &String| row.chars().all(|sign| "-+".contains(sign));
    plain(text).split(['/', '\n']).map(row).filter(|row| !is_rule(row)).collect()
}

impl FromStr for Layout {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if text.len() > MAX_TEXT {
            return Err(ParseError::TooLong);
        }
        let signs = grid(&rows(text))?;
        let mut pieces: Vec<Piece> = Vec::new();
        for &letter in signs.iter().filter(|&&sign| sign != '.') {
            if pieces.iter().all(|piece| piece.letter != letter) {
                let own = Cell::all().filter(|cell| signs[cell.index() as usize] == letter);
                pieces.push(piece(letter, &own.collect::<Vec<_>>())?);
            }
        }
        let mut squares = pieces.iter().filter(|piece| piece.shape == Shape::Square);
        match (squares.next(), squares.next()) {
            (None, _) => Err(ParseError::NoSquare),
            (Some(one), Some(other)) => Err(ParseError::TwoSquares(one.letter, other.letter)),
            _ => Ok(Self::of(pieces)),
        }
    }
}

/// The tray's twenty signs, which may come as one row.
fn grid(rows: &[String]) -> Result<Vec<char>, ParseError> {
    let signs: Vec<char> = rows.concat().chars().collect();
    if let Some(&sign) = signs.iter().find(|&&sign| sign != '.' && !sign.is_alphabetic()) {
        return Err(ParseError::NotALetter(sign));
    }
    let mut widths = (1..).zip(rows.iter().map(|row| row.chars().count()));
    match (rows.len(), widths.find(|&(_, found)| found != COLUMNS as usize)) {
        (0, _) => Err(ParseError::Empty),
        (1, _) if signs.len() == Cell::all().count() => Ok(signs),
        (count, _) if count != ROWS as usize => Err(ParseError::Rows(count)),
        (_, Some((row, found))) => Err(ParseError::Cells { row, found }),
        (_, None) => Ok(signs),
    }
}

/// The piece that covers `cells`, which are in reading order.
fn piece(letter: char, cells: &[Cell]) -> Result<Piece, ParseError> {
    let (corner, last) = (cells[0], cells[cells.len() - 1]);
    let covers = |shape: &Shape| shape.cells(corner).eq(cells.iter().copied());
    if let Some(shape) = Shape::ALL.into_iter().find(covers) {
        return Ok(Piece { letter, shape, corner });
    }
    let mut joined = vec![corner];
    let touches = |cell: Cell, part: &[Cell]| {
        !part.contains(&cell) && Way::ALL.iter().any(|&way| part.contains(&cell.towards(way)))
    };
    while let Some(&cell) = cells.iter().find(|&&cell| touches(cell, &joined)) {
        joined.push(cell);
    }
    let boxed = Cell::all().filter(|cell| {
        (corner.row..=last.row).contains(&cell.row)
            && (corner.column..=last.column).contains(&cell.column)
    });
    Err(if joined.len() < cells.len() {
        ParseError::Split(letter)
    } else if boxed.eq(cells.iter().copied()) {
        ParseError::TooLarge(letter)
    } else {
        ParseError::Bent(letter)
    })
}

impl Display for Layout {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        Cell::all().try_for_each(|cell| {
            if cell.column == 0 && cell.row > 0 {
                out.write_char('/')?;
            }
            out.write_char(self.piece_at(cell).map_or('.', |piece| piece.letter))
        })
    }
}
