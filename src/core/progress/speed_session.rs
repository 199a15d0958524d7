//! A speed-solver's sessions: the attempts at one mode with no long break between them.

use chrono::{DateTime, FixedOffset};
use serde::{Deserialize, Serialize};

use super::PastGame;
use super::averages::{AVERAGES, Attempt, Lap, latest};

const BREAK_MS: i64 = 60 * 60 * 1000;

/// Whether the gap between one game's end and the next game's beginning is long enough to start a new session.
pub(super) fn is_break(ended_ms: i64, begun_ms: i64) -> bool {
    begun_ms.saturating_sub(ended_ms) > BREAK_MS
}

/// The mean and the best of the solves, and then the latest of each of [`AVERAGES`].
pub type Figures = [Option<Attempt>; 2 + AVERAGES.len()];

#[derive(Serialize, Deserialize)]
pub struct SpeedSession {
    /// When the session's first game ended.
    pub date: DateTime<FixedOffset>,
    pub attempts: usize,
    pub solves: usize,
    /// In milliseconds.
    pub time: Figures,
    /// In tenths of a move.
    pub moves: Figures,
    /// In thousandths of a move a second.
    pub rate: Figures,
}

impl SpeedSession {
    /// Splits `attempts` into sessions. Both lists are oldest first.
    pub fn all(attempts: &[&PastGame]) -> Vec<Self> {
        let goes_on = |last: &&PastGame, next: &&PastGame| {
            !next.stamp.opens_session && !is_break(last.ended.timestamp_millis(), next.begun_ms())
        };
        attempts.chunk_by(goes_on).map(Self::of).collect()
    }

    fn of(attempts: &[&PastGame]) -> Self {
        let laps: Vec<_> = attempts.iter().map(|past| Lap::of(past)).collect();
        // A higher rate is better, but `figures` takes lower as better. The rates are therefore
        // inverted, and inverted back.
        let turned = |rate| u64::MAX - rate;
        let turned_back =
            |figure: Attempt| figure.figure().map(turned).map_or(Attempt::Dnf, Attempt::Done);
        Self {
            date: attempts[0].ended,
            attempts: laps.len(),
            solves: laps.iter().filter(|lap| lap.solved).count(),
            time: figures(&laps, |lap| lap.ms),
            moves: figures(&laps, |lap| u64::from(lap.moves) * 10),
            rate: figures(&laps, |lap| turned(lap.rate().unwrap_or(0)))
                .map(|figure| figure.map(turned_back)),
        }
    }
}

fn figures(laps: &[Lap], figure: impl Fn(Lap) -> u64) -> Figures {
    let attempts: Vec<_> = laps.iter().map(|&lap| lap.attempt(figure(lap))).collect();
    let solves: Vec<_> = attempts.iter().filter_map(|attempt| attempt.figure()).collect();
    let mean = solves
        .iter()
        .map(|&figure| u128::from(figure))
        .sum::<u128>()
        .checked_div(solves.len() as u128);
    std::array::from_fn(|row| match row {
        0 => mean.map(|mean| Attempt::Done(mean as u64)),
        1 => solves.iter().copied().min().map(Attempt::Done),
        _ => latest(&attempts, AVERAGES[row - 2]),
    })
}
