//! Tests of the session and the store together, with a minimal game.

mod device;
pub mod heap;
mod losses;
mod playing;
mod union;
