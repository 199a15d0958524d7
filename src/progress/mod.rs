//! Results, and the records that follow from them.

mod averages;
mod key;
mod mark;
mod result;
pub mod stars;
pub mod streak;
mod summary;
mod trend;

pub use averages::Attempt;
pub use key::{GameKind, Key, Scale, Variant};
pub use mark::Mark;
pub use result::{GameResult, Outcome};
pub use summary::{Beaten, LEVELS, Record, Summary};
pub use trend::Trend;
