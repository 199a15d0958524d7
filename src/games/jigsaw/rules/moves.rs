//! Moves, their outcomes, and how they are written.
//!
//! `7@-300,450` lays piece 7 on the table with that pose, and `7t12` puts it in the tray at index
//! 12. Either ends in `r1`, `r2` or `r3` if the piece is turned.

use std::fmt;
use std::str::FromStr;

use super::Pose;

/// Where a piece is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Tray { index: u16, turn: u8 },
    Table(Pose),
}

/// A piece let go somewhere, with all that is joined to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub piece: u16,
    pub to: Spot,
}

/// What came of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landing {
    /// Nothing snapped.
    Loose,
    /// The group met a neighbour away from the frame.
    Joined,
    /// The group is home.
    Placed,
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the puzzle has no such piece")]
    Unknown,
    #[error("the piece is already in its place")]
    Locked,
    #[error("joined pieces do not fit in the tray")]
    Joined,
    #[error("the piece cannot be turned that way")]
    Turned,
}

/// Text that is no move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a jigsaw move such as 7@-300,450 or 7t12r1")]
pub struct MoveError(String);

impl Spot {
    /// Quarter turns clockwise.
    pub fn turn(self) -> u8 {
        match self {
            Self::Tray { turn, .. } | Self::Table(Pose { turn, .. }) => turn,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.to {
            Spot::Tray { index, .. } => write!(out, "{}t{index}", self.piece)?,
            Spot::Table(Pose { x, y, .. }) => write!(out, "{}@{x},{y}", self.piece)?,
        }
        match self.to.turn() {
            0 => Ok(()),
            turn => write!(out, "r{turn}"),
        }
    }
}

impl FromStr for Move {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Self, MoveError> {
        parse(text).ok_or_else(|| MoveError(text.to_owned()))
    }
}

fn parse(text: &str) -> Option<Move> {
    let (text, turn) = text.split_once('r').unwrap_or((text, "0"));
    let turn = turn.parse().ok().filter(|&turn| turn < 4)?;
    if let Some((piece, index)) = text.split_once('t') {
        let to = Spot::Tray { index: index.parse().ok()?, turn };
        return Some(Move { piece: piece.parse().ok()?, to });
    }
    let (piece, place) = text.split_once('@')?;
    let (x, y) = place.split_once(',')?;
    let to = Spot::Table(Pose { x: x.parse().ok()?, y: y.parse().ok()?, turn });
    Some(Move { piece: piece.parse().ok()?, to })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_read_back_as_they_are_written() {
        for (text, to) in [
            ("7@-300,450", Spot::Table(Pose { x: -300, y: 450, turn: 0 })),
            ("7@2147483647,-2147483648r3", Spot::Table(Pose { x: i32::MAX, y: i32::MIN, turn: 3 })),
            ("7t12", Spot::Tray { index: 12, turn: 0 }),
            ("7t0r1", Spot::Tray { index: 0, turn: 1 }),
        ] {
            assert_eq!(Move { piece: 7, to }.to_string(), text);
            assert_eq!(text.parse(), Ok(Move { piece: 7, to }));
        }
    }

    #[test]
    fn anything_else_is_an_error() {
        for text in ["", "7", "7t", "t1", "7t-1", "7@1", "7@1,2,3", "7@1,2r4", "7t1r", "é@1,2"] {
            assert_eq!(text.parse::<Move>(), Err(MoveError(text.to_owned())));
        }
    }
}
