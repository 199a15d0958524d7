//! Seek.

mod endless;
pub mod hands;
mod looking;
mod rounds;
mod story;
mod twists;
