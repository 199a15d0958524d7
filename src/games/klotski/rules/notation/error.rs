//! Why a text is no layout.

use huarong_core::play::text::Excerpt;
use huarong_core::tr;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseError {
    #[error("{}", tr!("the text is empty"))]
    Empty,
    #[error("{}", tr!("the text is longer than the limit of 64 KB"))]
    TooLong,
    #[error("{}", tr!("the text holds {} layouts: give one at a time", .0))]
    Several(usize),
    #[error("{}", tr!("this is another program's own code: write 5 rows of 4 cells, with a letter for each piece"))]
    Code,
    #[error("{}", tr!("the size is wrong: it takes 5 rows with / between them, not {}", .0))]
    Rows(usize),
    #[error("{}", tr!("the size is wrong: row {} takes 4 cells, not {}", row, found))]
    Cells { row: usize, found: usize },
    #[error("{}", tr!("\"{}\" is not a letter or a number: give each piece one, and write an empty cell as .", .0))]
    NotAMark(Excerpt),
    #[error("{}", tr!("it is not clear which cells are empty: write each empty cell as ."))]
    NoEmptyCell,
    #[error("{}", tr!("either {} or {} may stand for the empty cells: write them as .", .0, .1))]
    TwoEmptyMarks(Excerpt, Excerpt),
    #[error("{}", tr!("{} and {} each stand for several pieces, so they may be a code for shapes: give each piece a letter of its own", .0, .1))]
    ShapeCode(Excerpt, Excerpt),
    #[error("{}", tr!("piece {} is bent: a piece is 1×1, 1×2, 2×1 or 2×2", .0))]
    Bent(Excerpt),
    #[error("{}", tr!("piece {} is too large: a piece is 1×1, 1×2, 2×1 or 2×2", .0))]
    TooLarge(Excerpt),
    #[error("{}", tr!("piece {} is in separate parts: give each piece a letter of its own", .0))]
    Split(Excerpt),
    #[error("{}", tr!("there is no 2×2 piece to be Cao Cao"))]
    NoSquare,
    #[error("{}", tr!("there are two 2×2 pieces, {} and {}, and only one can be Cao Cao", .0, .1))]
    TwoSquares(Excerpt, Excerpt),
}
