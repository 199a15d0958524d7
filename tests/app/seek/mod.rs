//! Seek.

mod endless;
mod hands;
mod looking;
mod rounds;
mod story;
mod twists;
