//! The jigsaw: interlocking pieces, to be carried from a tray to their places in a frame.
//!
//! Pieces are numbered in reading order. Positions are whole table units, with y downwards and the
//! frame's top left corner at the origin, so that replaying a log of moves is exact.

mod cut;
mod grid;
mod moves;
mod polygon;
mod pose;
mod table;
#[cfg(test)]
mod testing;

pub use cut::Cut;
pub use grid::{Grid, PIECES, PRESETS, UNIT};
pub use moves::{Landing, Move, Refusal, Spot};
pub use pose::Pose;
pub use table::{Deal, DealError, Table};
