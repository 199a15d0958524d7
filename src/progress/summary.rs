//! Records: a fold over the results, small enough to read at every launch.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{GameResult, Outcome};
use crate::picture::PictureId;
use crate::play::{GameKind, Key};

/// What the player has done at one [`Key`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub solves: u32,
    pub best_time_ms: Option<u64>,
    pub fewest_moves: Option<u32>,
    #[serde(default)]
    pub stars: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub best_score: Option<u32>,
}

impl Record {
    pub fn best_time(&self) -> Option<Duration> {
        self.best_time_ms.map(Duration::from_millis)
    }
}

/// Which records a result has just set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Beaten {
    pub time: bool,
    pub moves: bool,
    pub score: bool,
}

/// Every record.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Summary {
    /// Saved as a list, since a key is no string.
    #[serde(skip)]
    pub records: BTreeMap<Key, Record>,
    /// The largest key at which each picture was finished, by its game's name.
    #[serde(skip)]
    pub pictures: BTreeMap<(&'static str, PictureId), Key>,
    /// The numbered puzzles solved.
    pub puzzles: BTreeSet<u16>,
    /// The dates whose daily puzzle was solved unaided: on the day, or later.
    pub days: BTreeSet<NaiveDate>,
    pub days_late: BTreeSet<NaiveDate>,
    /// Those whose puzzle was played out at all, and with help.
    pub days_played: BTreeSet<NaiveDate>,
    pub days_helped: BTreeSet<NaiveDate>,
    /// The dates on which anything was solved.
    pub active: BTreeSet<NaiveDate>,
    /// The clock time of every ended game, in milliseconds, by its game's name.
    pub played_ms: BTreeMap<String, u64>,
    /// Every solved game in the history is known to have its par.
    pub all_rated: bool,
}

impl Summary {
    /// The summary of an empty history, in which no result lacks a par.
    pub fn of_nothing() -> Self {
        Self { all_rated: true, ..Self::default() }
    }

    /// How many games were solved unaided.
    pub fn solves(&self) -> usize {
        self.records.values().map(|record| record.solves as usize).sum()
    }

    /// Counts `result` in. An assisted game stays in the history but achieves nothing.
    pub fn add(&mut self, result: &GameResult) -> Beaten {
        let terms = &result.game.terms;
        self.all_rated &= !result.lacks_par();
        self.days_played.extend(terms.day);
        self.days_helped.extend(terms.day.filter(|_| result.game.assisted));
        self.add_effort(result);
        let score = result.ranked_score() > self.record(&result.key).best_score;
        if score {
            self.records.entry(result.key.clone()).or_default().best_score = result.ranked_score();
        }
        if result.outcome != Outcome::Solved || result.game.assisted {
            return Beaten { score, ..Beaten::default() };
        }
        self.puzzles.extend(terms.puzzle);
        if terms.late { &mut self.days_late } else { &mut self.days }.extend(terms.day);
        self.rate(result);
        if let Some(framing) = terms.picture.as_ref().filter(|_| result.key.sets_records()) {
            self.finish_picture(framing.id.clone(), result.key.clone());
        }
        let record = self.records.entry(result.key.clone()).or_default();
        record.solves = record.solves.saturating_add(1);
        let ranked = result.is_ranked();
        Beaten {
            score,
            time: ranked && lower(&mut record.best_time_ms, result.game.time().as_millis() as u64),
            moves: ranked
                && result.key.kind().rated_by_moves
                && lower(&mut record.fewest_moves, result.game.moves()),
        }
    }

    /// Counts in the time and the day of a result, however it ended.
    pub fn add_effort(&mut self, result: &GameResult) {
        self.active.extend((result.outcome == Outcome::Solved).then(|| result.ended.date_naive()));
        let played = self.played_ms.entry(result.key.kind().name.into()).or_default();
        *played = played.saturating_add(result.game.time().as_millis() as u64);
    }

    /// Counts in the stars of a result, which may get its par long after it was added.
    pub fn rate(&mut self, result: &GameResult) {
        if result.stars() > 0 {
            let record = self.records.entry(result.key.clone()).or_default();
            record.stars = record.stars.max(result.stars());
        }
    }

    /// What this knows and `history` does not: the records of results that have been lost.
    pub fn beyond(mut self, history: &Self) -> Self {
        self.records.retain(|key, record| history.records.get(key) != Some(record));
        self.pictures.retain(|id, key| history.pictures.get(id).map(Key::size) != Some(key.size()));
        self.played_ms.retain(|game, ms| history.played_ms.get(game) != Some(ms));
        Self {
            puzzles: &self.puzzles - &history.puzzles,
            days: &self.days - &history.days,
            days_late: &self.days_late - &history.days_late,
            days_helped: &self.days_helped - &history.days_helped,
            days_played: &self.days_played - &history.days_played,
            active: &self.active - &history.active,
            ..self
        }
    }

    /// Takes the better of every figure from `other`, which may count the same results.
    pub fn absorb(&mut self, other: Self) {
        for (key, theirs) in other.records {
            let ours = self.records.entry(key).or_default();
            *ours = Record {
                solves: ours.solves.max(theirs.solves),
                best_time_ms: ours.best_time_ms.into_iter().chain(theirs.best_time_ms).min(),
                fewest_moves: ours.fewest_moves.into_iter().chain(theirs.fewest_moves).min(),
                stars: ours.stars.max(theirs.stars),
                best_score: ours.best_score.max(theirs.best_score),
            };
        }
        other.pictures.into_iter().for_each(|((_, id), key)| self.finish_picture(id, key));
        for (game, ms) in other.played_ms {
            let ours = self.played_ms.entry(game).or_default();
            *ours = ms.max(*ours);
        }
        self.puzzles.extend(other.puzzles);
        self.days.extend(other.days);
        self.days_late.extend(other.days_late);
        self.days_played.extend(other.days_played);
        self.days_helped.extend(other.days_helped);
        self.active.extend(other.active);
    }

    pub fn record(&self, key: &Key) -> Record {
        self.records.get(key).copied().unwrap_or_default()
    }

    /// The listed records of one game, smallest first.
    pub fn by_size(&self, kind: &GameKind) -> Vec<(&Key, &Record)> {
        let mut rows: Vec<_> =
            self.records.iter().filter(|(key, _)| key.kind() == kind && key.is_listed()).collect();
        rows.sort_by_key(|(key, _)| key.count());
        rows
    }

    /// The pictures that were finished in one game, each with its largest key.
    pub fn pictures_of(&self, kind: &GameKind) -> impl Iterator<Item = (&PictureId, &Key)> {
        let pictures = self.pictures.iter().map(|((_, id), key)| (id, key));
        pictures.filter(move |(_, key)| key.kind() == kind)
    }

    pub fn finish_picture(&mut self, id: PictureId, key: Key) {
        let largest = self.pictures.entry((key.kind().name, id)).or_insert_with(|| key.clone());
        if key.count() > largest.count() {
            *largest = key;
        }
    }
}

/// Lowers `best` to `value`, and says whether that changed it. A tie is no record.
fn lower<T: Copy + Ord>(best: &mut Option<T>, value: T) -> bool {
    let beaten = best.is_none_or(|best| value < best);
    if beaten {
        *best = Some(value);
    }
    beaten
}
