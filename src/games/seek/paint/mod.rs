//! Painting a scene and its things, as plain pixels.

mod scene;
mod sprite;

pub use scene::{SceneLook, Scenery};
pub use sprite::Sprites;
