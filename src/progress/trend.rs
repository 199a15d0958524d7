//! How a player is getting on at one size.

use chrono::NaiveDate;

use super::Mark;
use super::averages::{Attempt, rolling};
use crate::picture::chart::Chart;

/// Speed, and moves against par, are taken over this many of the latest solves.
const RECENT: usize = 12;

/// Practice and assisted games play no part.
pub struct Trend {
    pub solves: usize,
    /// For single games, then runs of 5, 12 and 100: the count, and the latest and best time in
    /// milliseconds.
    pub averages: [(usize, Option<Attempt>, Option<Attempt>); 4],
    pub moves_a_second: Option<f64>,
    pub against_par: Option<f64>,
    /// When the charts' first and last games ended.
    pub dates: [Option<NaiveDate>; 2],
    /// In milliseconds.
    pub time: Chart,
    /// Moves, or the score where there is one.
    pub effort: Chart,
}

impl Trend {
    /// `marks` are oldest first.
    pub fn of(marks: &[Mark]) -> Self {
        let marks: Vec<&Mark> = marks.iter().filter(|mark| mark.is_attempt()).collect();
        let attempts = |figure: fn(&Mark) -> u64| -> Vec<Attempt> {
            marks
                .iter()
                .map(
                    |mark| {
                        if mark.is_solved() { Attempt::Done(figure(mark)) } else { Attempt::Dnf }
                    },
                )
                .collect()
        };
        let times = attempts(|mark| mark.time.as_millis() as u64);
        let average = |count: usize| {
            let all = if count == 1 { times.clone() } else { rolling(&times, count) };
            (count, all.last().copied(), all.into_iter().min())
        };
        let solves = || marks.iter().rev().filter(|mark| mark.is_solved());
        let moves_per = |divisor: fn(&Mark) -> Option<f64>| {
            let known = solves().filter(|mark| mark.key.size().is_some()).take(RECENT);
            let pairs = known.filter_map(|mark| Some((f64::from(mark.moves), divisor(mark)?)));
            let (moves, sum) =
                pairs.fold((0.0, 0.0), |sums, pair| (sums.0 + pair.0, sums.1 + pair.1));
            (sum > 0.0).then(|| moves / sum)
        };
        let scored = marks.iter().any(|mark| mark.score.is_some());
        Self {
            solves: solves().count(),
            averages: [1, 5, 12, 100].map(average),
            moves_a_second: moves_per(|mark| Some(mark.time.as_secs_f64())),
            against_par: moves_per(|mark| mark.par.map(f64::from)),
            dates: [marks.first(), marks.last()].map(|mark| Some(mark?.ended.date_naive())),
            time: chart(&times, u64::min),
            effort: chart(
                &attempts(|mark| mark.score.unwrap_or(mark.moves).into()),
                if scored { u64::max } else { u64::min },
            ),
        }
    }
}

fn chart(attempts: &[Attempt], better: fn(u64, u64) -> u64) -> Chart {
    let games: Vec<Option<u64>> = attempts.iter().map(|attempt| attempt.figure()).collect();
    let best = games.iter().scan(None, |best: &mut Option<u64>, &game| {
        *best = best.iter().copied().chain(game).reduce(better);
        Some(*best)
    });
    let averages = rolling(attempts, 12).into_iter().map(Attempt::figure);
    let average = std::iter::repeat_n(None, 11).chain(averages).take(games.len()).collect();
    Chart { best: best.collect(), average, games }
}
