//! Results, and the records that follow from them.

mod averages;
mod past_game;
mod recent;
mod recount;
mod result;
pub mod streak;
mod summary;
mod trend;

pub use averages::Attempt;
pub use past_game::PastGame;
pub use recent::RecentSolves;
pub use recount::{Counted, Recount, Remnant};
pub use result::{GameResult, Outcome, ResultId};
pub use summary::{Beaten, Record, Summary};
pub use trend::Trend;
