//! How a player has been doing at one mode. A form stays small however many games were played, so that neither a win
//! nor an overview has to read the history.

use std::collections::BTreeMap;

use chrono::{DateTime, Datelike, Days, FixedOffset, NaiveDate};
use serde::{Deserialize, Serialize};

use super::PastGame;
use super::averages::{AVERAGES, Attempt, Lap, latest};
use super::speed_session::is_break;
use super::summary::lower;
use super::usual::{USUAL_SOLVES, usual};

/// The usual time is kept for each of this many recent days. For older days, one time a month is kept.
const DAYS_KEPT: u64 = 35;
/// Each pair is (days, per cent). The usual time has changed if it differs by more than that percentage from the usual
/// time that many days before. A week's times scatter more than a month's.
const WEEK: (u64, u64) = (7, 10);
const MONTH: (u64, u64) = (30, 5);

/// Times are in milliseconds, and lists are oldest first. Practice and solves with help play no part.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Form {
    pub attempts: u32,
    pub solves: u32,
    /// The last attempts, as many as the longest average needs.
    pub laps: Vec<Lap>,
    /// The times of the last solves and of the first solves, as many of each as a usual time needs.
    recent: Vec<u64>,
    first: Vec<u64>,
    /// The usual time at the end of a day.
    days: BTreeMap<NaiveDate, u64>,
    pub best_usual: Option<u64>,
    /// The best of each of [`AVERAGES`].
    best_averages: [Option<u64>; AVERAGES.len()],
    /// When the last attempt ended, in milliseconds since 1970, and how many attempts its session has.
    pub ended_ms: i64,
    session_length: u32,
}

/// An earlier usual time that differs from today's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Earlier {
    pub usual: u64,
    /// `None` for the usual time of the first solves.
    pub day: Option<NaiveDate>,
}

impl Form {
    /// Adds an attempt. For each of [`AVERAGES`], returns the new average if it is the best so far.
    pub(super) fn add(&mut self, past: &PastGame) -> [Option<u64>; AVERAGES.len()] {
        let opens = past.stamp.opens_session || is_break(self.ended_ms, past.begun_ms());
        self.session_length = if opens { 1 } else { self.session_length.saturating_add(1) };
        (self.attempts, self.ended_ms) =
            (self.attempts.saturating_add(1), past.ended.timestamp_millis());
        push(&mut self.laps, Lap::of(past), AVERAGES[AVERAGES.len() - 1]);
        if past.is_solved() {
            self.add_solve(past);
        }
        let times: Vec<_> = self.laps.iter().map(|lap| lap.time()).collect();
        std::array::from_fn(|index| {
            let average = latest(&times, AVERAGES[index]).and_then(Attempt::figure)?;
            lower(&mut self.best_averages[index], average).then_some(average)
        })
    }

    fn add_solve(&mut self, past: &PastGame) {
        let (time, most) = (past.time.as_millis() as u64, *USUAL_SOLVES.end());
        self.solves = self.solves.saturating_add(1);
        push(&mut self.recent, time, most);
        self.first.extend((self.first.len() < most).then_some(time));
        // An import can put another device's slower solves between these, so each result is stamped with the best usual
        // time that it reached.
        self.best_usual =
            [self.best_usual, self.usual(), past.stamp.usual_ms].into_iter().flatten().min();
        let ended = past.ended.date_naive();
        let day = self.days.last_key_value().map_or(ended, |(&last, _)| last.max(ended));
        if self.usual().is_some_and(|usual| self.days.insert(day, usual).is_none()) {
            self.thin_out(day);
        }
    }

    fn thin_out(&mut self, today: NaiveDate) {
        let old = self
            .days
            .keys()
            .skip(1)
            .copied()
            .filter(|&day| (today - day).num_days() > DAYS_KEPT as i64);
        let old: Vec<_> = old.collect();
        for pair in old.windows(2).filter(|pair| pair[0].with_day(1) == pair[1].with_day(1)) {
            self.days.remove(&pair[0]);
        }
    }

    /// Replaces this form by `other`, if that has counted at least as many attempts. Keeps the better
    /// `best_usual` of the two.
    pub(super) fn absorb(&mut self, other: Self) {
        let best_usual = self.best_usual.into_iter().chain(other.best_usual).min();
        if other.attempts >= self.attempts {
            *self = other;
        }
        self.best_usual = best_usual;
    }

    pub(crate) fn best_alone(&self) -> Self {
        Self { best_usual: self.best_usual, ..Self::default() }
    }

    /// The median of the last solves, if there are enough.
    pub fn usual(&self) -> Option<u64> {
        usual(&self.recent)
    }

    /// What the usual time would be after one more solve in `time`.
    pub fn usual_after(&self, time: u64) -> Option<u64> {
        usual(&[&self.recent[..], &[time]].concat())
    }

    /// The earlier usual time to compare today's with: a week ago if the player was faster then, or else a month ago,
    /// or else the first solves. `None` if the usual time has hardly changed.
    pub fn change(&self) -> Option<Earlier> {
        let (now, (&last, _)) = (self.usual()?, self.days.last_key_value()?);
        let before = |(days, hundredths)| {
            let (&day, &usual) =
                self.days.range(..=last.checked_sub_days(Days::new(days))?).next_back()?;
            differs(now, usual, hundredths).then_some(Earlier { usual, day: Some(day) })
        };
        let start = self.first_usual().filter(|&usual| differs(now, usual, MONTH.1));
        let better_week = before(WEEK).filter(|week| week.usual < now);
        better_week.or(before(MONTH)).or(start.map(|usual| Earlier { usual, day: None }))
    }

    /// The usual time of the first solves. As far as possible, this leaves out solves that are also
    /// among the recent ones.
    pub fn first_usual(&self) -> Option<u64> {
        let (least, most) = USUAL_SOLVES.into_inner();
        let count = (self.solves as usize).saturating_sub(most).clamp(least, most);
        self.first.get(..count).filter(|_| self.solves as usize >= 2 * least).and_then(usual)
    }

    /// At most `count` usual times, evenly spaced over the calendar. In the first days, gives the times of
    /// single solves instead.
    pub fn trail(&self, count: usize) -> Vec<u64> {
        let ends = self.days.keys().next().zip(self.days.keys().next_back());
        let Some((&first, &last)) = ends.filter(|_| self.days.len() > 2) else {
            return self.recent[self.recent.len().saturating_sub(count)..].into();
        };
        let span = (last - first).num_days() as u64;
        let steps = span.min(count as u64 - 1);
        let on = |step| self.days.range(..=first + Days::new(span * step / steps)).next_back();
        (0..=steps).filter_map(on).map(|(_, &usual)| usual).collect()
    }

    /// How many attempts are already in the session that a game starting at `begun` would join.
    pub fn session_length(&self, begun: DateTime<FixedOffset>) -> usize {
        if is_break(self.ended_ms, begun.timestamp_millis()) {
            0
        } else {
            self.session_length as usize
        }
    }
}

fn differs(now: u64, before: u64, hundredths: u64) -> bool {
    u128::from(now.abs_diff(before)) * 100 > u128::from(before) * u128::from(hundredths)
}

fn push<T>(list: &mut Vec<T>, item: T, most: usize) {
    list.push(item);
    list.drain(..list.len().saturating_sub(most));
}
