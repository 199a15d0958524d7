//! Why a text is no layout.

use crate::play::text::Excerpt;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseError {
    #[error("the text is empty")]
    Empty,
    #[error("the text is longer than the limit of 64 KB")]
    TooLong,
    #[error("the text holds {0} layouts: give one at a time")]
    Several(usize),
    #[error(
        "this is another program's own code: write 5 rows of 4 cells, with a letter for each piece"
    )]
    Code,
    #[error("the size is wrong: it takes 5 rows with / between them, not {0}")]
    Rows(usize),
    #[error("the size is wrong: row {row} takes 4 cells, not {found}")]
    Cells { row: usize, found: usize },
    #[error(
        "\"{0}\" is not a letter or a number: give each piece one, and write an empty cell as ."
    )]
    NotAMark(Excerpt),
    #[error("no cell is plainly empty: write each empty cell as .")]
    NoEmptyCell,
    #[error("either {0} or {1} may stand for the empty cells: write them as .")]
    TwoEmptyMarks(Excerpt, Excerpt),
    #[error(
        "{0} and {1} each stand for several pieces, so they may be a code for shapes: give each piece a letter of its own"
    )]
    ShapeCode(Excerpt, Excerpt),
    #[error("piece {0} is bent: a piece is 1×1, 1×2, 2×1 or 2×2")]
    Bent(Excerpt),
    #[error("piece {0} is too large: a piece is 1×1, 1×2, 2×1 or 2×2")]
    TooLarge(Excerpt),
    #[error("piece {0} is in separate parts: give each piece a letter of its own")]
    Split(Excerpt),
    #[error("there is no 2×2 piece to be Cao Cao")]
    NoSquare,
    #[error("there are two 2×2 pieces, {0} and {1}, and only one can be Cao Cao")]
    TwoSquares(Excerpt, Excerpt),
}
