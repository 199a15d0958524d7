//! Moves, their outcomes, and how they are written.
//!
//! `go` starts the clock, `17` taps thing 17, and `?` asks for a hint.

use std::fmt;
use std::str::FromStr;

/// What a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Starts the clock. It comes before any other move, and only once.
    Begin,
    /// Taps the thing with this index in the scene.
    Tap(u16),
    /// Points out a wanted thing. Asking again before it is found is free.
    Hint,
}

/// What came of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The thing fitted the prompt that was in `slot`, and put `bonus_ms` on the countdown.
    Found { thing: u16, slot: usize, points: u32, bonus_ms: u64 },
    /// The thing fitted no prompt on show, and took `lost_ms` off the countdown.
    Wrong { thing: u16, lost_ms: u64 },
    /// The thing was pointed out.
    Hinted { thing: u16 },
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the round has not begun")]
    NotBegun,
    #[error("the round has already begun")]
    Begun,
    #[error("the round is over")]
    Over,
    #[error("the scene has no such thing")]
    Unknown,
    #[error("the thing has already been found")]
    Found,
    #[error("no hints are left")]
    NoHints,
}

/// Text that is no move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a Seek move such as go, 17 or ?")]
pub struct MoveError(String);

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Begin => out.write_str("go"),
            Self::Tap(thing) => write!(out, "{thing}"),
            Self::Hint => out.write_str("?"),
        }
    }
}

impl FromStr for Move {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Self, MoveError> {
        match text {
            "go" => Ok(Self::Begin),
            "?" => Ok(Self::Hint),
            _ => text.parse().map(Self::Tap).map_err(|_| MoveError(text.to_owned())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_read_back_as_they_are_written() {
        for (text, made) in [("go", Move::Begin), ("17", Move::Tap(17)), ("?", Move::Hint)] {
            assert_eq!(made.to_string(), text);
            assert_eq!(text.parse(), Ok(made));
        }
    }

    #[test]
    fn anything_else_is_an_error() {
        for text in ["", "-1", "65536", "1 2", "??", "Go", "é"] {
            assert_eq!(text.parse::<Move>(), Err(MoveError(text.to_owned())));
        }
    }
}
