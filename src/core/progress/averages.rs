//! Trimmed averages, as speed-solvers keep them.

use serde::{Deserialize, Serialize};

use super::PastGame;
use crate::play::Game;

/// How many attempts each of the averages covers.
pub const AVERAGES: [usize; 4] = [5, 12, 50, 100];

/// All that the averages need of one attempt. It is saved as a list.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "(u64, u32, bool)", into = "(u64, u32, bool)")]
pub struct Lap {
    pub ms: u64,
    pub moves: u32,
    pub solved: bool,
}

impl Lap {
    pub fn of(past: &PastGame) -> Self {
        Self { ms: past.time.as_millis() as u64, moves: past.moves, solved: past.is_solved() }
    }

    pub fn of_game(game: &Game) -> Self {
        Self { ms: game.time().as_millis() as u64, moves: game.moves(), solved: game.is_won() }
    }

    pub fn time(self) -> Attempt {
        self.attempt(self.ms)
    }

    /// The speed in thousandths of a move a second. `None` if the game was not solved, or took no time.
    pub fn rate(self) -> Option<u64> {
        (u64::from(self.moves) * 1_000_000).checked_div(self.ms).filter(|_| self.solved)
    }

    /// Wraps one of this lap's figures for an average. An unsolved lap gives a DNF.
    pub(super) fn attempt(self, figure: u64) -> Attempt {
        if self.solved { Attempt::Done(figure) } else { Attempt::Dnf }
    }
}

impl From<(u64, u32, bool)> for Lap {
    fn from((ms, moves, solved): (u64, u32, bool)) -> Self {
        Self { ms, moves, solved }
    }
}

impl From<Lap> for (u64, u32, bool) {
    fn from(Lap { ms, moves, solved }: Lap) -> Self {
        (ms, moves, solved)
    }
}

/// An attempt's figure, or a DNF (did not finish), which is worse than any figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Attempt {
    Done(u64),
    Dnf,
}

impl Attempt {
    pub fn figure(self) -> Option<u64> {
        if let Self::Done(figure) = self { Some(figure) } else { None }
    }
}

/// The average of each run of `count` attempts, without the best and the worst twentieth. That drops one attempt at
/// each end of 5 or 12, three of 50 and five of 100. If a DNF remains, the average is a DNF.
pub fn rolling(attempts: &[Attempt], count: usize) -> Vec<Attempt> {
    let trim = count.div_ceil(20);
    let average = |run: &[Attempt]| {
        let mut run = run.to_vec();
        run.sort_unstable();
        let kept = &run[trim..count - trim];
        let sum: Option<u128> = kept.iter().map(|it| it.figure().map(u128::from)).sum();
        sum.map_or(Attempt::Dnf, |sum| Attempt::Done((sum / kept.len() as u128) as u64))
    };
    attempts.windows(count).map(average).collect()
}

/// The average of the last `count` attempts, if there are that many.
pub fn latest(attempts: &[Attempt], count: usize) -> Option<Attempt> {
    rolling(&attempts[attempts.len().checked_sub(count)?..], count).pop()
}

#[cfg(test)]
mod tests {
    use super::Attempt::{Dnf, Done};
    use super::*;

    #[test]
    fn one_dnf_is_dropped_from_five_and_two_are_not() {
        let attempts = [Done(10), Done(20), Dnf, Done(30), Done(70), Dnf, Done(5), Done(8)];
        assert_eq!(rolling(&attempts, 5), [Done(40), Dnf, Dnf, Done(36)]);
        assert_eq!(rolling(&attempts, 12), []);
    }

    #[test]
    fn a_hundred_drop_five_at_each_end() {
        let attempts: Vec<_> = (1..=95).map(|it| Done(it * 2)).chain([Dnf; 6]).collect();
        assert_eq!(rolling(&attempts, 100), [Done(101), Dnf]);
    }
}
