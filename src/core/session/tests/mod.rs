//! The session and the store together, with a game that is no more than they need.

mod device;
mod heap;
mod losses;
mod playing;
mod union;
