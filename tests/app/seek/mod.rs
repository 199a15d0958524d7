//! Seek.

mod endless;
mod hands;
mod rounds;
mod story;
mod twists;
