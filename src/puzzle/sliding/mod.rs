//! The sliding puzzle: tiles 1..n on a W×H board, to be put in reading order with the gap last.

mod board;
mod gap;
mod moves;
pub mod notation;
mod shuffle;
mod size;

pub use board::{Board, BoardError};
pub use gap::Gap;
pub use moves::{Direction, Slide};
pub use shuffle::{GapStart, shuffle};
pub use size::{Cell, Size, SizeError};
