//! The jigsaw.

mod paint;
mod poster;
mod previews;
pub mod rules;
pub mod view;

pub use poster::poster;
pub use previews::{cut_lines, miniature};
