//! The session and the store together, with a game that is no more than they need.

mod device;
pub mod heap;
mod losses;
mod playing;
mod union;
