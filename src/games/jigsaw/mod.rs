//! The jigsaw.

mod paint;
pub mod rules;
pub mod view;
