//! Results, and the records that follow from them.

mod averages;
mod form;
mod order;
mod past_game;
mod recount;
mod result;
mod speed_session;
pub mod streak;
mod summary;
#[cfg(test)]
mod tests;
mod trend;
mod usual;

pub use averages::{AVERAGES, Attempt, Lap, latest as latest_average};
pub use form::{Earlier, Form};
pub use order::Order;
pub use past_game::PastGame;
pub use recount::{Counted, Recount, Remnant};
pub use result::{GameResult, Outcome, ResultId};
pub use speed_session::SpeedSession;
pub use summary::{Beaten, Record, Summary};
pub use trend::Trend;
pub use usual::{USUAL_SOLVES, usual_as_shown, usual_text};
