//! Works the records out from scratch, including what is still known of results that have been lost.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;

use super::{Outcome, PastGame, Record, ResultId, Summary};
use crate::play::{AnyMode, GameId};

/// Records that no result in the history or the tally accounts for.
#[derive(Clone, Debug)]
pub struct Remnant {
    pub id: ResultId,
    pub records: Summary,
    /// The days that these records cover: they include no solve from any other day. Empty if the days are not known.
    pub days: BTreeSet<NaiveDate>,
}

/// What the records are made of.
#[derive(Clone, Debug)]
pub enum Counted {
    Game(PastGame),
    Remnant(Remnant),
}

impl Counted {
    pub fn id(&self) -> ResultId {
        match self {
            Self::Game(past) => past.id,
            Self::Remnant(remnant) => remnant.id,
        }
    }

    pub fn is_set_aside(&self) -> bool {
        matches!(self, Self::Game(past) if past.outcome == Outcome::SetAside)
    }
}

/// A count of results in progress. Its memory grows with the days played, and not with the results.
pub struct Recount {
    games: Summary,
    /// How many games were finished at each mode on each day, and the milliseconds that they took.
    by_day: BTreeMap<(AnyMode, NaiveDate), (Record, u64)>,
    remnants: Vec<Remnant>,
    without_moves: usize,
    /// The sum of the results' IDs. Two lists with the same sum hold the same results, in whatever order.
    pub checksum: u128,
    pub count: usize,
}

impl Default for Recount {
    fn default() -> Self {
        let (by_day, remnants, without_moves, checksum, count) = Default::default();
        Self { games: Summary::of_nothing(), by_day, remnants, without_moves, checksum, count }
    }
}

impl Recount {
    pub fn add(&mut self, counted: &Counted) {
        if counted.is_set_aside() {
            return;
        }
        self.checksum = self.checksum.wrapping_add(counted.id().0.0);
        self.count += 1;
        let past = match counted {
            Counted::Game(past) => past,
            Counted::Remnant(remnant) => return self.remnants.push(remnant.clone()),
        };
        self.games.add(past);
        if !past.has_moves {
            self.without_moves += 1;
        }
        if past.is_finished() {
            let day = self.by_day.entry((past.mode.clone(), past.ended.date_naive())).or_default();
            day.0.count(past);
            day.1 = day.1.saturating_add(past.effort.as_millis() as u64);
        }
    }

    pub fn total(&self) -> Summary {
        let mut total = self.games.clone();
        self.remnants.iter().for_each(|remnant| total.absorb(self.with_new_solves(remnant)));
        total
    }

    /// At least this many results count in the records, but cannot be listed or replayed.
    pub fn lost(&self) -> usize {
        self.without_moves + (self.total().finished() - self.games.finished())
    }

    /// The remnants that add nothing, since their results have come back.
    pub fn needless(&self) -> impl Iterator<Item = ResultId> {
        let adds_nothing =
            |remnant: &&Remnant| self.with_new_solves(remnant).beyond(&self.games).is_none();
        self.remnants.iter().filter(adds_nothing).map(|remnant| remnant.id)
    }

    /// A remnant of whatever in the `known` records the results counted so far do not explain. `None` if
    /// they explain it all.
    pub fn unexplained(&self, known: &Summary) -> Option<Remnant> {
        let total = self.total();
        known.clone().beyond(&total)?;
        let is_dated = self.remnants.iter().all(|remnant| !remnant.days.is_empty());
        let days = if is_dated { known.active.clone() } else { BTreeSet::new() };
        let mut remnant = Remnant { id: ResultId(GameId(0)), records: known.clone(), days };
        remnant.records = self.with_new_solves(&remnant).beyond(&total)?;
        // New solves are added each time a remnant is counted, so the remnant itself must not hold them.
        for (mode, record) in &mut remnant.records.records {
            let known = known.record(mode);
            record.solves = record.solves.min(known.solves);
            record.finished_with_hints = record.finished_with_hints.min(known.finished_with_hints);
        }
        for (game, ms) in &mut remnant.records.played_ms {
            *ms = known.played_ms.get(game).copied().unwrap_or(0);
        }
        remnant.id = ResultId::of([format!("{remnant:?}")]);
        Some(remnant)
    }

    /// A remnant's records, plus the solves of days that the remnant does not cover.
    fn with_new_solves(&self, remnant: &Remnant) -> Summary {
        let mut summary = remnant.records.clone();
        for ((mode, day), &(new, ms)) in &self.by_day {
            if remnant.days.is_empty() || remnant.days.contains(day) {
                continue;
            }
            if let Some(record) = summary.records.get_mut(mode) {
                record.solves = record.solves.saturating_add(new.solves);
                record.finished_with_hints =
                    record.finished_with_hints.saturating_add(new.finished_with_hints);
            }
            if let Some(played) = summary.played_ms.get_mut(mode.kind().name) {
                *played = played.saturating_add(ms);
            }
        }
        summary
    }
}
