//! Results, and the records that follow from them.

mod key;
mod result;
pub mod stars;
pub mod streak;
mod summary;

pub use key::{GameKind, Key, Scale, Variant};
pub use result::{GameResult, Outcome};
pub use summary::{Beaten, LEVELS, Record, Summary};
