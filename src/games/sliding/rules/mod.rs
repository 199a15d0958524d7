//! The sliding puzzle: tiles 1..n on a W×H board, to be put in reading order with the gap last.

mod board;
pub mod campaign;
mod course;
pub mod daily;
mod drill;
mod gap;
pub mod gentle;
mod given;
mod key;
pub mod ladder;
pub mod limits;
mod moves;
pub mod notation;
mod plan;
mod saved;
mod shuffle;
mod size;
pub mod solver;
pub mod splits;
pub mod stars;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use board::{Board, BoardError};
pub use course::Course;
pub use drill::Drill;
pub use gap::Gap;
pub use given::{GivenBoard, Unplayable};
pub use key::{KIND, SlidingKey, Variant, exact_puzzle};
pub use ladder::Level;
pub use moves::{Direction, Slide};
pub use plan::Plan;
pub use shuffle::{GapStart, shuffle};
pub use size::{Cell, Size, SizeError};
