//! Everything a player has: the games, the records and the settings, kept in step with the store.
//!
//! There is always a current game. Its clock runs only while its board is in view.

mod giving_up;
mod inactive;
mod loading;
mod opening;
mod own;
mod state;
#[cfg(test)]
pub(crate) mod tests;
mod unfinished;
mod visibility;

pub use own::GameData;
pub use state::{Now, Session};
