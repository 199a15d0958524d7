//! Seek: a scene packed with things, and prompts that say which of them to find.
//!
//! Positions are grid cells, with rows downwards and columns counted across the whole scene. Times
//! are whole milliseconds on the game clock, so that replaying a log of moves is exact.

mod catalogue;
mod category;
mod footprint;
mod item;
mod key;
mod layout;
mod level;
mod moves;
mod name;
mod prompt;
mod round;
mod saved;
mod scene;

pub use item::Item;
pub use key::{KIND, SeekKey};
pub use level::LEVELS;
pub use moves::{Event, Move};
pub use name::Name;
pub use prompt::Prompt;
pub use round::{Deal, Round};
pub use scene::{SCREENS, Scene, Thing};
