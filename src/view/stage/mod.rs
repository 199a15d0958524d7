//! The window onto a world larger than the screen, for any game that paints one.

mod game;
mod patches;
mod scroll;
mod state;

pub use game::{StageGame, connect, thumbnail_of};
pub use scroll::Scroll;
pub use state::Stage;
