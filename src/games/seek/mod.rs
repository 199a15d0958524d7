//! Seek, the hidden-object game.

mod paint;
pub mod rules;
pub mod view;

pub use paint::paint;
