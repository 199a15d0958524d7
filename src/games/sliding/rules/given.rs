//! Boards that a player pastes or types.

use super::Board;

/// A board that a player gave and that is worth playing.
#[derive(Clone, Debug)]
pub struct GivenBoard(Board);

/// Why a given board is not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unplayable {
    #[error(
        "this board is unsolvable: slides can never put it in order; swapping any two tiles would fix that"
    )]
    Unsolvable,
    #[error(
        "this board is unsolvable here, where the gap ends last; it suits a goal with the gap first, as in Korf's paper"
    )]
    GapFirst,
    #[error("this board is already solved")]
    Solved,
}

impl GivenBoard {
    pub fn new(board: Board) -> Result<Self, Unplayable> {
        match (board.is_solvable(), board.is_solved()) {
            (false, _) if board.suits_gap_first() => Err(Unplayable::GapFirst),
            (false, _) => Err(Unplayable::Unsolvable),
            (_, true) => Err(Unplayable::Solved),
            _ => Ok(Self(board)),
        }
    }

    pub fn into_board(self) -> Board {
        self.0
    }
}
