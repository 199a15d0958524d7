//! The sliding puzzle.

#[cfg(feature = "desktop")]
pub mod cli;
mod gesture;
mod miniature;
pub mod opening;
pub mod rules;
pub mod view;

pub use miniature::miniature;
