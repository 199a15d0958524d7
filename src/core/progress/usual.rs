//! The usual time: a median, which one lucky board or one interruption hardly moves.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::play::{clock_text, precise_text};

/// A usual time needs at least the lower number of solves, and covers at most the higher number.
pub const USUAL_SOLVES: RangeInclusive<usize> = 3..=12;

/// The median of the last of `solves`, if there are enough.
pub fn usual(solves: &[u64]) -> Option<u64> {
    let mut last = solves[solves.len().saturating_sub(*USUAL_SOLVES.end())..].to_vec();
    last.sort_unstable();
    USUAL_SOLVES
        .contains(&last.len())
        .then(|| last[(last.len() - 1) / 2].midpoint(last[last.len() / 2]))
}

/// A usual time is shown in whole seconds from this many milliseconds up, and in hundredths below.
const WHOLE_FROM: u64 = 20_000;

/// `ms` without the digits that are not shown.
pub fn usual_as_shown(ms: u64) -> u64 {
    ms - ms % if ms < WHOLE_FROM { 10 } else { 1000 }
}

pub fn usual_text(ms: u64) -> String {
    let write = if ms < WHOLE_FROM { precise_text } else { clock_text };
    write(Duration::from_millis(ms))
}
