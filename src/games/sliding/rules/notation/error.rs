//! Why a text is refused.

use crate::games::sliding::rules::{BoardError, Size, SizeError};
use crate::play::text::Excerpt;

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
    #[error(
        "these moves neither start nor end on a solved board, whichever way their letters are read"
    )]
    LeavesBoard,
    #[error(
        "these moves may be a scramble or a solution: write Scramble: or Solution: before them"
    )]
    TwoWays,
    #[error("a daily result leaves its board out: open that day in the calendar")]
    DailyShare,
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
