//! The sliding puzzle: tiles 1..n on a W×H board, to be put in the order of a goal.

mod board;
pub mod campaign;
pub mod daily;
mod drill;
mod exercise;
mod gap;
pub mod gentle;
mod ghost;
mod given;
mod goal;
pub mod ladder;
pub mod limits;
mod mode;
mod moves;
pub mod notation;
pub mod path;
mod plan;
pub mod rank;
pub mod review;
mod saved;
mod sequence;
mod series;
mod settings;
mod shuffle;
mod size;
pub mod solver;
pub mod splits;
mod stage;
pub mod stall;
pub mod stars;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod variant;

pub use board::{Board, BoardError};
pub use drill::Drill;
pub use exercise::{Exercise, Round};
pub use gap::Gap;
pub use ghost::Ghost;
pub use given::{GivenBoard, Unplayable};
pub use goal::Goal;
pub use ladder::Level;
pub use mode::{SlidingMode, SlidingPuzzle, exact_puzzle};
pub use moves::{Direction, Slide};
pub use plan::Plan;
pub use sequence::BoardSequence;
pub use series::{Options, SeriesDone};
pub use settings::{Colouring, Settings, TileSet};
pub use shuffle::{GapStart, shuffle, shuffle_for};
pub use size::{Cell, Size, SizeError};
pub use stage::{Edge, Remainder, Stage};
pub use variant::Variant;
