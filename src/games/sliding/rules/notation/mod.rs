//! Boards, sizes and moves as text.

mod board;
mod cells;
mod dressing;
mod error;
mod moves;
mod several;
mod size;
#[cfg(test)]
mod tests;
mod text;

use error::Excerpt;
pub use error::{MAX_TEXT, ParseError};
pub use moves::{parse_slides, scrambled, write_moves, write_slides};
pub use several::read_one;
#[cfg(any(feature = "desktop", test))]
pub use several::{Parsed, Reader, read_all};
use text::number;

use crate::play::plain;
