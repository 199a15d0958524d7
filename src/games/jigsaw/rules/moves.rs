//! Moves, their outcomes, and how they are written.
//!
//! `7@-300,450` lays piece 7 on the table with that pose. `7t12` puts it in the box at index 12,
//! and `7t2:12` in holding tray 2. Each ends in `r1`, `r2` or `r3` if the piece is turned. Those of
//! one move are joined by `+`.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::Pose;

/// The box, in which every piece starts, is tray 0. The holding trays follow.
pub const TRAYS: usize = 4;

/// Where a piece is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Tray { tray: u8, index: u16, turn: u8 },
    Table(Pose),
}

/// A piece let go somewhere, with all that is joined to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Put {
    pub piece: u16,
    pub to: Spot,
}

/// What one undo takes back. Sorting and spreading are spelled out piece by piece too, so that a
/// save outlives any change to how they choose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move(pub Arc<[Put]>);

/// What came of a move. Later ones count for more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Landing {
    /// Nothing snapped.
    Loose,
    /// A group met a neighbour away from the frame.
    Joined,
    /// A group is home.
    Placed,
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the puzzle has no such piece or tray")]
    Unknown,
    #[error("the piece is already in its place")]
    Locked,
    #[error("joined pieces do not fit in a tray")]
    Joined,
    #[error("the piece cannot be turned that way")]
    Turned,
    #[error("a move takes up at least one piece, and none twice")]
    Muddled,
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

impl FromIterator<Put> for Move {
    fn from_iter<T: IntoIterator<Item = Put>>(puts: T) -> Self {
        Self(puts.into_iter().collect())
    }
}

impl From<Put> for Move {
    fn from(put: Put) -> Self {
        Self([put].into())
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (count, &Put { piece, to }) in self.0.iter().enumerate() {
            out.write_str(if count > 0 { "+" } else { "" })?;
            match to {
                Spot::Tray { tray: 0, index, .. } => write!(out, "{piece}t{index}")?,
                Spot::Tray { tray, index, .. } => write!(out, "{piece}t{tray}:{index}")?,
                Spot::Table(Pose { x, y, .. }) => write!(out, "{piece}@{x},{y}")?,
            }
            if to.turn() > 0 {
                write!(out, "r{}", to.turn())?;
            }
        }
        Ok(())
    }
}

impl FromStr for Move {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Self, MoveError> {
        text.split('+').map(parse).collect::<Option<_>>().ok_or_else(|| MoveError(text.to_owned()))
    }
}

fn parse(text: &str) -> Option<Put> {
    let (text, turn) = text.split_once('r').unwrap_or((text, "0"));
    let turn = turn.parse().ok().filter(|&turn| turn < 4)?;
    if let Some((piece, place)) = text.split_once('t') {
        let (tray, index) = place.split_once(':').unwrap_or(("0", place));
        let to = Spot::Tray { tray: tray.parse().ok()?, index: index.parse().ok()?, turn };
        return Some(Put { piece: piece.parse().ok()?, to });
    }
    let (piece, place) = text.split_once('@')?;
    let (x, y) = place.split_once(',')?;
    let to = Spot::Table(Pose { x: x.parse().ok()?, y: y.parse().ok()?, turn });
    Some(Put { piece: piece.parse().ok()?, to })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_read_back_as_they_are_written() {
        let all = [
            ("7@-300,450", Spot::Table(Pose { x: -300, y: 450, turn: 0 })),
            ("7@2147483647,-2147483648r3", Spot::Table(Pose { x: i32::MAX, y: i32::MIN, turn: 3 })),
            ("7t12", Spot::Tray { tray: 0, index: 12, turn: 0 }),
            ("7t0r1", Spot::Tray { tray: 0, index: 0, turn: 1 }),
            ("7t2:5r1", Spot::Tray { tray: 2, index: 5, turn: 1 }),
        ];
        for some in (1..=all.len()).flat_map(|length| all.windows(length)) {
            let text = some.iter().map(|it| it.0).collect::<Vec<_>>().join("+");
            let made: Move = some.iter().map(|&(_, to)| Put { piece: 7, to }).collect();
            assert_eq!((made.to_string(), text.parse()), (text, Ok(made)));
        }
    }

    #[test]
    fn anything_else_is_an_error() {
        let single = ["", "7", "7t", "t1", "7t-1", "7@1", "7@1,2,3", "7@1,2r4", "7t1r", "é@1,2"];
        for text in single.into_iter().chain(["7t:1", "7t1:2:3", "7t1+", "+7t1", "7t1++8t1"]) {
            assert_eq!(text.parse::<Move>(), Err(MoveError(text.to_owned())));
        }
    }
}
