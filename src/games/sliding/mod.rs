//! The sliding puzzle.

#[cfg(feature = "cli")]
pub mod cli;
mod gesture;
mod miniature;
pub mod opening;
pub mod rules;
#[cfg(feature = "view")]
mod view;
