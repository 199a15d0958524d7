//! What the readers of boards share, whatever the game.

mod excerpt;
mod formatting;
mod report;

pub use excerpt::Excerpt;
pub use formatting::*;
pub use report::{Report, after_time, is_solution, within_limit};
