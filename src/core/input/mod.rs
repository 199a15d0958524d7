//! Fingers, keys and cameras, as plain arithmetic. Distances are logical pixels.

mod camera;
mod fingers;
mod geometry;
mod keys;
mod momentum;
mod pinch;
mod sample;
mod taps;

pub use camera::Camera;
pub use fingers::{Act, Fingers, Glide};
pub use geometry::{Bounds, Point, SLOP};
pub use keys::{Keys, Meaning};
pub use momentum::{Fling, Trail};
pub use pinch::Pinch;
pub use sample::{MOUSE, Phase, RESTING, Sample};
pub use taps::{Tap, Taps};
