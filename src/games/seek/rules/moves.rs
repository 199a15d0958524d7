//! Moves, their outcomes, and how they are written.
//!
//! `go` starts the clock, `17` taps thing 17, `?` asks for a hint and `p2` peeks at the third card.
//! The next scene of Endless is its deal in JSON, on a line of its own.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::start::Start;
use super::written::Deal;

/// What a player can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// Starts the clock. It comes before any other move, and only once.
    Begin,
    /// Taps the thing with this index in the scene, or the leaves on it.
    Tap(u16),
    /// Points out a wanted thing. Asking again before it is found is free.
    Hint,
    /// Has the card in this slot give more away.
    Peek(u8),
    /// Goes on from a cleared scene of Endless to this one.
    Next(Arc<Start>),
}

/// What came of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    /// The thing, with any twin, fitted the prompt that was in `slot`, and put `bonus_ms` on the
    /// countdown.
    Found { thing: u16, twin: Option<u16>, slot: usize, points: u32, bonus_ms: u64 },
    /// The thing fitted no prompt on show, and took `lost_ms` off the countdown.
    Wrong { thing: u16, lost_ms: u64 },
    /// The thing is one of a pair, and waits for the other.
    Held { thing: u16 },
    /// The heap of leaves on the thing was brushed aside.
    Brushed { thing: u16 },
    /// The thing was pointed out.
    Hinted { thing: u16 },
    /// The card in `slot` gave more away, and took `lost_ms` off the countdown.
    Peeked { slot: usize, lost_ms: u64 },
}

impl Event {
    /// The thing that it happened to.
    pub fn thing(self) -> Option<u16> {
        match self {
            Self::Found { thing, .. }
            | Self::Wrong { thing, .. }
            | Self::Held { thing }
            | Self::Brushed { thing }
            | Self::Hinted { thing } => Some(thing),
            Self::Peeked { .. } => None,
        }
    }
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
    #[error("the card has nothing more to show, or the time left would not pay for it")]
    NoPeek,
    #[error("only a cleared scene of Endless leads to another")]
    NotCleared,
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
            Self::Peek(slot) => write!(out, "p{slot}"),
            Self::Next(start) => {
                let deal = serde_json::to_string(&Deal::from(&**start)).map_err(|_| fmt::Error)?;
                write!(out, "\n{deal}\n")
            }
        }
    }
}

impl FromStr for Move {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Self, MoveError> {
        let start = |deal: Deal| Start::try_from(deal).ok();
        let read = match text.split_at_checked(1) {
            _ if text == "go" => Some(Self::Begin),
            Some(("?", "")) => Some(Self::Hint),
            Some(("p", slot)) => slot.parse().ok().map(Self::Peek),
            Some(("{", _)) => {
                serde_json::from_str(text).ok().and_then(start).map(Arc::new).map(Self::Next)
            }
            _ => text.parse().ok().map(Self::Tap),
        };
        read.ok_or_else(|| MoveError(text.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_read_back_as_they_are_written() {
        for (text, made) in
            [("go", Move::Begin), ("17", Move::Tap(17)), ("?", Move::Hint), ("p2", Move::Peek(2))]
        {
            assert_eq!(made.to_string(), text);
            assert_eq!(text.parse(), Ok(made));
        }
    }

    #[test]
    fn anything_else_is_an_error() {
        for text in ["", "-1", "65536", "1 2", "??", "Go", "é", "p", "p-1", "{}"] {
            assert_eq!(text.parse::<Move>(), Err(MoveError(text.to_owned())));
        }
    }
}
