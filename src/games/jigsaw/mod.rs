//! The jigsaw.

mod paint;
mod poster;
pub mod rules;
pub mod view;

pub use poster::poster;
