//! The window onto a world larger than the screen, for any game that paints one.

mod game;
mod patches;
mod scroll;
mod state;
mod thumbnail;

pub use game::{StageGame, WHEEL_OCTAVE, connect};
pub use patches::{Delivery, Order};
pub use scroll::Scroll;
pub use state::Stage;
pub use thumbnail::Thumbnail;
