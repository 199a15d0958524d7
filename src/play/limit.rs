//! The limits of a challenge.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::puzzle::sliding::Size;

/// The limits on offer, against the usual one.
const PERCENTS: [u32; 7] = [50, 75, 100, 125, 150, 175, 200];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Limit {
    Seconds(u32),
    Moves(u32),
}

impl Limit {
    /// A limit on moves, at `percent` of what a steady player needs with some to spare.
    pub fn moves(size: Size, percent: u32) -> Self {
        Self::Moves((steady_moves(size) * percent / 100).next_multiple_of(5))
    }

    /// A limit on time, at `percent` of a second for each of those moves.
    pub fn time(size: Size, percent: u32) -> Self {
        Self::Seconds((steady_moves(size) * percent / 100).next_multiple_of(5))
    }

    /// The limit that the player chose, of which this may be a move limit raised to a board's par.
    pub fn chosen(self, size: Size) -> Self {
        let Self::Moves(most) = self else { return self };
        let mut offered = PERCENTS.into_iter().rev().map(|percent| Self::moves(size, percent));
        offered.find(|&it| matches!(it, Self::Moves(moves) if moves <= most)).unwrap_or(self)
    }

    /// This limit on a board of this `par`. A challenge can always be won.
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

/// Each tile travels a distance that grows with the sides, at several moves a cell.
fn steady_moves(size: Size) -> u32 {
    (size.cells() * (size.width() + size.height()) * 3 / 2) as u32
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::puzzle::sliding::solver::lessons;
    use crate::testing::{any_board, seeded};

    proptest! {
        #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

        #[test]
        fn the_taught_method_meets_the_usual_move_limit(board in any_board()) {
            let moves: usize = lessons(&board).iter().map(|lesson| lesson.moves.len()).sum();
            prop_assert!(moves <= steady_moves(board.size()) as usize, "{moves}");
        }
    }
}
