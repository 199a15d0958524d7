//! Why a text is refused.

use crate::games::sliding::rules::{BoardError, Size, SizeError};

/// The most bytes of text that are read as one board.
pub const MAX_TEXT: usize = 64 * 1024;

/// Why a text is no board, size or list of moves.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseError {
    #[error("there are no tiles in the text")]
    Empty,
    #[error("the text is longer than the limit of 64 KB")]
    TooLong,
    #[error("there are more than 20 rows: each side must be 2 to 20")]
    TooManyRows,
    #[error(
        "this is a random seed, which only Tatham's Fifteen can read: copy its game ID instead"
    )]
    Seed,
    #[error("this is a save file of Tatham's Fifteen: copy its game ID instead")]
    SaveFile,
    #[error("this is a list of moves, which has no size: paste it into a game of the right size")]
    MoveList,
    #[error(
        "move {place} of this list, {slide}, does not fit a {size} board: change the size first"
    )]
    Misfit { place: usize, slide: String, size: Size },
    #[error("the text holds {0} boards: give one at a time")]
    Several(usize),
    #[error("row {row} lacks a tile, and the gap could be anywhere in it: write the gap as 0")]
    UnplacedGap { row: usize },
    #[error("\"{0}\" is not a size: write width x height, such as 4x4, with sides of 2 to 20")]
    NotASize(Excerpt),
    #[error("\"{0}\" is not a tile number")]
    NotATile(Excerpt),
    #[error("\"{0}\" is not a move")]
    NotAMove(Excerpt),
    #[error("row {row} is short: it has {found} of {expected} tiles")]
    ShortRow { row: usize, found: usize, expected: usize },
    #[error("row {row} is long: it has {found} tiles, not {expected}")]
    LongRow { row: usize, found: usize, expected: usize },
    #[error("a list of {0} is not a square board: put / between the rows")]
    NotSquare(usize),
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error(transparent)]
    Board(#[from] BoardError),
}

/// The start of some offending text, short and safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt(String);

impl Excerpt {
    pub(super) fn of(text: &str) -> Self {
        let mut chars = text.trim().chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
        let mut start: String = chars.by_ref().take(20).collect();
        start.extend(chars.next().map(|_| '…'));
        Self(start)
    }
}

impl std::fmt::Display for Excerpt {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}
