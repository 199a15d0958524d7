//! Merging a backup in: the union of what is here and what it holds, less what was deleted here.
//!
//! Each step only adds, so after a crash at any point nothing is lost, and importing again finishes.

mod games;
mod import;
mod rest;
mod steps;

pub use import::{Added, Counts, Import};
pub use steps::merge;
