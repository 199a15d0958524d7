//! Seek: a scene packed with things, and prompts that say which of them to find.
//!
//! Positions are grid cells, with rows downwards and columns counted across the whole scene. Times
//! are whole milliseconds on the game clock, so that replaying a log of moves is exact.

mod catalogue;
mod category;
mod footprint;
mod hunt;
mod item;
mod layout;
mod level;
mod moves;
mod prompt;
mod scene;

pub use hunt::{Deal, Hunt};
pub use item::{Item, Name};
pub use level::LEVELS;
pub use moves::{Event, Move};
pub use prompt::Prompt;
pub use scene::{SCREENS, Scene, Thing};
