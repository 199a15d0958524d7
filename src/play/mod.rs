//! A game in progress. Time is always an argument: a `Duration` since any fixed moment.

mod clock;
mod game;
pub mod gesture;
pub mod pinch;
mod slot;

pub use clock::{Clock, clock_text, precise_text};
pub use game::{Game, GameId, Refusal, Step};
pub use slot::{Replaced, Slot};
