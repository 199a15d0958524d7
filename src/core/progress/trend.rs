//! How a player is getting on at one size.

use chrono::NaiveDate;

use super::PastGame;
use super::averages::{Attempt, rolling};
use crate::picture::chart::Chart;

/// Speed, and moves against par, are taken over this many of the latest solves.
pub(super) const RECENT: usize = 12;

/// Practice games and solves with help play no part.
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
    /// `past` are oldest first.
    pub fn of(past: &[PastGame]) -> Self {
        let past: Vec<&PastGame> = past.iter().filter(|game| game.is_attempt()).collect();
        let attempt = |game: &PastGame, figure| match game.is_solved() {
            true => Attempt::Done(figure),
            false => Attempt::Dnf,
        };
        let attempts = |figure: fn(&PastGame) -> u64| -> Vec<Attempt> {
            past.iter().map(|&game| attempt(game, figure(game))).collect()
        };
        let times = attempts(|game| game.time.as_millis() as u64);
        let efforts = attempts(|game| game.score.unwrap_or(game.moves).into());
        let dozens = rolling(&times, 12);
        let ends = |count, all: &[Attempt]| (count, all.last().copied(), all.iter().copied().min());
        let average = |count| ends(count, &rolling(&times, count));
        let solves = || past.iter().rev().filter(|game| game.is_solved());
        let moves_per = |divisor: fn(&PastGame) -> Option<f64>| {
            let known = solves().filter(|game| game.mode.kind().rated_by_moves).take(RECENT);
            let pairs = known.filter_map(|game| Some((f64::from(game.moves), divisor(game)?)));
            let (moves, sum) =
                pairs.fold((0.0, 0.0), |sums, pair| (sums.0 + pair.0, sums.1 + pair.1));
            (sum > 0.0).then(|| moves / sum)
        };
        let better = if past.iter().any(|it| it.score.is_some()) { u64::max } else { u64::min };
        Self {
            solves: solves().count(),
            averages: [ends(1, &times), average(5), ends(12, &dozens), average(100)],
            moves_a_second: moves_per(|game| Some(game.time.as_secs_f64())),
            against_par: moves_per(|game| game.par.map(f64::from)),
            dates: [past.first(), past.last()].map(|game| Some(game?.ended.date_naive())),
            time: chart(&times, &dozens, u64::min),
            effort: chart(&efforts, &rolling(&efforts, 12), better),
        }
    }
}

fn chart(attempts: &[Attempt], dozens: &[Attempt], better: fn(u64, u64) -> u64) -> Chart {
    let games: Vec<Option<u64>> = attempts.iter().map(|attempt| attempt.figure()).collect();
    let best = games.iter().scan(None, |best: &mut Option<u64>, &game| {
        *best = best.iter().copied().chain(game).reduce(better);
        Some(*best)
    });
    let averages = dozens.iter().map(|average| average.figure());
    let average = std::iter::repeat_n(None, 11).chain(averages).take(games.len()).collect();
    Chart { best: best.collect(), average, games }
}
