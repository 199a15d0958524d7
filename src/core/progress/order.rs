//! The orders in which past games can be listed.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Lap, PastGame};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Order {
    #[default]
    Date,
    Time,
    Moves,
    Rate,
}

impl Order {
    pub const ALL: [Self; 4] = [Self::Date, Self::Time, Self::Moves, Self::Rate];

    /// Sorts `games`, which come oldest first, so that the newest or the best is last. Unless the order is by date,
    /// games that could set no record come first.
    pub fn sorted(self, mut games: Vec<PastGame>) -> Vec<PastGame> {
        let cost = |past: &PastGame| match self {
            Self::Date => 0,
            _ if !past.is_ranked() => u64::MAX,
            Self::Time => Lap::of(past).ms,
            Self::Moves => past.moves.into(),
            Self::Rate => u64::MAX - 1 - Lap::of(past).rate().unwrap_or(0),
        };
        games.sort_by_cached_key(|past| Reverse(cost(past)));
        games
    }
}
