//! A game in progress. Time is always an argument: a `Duration` since any fixed moment.

pub mod camera;
mod clock;
pub mod fingers;
mod game;
pub mod gesture;
mod keys;
mod limit;
pub mod pinch;
mod plan;
mod position;
mod slot;

pub use clock::{Clock, clock_text, exact_text, precise_text};
pub use game::{Game, GameId, Refusal, Step, Terms};
pub use keys::{Keys, Meaning};
pub use limit::Limit;
pub use plan::Plan;
pub use position::{Move, Position};
pub use slot::{Replaced, Slot};
