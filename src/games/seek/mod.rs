//! Seek, the hidden-object game.

mod paint;
pub mod rules;
#[cfg(feature = "view")]
mod view;
