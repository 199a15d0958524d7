//! The sliding puzzle.

#[cfg(feature = "desktop")]
pub mod cli;
mod gesture;
pub mod opening;
pub mod rules;
pub mod view;
