//! The limits of a challenge.

use std::time::Duration;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Limit {
    Seconds(u32),
    Moves(u32),
}

impl Limit {
    /// Raises a limit on moves to at least `par`, so that a challenge can always be won.
    pub fn raised(self, par: Option<u32>) -> Self {
        match (self, par) {
            (Self::Moves(most), Some(par)) => Self::Moves(most.max(par)),
            _ => self,
        }
    }

    pub fn duration(self) -> Option<Duration> {
        match self {
            Self::Seconds(seconds) => Some(Duration::from_secs(seconds.into())),
            Self::Moves(_) => None,
        }
    }
}
