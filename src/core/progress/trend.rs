//! The statistics of one mode over its whole history: averages, charts and sessions.

use chrono::{DateTime, FixedOffset};
use serde::{Deserialize, Serialize};

use super::averages::{AVERAGES, Attempt, Lap, rolling};
use super::usual::{USUAL_SOLVES, usual};
use super::{PastGame, SpeedSession};
use crate::picture::chart::{Chart, Dot};

/// A chart of at least this many days plots the usual figure once a day, or less often to stay within `MOST_POINTS`.
const FEW_DAYS: i64 = 3;
const MOST_POINTS: i64 = 50;

/// Practice games and solves with help play no part.
#[derive(Serialize, Deserialize)]
pub struct Trend {
    pub solves: usize,
    /// A row for single games and then for each average: how many games it covers, its latest time and its best time.
    /// Times are in milliseconds.
    pub averages: Vec<(usize, Option<Attempt>, Option<Attempt>)>,
    /// Moves divided by par, over the solves that make the usual time.
    pub against_par: Option<f64>,
    pub sessions: Vec<SpeedSession>,
    /// When the charts' first and last solves ended.
    pub ends: Option<[DateTime<FixedOffset>; 2]>,
    /// In milliseconds.
    pub time: Chart,
    /// Moves, or the score where there is one.
    pub effort: Chart,
}

impl Trend {
    /// `past` must be oldest first.
    pub fn of(past: &[PastGame]) -> Self {
        let attempts: Vec<_> = past.iter().filter(|game| game.is_attempt()).collect();
        let mut solves: Vec<_> = attempts.iter().copied().filter(|game| game.is_solved()).collect();
        solves.sort_by_key(|game| game.ended);
        let times: Vec<_> = attempts.iter().map(|game| Lap::of(game).time()).collect();
        let ends = |count, all: &[Attempt]| (count, all.last().copied(), all.iter().copied().min());
        let averages = AVERAGES.map(|count| ends(count, &rolling(&times, count)));
        let rated = solves
            .iter()
            .rev()
            .take(*USUAL_SOLVES.end())
            .filter_map(|game| Some((game.moves, game.par?)));
        let (moves, pars) = rated.fold((0.0, 0.0), |(moves, pars), game| {
            (moves + f64::from(game.0), pars + f64::from(game.1))
        });
        let better =
            if solves.iter().any(|game| game.score.is_some()) { u64::max } else { u64::min };
        Self {
            solves: solves.len(),
            averages: [ends(1, &times)].into_iter().chain(averages).collect(),
            against_par: (pars > 0.0).then(|| moves / pars),
            sessions: SpeedSession::all(&attempts),
            ends: solves.first().zip(solves.last()).map(|(first, last)| [first.ended, last.ended]),
            time: chart(&solves, |game| game.time.as_millis() as u64, u64::min),
            effort: chart(&solves, |game| game.score.unwrap_or(game.moves).into(), better),
        }
    }
}

fn chart(solves: &[&PastGame], figure: fn(&PastGame) -> u64, better: fn(u64, u64) -> u64) -> Chart {
    let (Some(first), Some(last)) = (solves.first(), solves.last()) else {
        return Chart::default();
    };
    let (span, mut chart) = (last.ended - first.ended, Chart::default());
    let period = |game: &PastGame| {
        (game.ended.date_naive() - first.ended.date_naive()).num_days()
            / (1 + span.num_days() / MOST_POINTS)
    };
    let figures: Vec<_> = solves.iter().map(|game| figure(game)).collect();
    for (index, game) in solves.iter().enumerate() {
        let since = (game.ended - first.ended).as_seconds_f32();
        let dot = |value| Dot {
            along: if span.is_zero() { 0.5 } else { since / span.as_seconds_f32() },
            value,
        };
        let best =
            chart.best.last().map_or(figures[index], |best| better(best.value, figures[index]));
        if index + 1 == solves.len()
            || chart.best.last().is_none_or(|standing| standing.value != best)
        {
            chart.best.push(dot(best));
        }
        let ends_period = solves.get(index + 1).is_none_or(|next| period(next) != period(game));
        if ends_period || span.num_days() < FEW_DAYS {
            chart.usual.extend(usual(&figures[..=index]).map(dot));
        }
        chart.games.push(dot(figures[index]));
    }
    chart
}
