//! Why a text is refused.

use huarong_core::play::text::Excerpt;
use huarong_core::tr;

use crate::sliding::rules::{BoardError, Size, SizeError};

/// Why a text is no board, size or list of moves.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseError {
    #[error("{}", tr!("there are no tiles in the text"))]
    Empty,
    #[error("{}", tr!("the text is longer than the limit of 64 KB"))]
    TooLong,
    #[error("{}", tr!("there are more than 20 rows: each side must be 2 to 20"))]
    TooManyRows,
    #[error("{}", tr!("this is a random seed, which only Tatham's Fifteen can read: copy its game ID instead"))]
    Seed,
    #[error("{}", tr!("this is a save file of Tatham's Fifteen: copy its game ID instead"))]
    SaveFile,
    #[error("{}", tr!("this is a list of moves, which has no size: paste it into a game of the right size"))]
    MoveList,
    #[error("{}", tr!("move {} of this list, {}, does not fit a {} board: change the size first", place, slide, size))]
    Misfit { place: usize, slide: String, size: Size },
    #[error("{}", tr!("these moves neither start nor end on a solved board, whichever way their letters are read"))]
    LeavesBoard,
    #[error("{}", tr!("these moves may be a scramble or a solution: write Scramble: or Solution: before them"))]
    TwoWays,
    #[error("{}", tr!("a daily result leaves its board out: open that day in the calendar"))]
    DailyShare,
    #[error("{}", tr!("the text holds {} boards: give one at a time", .0))]
    Several(usize),
    #[error("{}", tr!("row {} lacks a tile, and the gap could be anywhere in it: write the gap as 0", row))]
    UnplacedGap { row: usize },
    #[error("{}", tr!("\"{}\" is not a size: write width x height, such as 4x4, with sides of 2 to 20", .0))]
    NotASize(Excerpt),
    #[error("{}", tr!("\"{}\" is not a tile number", .0))]
    NotATile(Excerpt),
    #[error("{}", tr!("\"{}\" is not a move", .0))]
    NotAMove(Excerpt),
    #[error("{}", tr!("row {} is short: it has {} of {} tiles", row, found, expected))]
    ShortRow { row: usize, found: usize, expected: usize },
    #[error("{}", tr!("row {} is long: it has {} tiles, not {}", row, found, expected))]
    LongRow { row: usize, found: usize, expected: usize },
    #[error("{}", tr!("a list of {} is not a square board: put / between the rows", .0))]
    NotSquare(usize),
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error(transparent)]
    Board(#[from] BoardError),
}
