//! The sliding puzzle: tiles 1..n on a W×H board, to be put in reading order with the gap last.

mod board;
pub mod campaign;
mod course;
pub mod daily;
mod gap;
pub mod gentle;
mod moves;
pub mod notation;
mod shuffle;
mod size;
pub mod solver;

pub use board::{Board, BoardError};
pub use course::Course;
pub use gap::Gap;
pub use moves::{Direction, Slide};
pub use shuffle::{GapStart, shuffle};
pub use size::{Cell, Size, SizeError};
