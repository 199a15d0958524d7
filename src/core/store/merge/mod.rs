//! Merges a backup in. The outcome is the union of this folder and the backup, without what was deleted here.
//!
//! Each step only adds, so a crash at any point loses nothing, and importing again finishes the merge.

mod games;
mod import;
mod rest;
mod steps;

pub use import::{Added, Counts, Import};
pub use steps::merge;
