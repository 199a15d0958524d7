//! Boards, sizes and moves as text.

mod board;
mod cells;
mod decoration;
mod error;
mod moves;
mod scramble;
mod several;
mod size;
mod solution;
#[cfg(test)]
mod tests;

pub use error::ParseError;
pub use moves::{parse_slides, write_moves, write_slides};
pub use several::{Parsed, Reader, read_all, read_one};
pub use solution::{Pasted, Unsolved, read_moves, read_pasted};
