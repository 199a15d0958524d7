//! The jigsaw: interlocking pieces, to be carried from a tray to their places in a frame.
//!
//! Pieces are numbered in reading order. Positions are whole table units, with y downwards and the
//! frame's top left corner at the origin, so that replaying a log of moves is exact.

mod cut;
mod grid;
mod mode;
mod moves;
mod polygon;
mod pose;
mod saved;
mod settings;
mod table;
#[cfg(test)]
mod testing;
mod written;

pub use cut::{Cut, Side};
pub use grid::{Grid, PIECES, UNIT};
pub use mode::{JigsawMode, JigsawPuzzle};
pub use moves::{Landing, Move, Put, Refusal, Spot, TRAYS};
pub use pose::Pose;
pub use settings::{Options, Settings, TableColour, View};
pub use table::Table;
pub use written::{Deal, DealError};
