//! Fingers and keys on the tray, as plain arithmetic.

mod carry;
mod grid;
mod hold;
pub mod pick;
#[cfg(test)]
mod tests;

pub use carry::Carried;
pub use grid::{Grid, spot};
pub use hold::{Hold, Release};
