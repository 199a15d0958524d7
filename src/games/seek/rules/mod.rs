//! Seek: a scene packed with things, and prompts that say which of them to find.
//!
//! Positions are grid cells, with rows downwards and columns counted across the whole scene. Times
//! are whole milliseconds on the game clock, so that replaying a log of moves is exact.

mod catalogue;
mod chapter;
mod deal;
mod footprint;
mod item;
mod layout;
mod mode;
mod moves;
mod plan;
mod prompt;
mod riddle;
mod round;
mod saved;
mod scene;
mod start;
mod written;

pub use chapter::{Chapter, LEVELS, Twist};
pub use item::Item;
pub use mode::{SeekMode, SeekPuzzle, Settings, Variant};
pub use moves::{Event, Move};
pub use prompt::Subject;
pub use round::{Round, SLOTS};
pub use scene::Thing;
