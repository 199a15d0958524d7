//! The jigsaw.

mod paint;
pub mod rules;
#[cfg(feature = "view")]
mod view;
