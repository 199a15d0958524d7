//! Results, and the records that follow from them.

mod key;
mod result;
mod summary;

pub use key::{Key, Variant};
pub use result::{GameResult, Outcome};
pub use summary::{Beaten, LEVELS, Record, Summary};
