//! Boards, sizes and moves as text.

mod board;
mod cells;
mod dressing;
mod moves;
mod several;
mod size;
#[cfg(test)]
mod tests;

#[cfg(feature = "desktop")]
pub use moves::write_moves;
pub use moves::{parse_slides, scrambled, write_slides};
pub use several::read_one;
#[cfg(any(feature = "desktop", test))]
pub use several::{Parsed, Reader, read_all};

use super::{BoardError, Size, SizeError};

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
    fn of(text: &str) -> Self {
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

/// Turns drawn boxes, and what Chinese keyboards and editors produce, into ASCII, and drops invisible marks.
fn plain(text: &str) -> String {
    let plain = |c: char| match c {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0),
        '\r' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '│' | '┃' | '║' => Some('|'),
        '\u{2500}'..='\u{257f}' | '−' | '–' | '—' => Some('-'),
        '‘' | '’' | '“' | '”' => Some('"'),
        '【' => Some('['),
        '】' => Some(']'),
        '、' => Some(','),
        '。' => Some('.'),
        _ => Some(c),
    };
    text.chars().filter_map(plain).collect()
}

/// A number written in digits alone; `str::parse` would take a sign too.
fn number<T: std::str::FromStr>(text: &str) -> Option<T> {
    text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().ok())?
}
