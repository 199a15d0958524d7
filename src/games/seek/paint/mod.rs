//! Painting a scene and its things, as plain pixels.

mod poster;
mod scene;
mod sprite;

pub use poster::poster;
pub use scene::{SceneLook, Scenery};
pub use sprite::Sprites;
