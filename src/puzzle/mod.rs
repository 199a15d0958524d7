//! The rules of the games. Nothing here knows of Slint, files, the clock or a global RNG.

mod dice;
pub mod jigsaw;
pub mod seek;
pub mod sliding;

pub use dice::Dice;
