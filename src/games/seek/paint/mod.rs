//! Painting a scene, its things and its places, as plain pixels.

mod art;
mod backdrop;
mod beam;
mod leaves;
mod named;
mod rim;
mod scene;
mod sprite;

pub use beam::NIGHT;
pub use named::{outline_of, paint, picture_of, sketch_of};
pub use scene::{SceneLook, Scenery};
pub use sprite::Sprites;
