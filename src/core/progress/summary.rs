//! Records: a fold over the results, small enough to read at every launch.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{AVERAGES, Form, Outcome, PastGame};
use crate::picture::PictureId;
use crate::play::{AnyMode, ByGame, Ending, GameKind, Puzzle};

/// What the player has done at one [`AnyMode`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// Games solved unaided.
    pub solves: u32,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub finished_with_hints: u32,
    pub best_time_ms: Option<u64>,
    pub fewest_moves: Option<u32>,
    #[serde(default)]
    pub stars: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub best_score: Option<u32>,
}

impl Record {
    /// How many games the player has solved, with hints or without. One such game is enough to pass a level.
    pub fn finished(&self) -> u32 {
        self.solves.saturating_add(self.finished_with_hints)
    }

    pub fn best_time(&self) -> Option<Duration> {
        self.best_time_ms.map(Duration::from_millis)
    }

    /// Counts a finished game.
    pub(super) fn count(&mut self, past: &PastGame) {
        let count = if past.assisted { &mut self.finished_with_hints } else { &mut self.solves };
        *count = count.saturating_add(1);
    }
}

/// Which records a result has just set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Beaten {
    pub time: bool,
    pub moves: bool,
    pub score: bool,
    /// For each of [`AVERAGES`], the new average in milliseconds if the result made it the best so far.
    pub averages: [Option<u64>; AVERAGES.len()],
    /// The usual time before this result, if the result counts towards the usual time.
    pub usual: Option<u64>,
}

/// Every record.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Summary {
    /// Saved as a list, because a JSON key must be a string and a mode is not.
    #[serde(skip)]
    pub records: BTreeMap<AnyMode, Record>,
    #[serde(skip)]
    pub forms: BTreeMap<AnyMode, Form>,
    /// The largest mode at which each picture was finished, by its game's name.
    #[serde(skip)]
    pub pictures: BTreeMap<(&'static str, PictureId), AnyMode>,
    /// Each game's [`Puzzle::Progress`].
    #[serde(skip)]
    pub(crate) own: ByGame,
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

    /// How many games were solved, with hints or without.
    pub fn finished(&self) -> usize {
        self.records.values().map(|record| record.finished() as usize).sum()
    }

    /// Adds a result. A game finished with hints sets no best, and a watched game achieves nothing.
    pub fn add(&mut self, past: &PastGame) -> Beaten {
        if past.outcome == Outcome::SetAside {
            return Beaten::default();
        }
        self.all_rated &= !past.lacks_par();
        let (kind, finished) = (past.mode.kind(), past.is_finished());
        let ending = Ending { finished, assisted: past.assisted, moves: past.moves };
        self.own.change(kind, |own| (kind.add)(own, &ending, &past.own_options));
        self.add_effort(past);
        let form = past.is_lap().then(|| self.forms.entry(past.mode.clone()).or_default());
        let (usual, averages) = form.map(|form| (form.usual(), form.add(past))).unwrap_or_default();
        let ranked = past.is_ranked();
        let points = past.score.filter(|&score| ranked && score > 0);
        let score = points > self.record(&past.mode).best_score;
        if score {
            self.records.entry(past.mode.clone()).or_default().best_score = points;
        }
        if !finished {
            return Beaten { score, ..Beaten::default() };
        }
        self.rate(&past.mode, past.stars);
        if let Some(picture) = past.picture.as_ref().filter(|_| past.mode.sets_records()) {
            self.finish_picture(picture.clone(), past.mode.clone());
        }
        let record = self.records.entry(past.mode.clone()).or_default();
        record.count(past);
        Beaten {
            score,
            averages,
            usual,
            time: ranked && lower(&mut record.best_time_ms, past.time.as_millis() as u64),
            moves: ranked
                && past.mode.kind().rated_by_moves
                && lower(&mut record.fewest_moves, past.moves),
        }
    }

    /// Adds a result's time, however the game ended, and its day if the game was solved.
    fn add_effort(&mut self, past: &PastGame) {
        self.active.extend((past.outcome == Outcome::Solved).then(|| past.ended.date_naive()));
        let played = self.played_ms.entry(past.mode.kind().name.into()).or_default();
        *played = played.saturating_add(past.effort.as_millis() as u64);
    }

    /// Adds the stars of a result. This is separate from `add`, because a result may get its par much later.
    pub fn rate(&mut self, mode: &AnyMode, stars: u8) {
        if stars > 0 {
            let record = self.records.entry(mode.clone()).or_default();
            record.stars = record.stars.max(stars);
        }
    }

    /// Only the figures that are better here than in `other`, if there are any.
    pub fn beyond(mut self, other: &Self) -> Option<Self> {
        self.records.retain(|mode, ours| {
            let theirs = other.record(mode);
            *ours = Record {
                solves: if_higher(ours.solves, theirs.solves),
                finished_with_hints: if_higher(
                    ours.finished_with_hints,
                    theirs.finished_with_hints,
                ),
                best_time_ms: ours.best_time_ms.filter(|&ms| is_lower(ms, theirs.best_time_ms)),
                fewest_moves: ours
                    .fewest_moves
                    .filter(|&moves| is_lower(moves, theirs.fewest_moves)),
                stars: if_higher(ours.stars, theirs.stars),
                best_score: ours.best_score.filter(|&score| Some(score) > theirs.best_score),
            };
            *ours != Record::default()
        });
        // Once a form's solves are lost, only its best usual time still means anything.
        self.forms.retain(|mode, form| {
            *form = form.best_alone();
            form.best_usual.is_some()
                && self.records.get(mode).is_some_and(|record| record.solves > 0)
        });
        let largest = |id| other.pictures.get(id).map(|mode| mode.count());
        let pictures = self.pictures.iter().filter(|(id, mode)| largest(*id) < Some(mode.count()));
        let pictures = pictures.map(|(id, mode)| (id.clone(), mode.clone())).collect();
        self.played_ms.retain(|game, ms| *ms > other.played_ms.get(game).copied().unwrap_or(0));
        for (kind, theirs) in other.own.iter() {
            self.own.change(kind, |ours| (kind.subtract)(ours, theirs));
        }
        let rest =
            Self { pictures, active: &self.active - &other.active, all_rated: false, ..self };
        (rest != Self::default()).then_some(rest)
    }

    /// Takes the better of every figure from `other`, which may have counted some of the same results.
    pub fn absorb(&mut self, other: Self) {
        for (mode, theirs) in other.records {
            let ours = self.records.entry(mode).or_default();
            *ours = Record {
                solves: ours.solves.max(theirs.solves),
                finished_with_hints: ours.finished_with_hints.max(theirs.finished_with_hints),
                best_time_ms: ours.best_time_ms.into_iter().chain(theirs.best_time_ms).min(),
                fewest_moves: ours.fewest_moves.into_iter().chain(theirs.fewest_moves).min(),
                stars: ours.stars.max(theirs.stars),
                best_score: ours.best_score.max(theirs.best_score),
            };
        }
        for (mode, theirs) in other.forms {
            self.forms.entry(mode).or_default().absorb(theirs);
        }
        other.pictures.into_iter().for_each(|((_, id), mode)| self.finish_picture(id, mode));
        for (game, ms) in other.played_ms {
            let ours = self.played_ms.entry(game).or_default();
            *ours = ms.max(*ours);
        }
        for (kind, theirs) in other.own.iter() {
            self.own.change(kind, |ours| (kind.absorb)(ours, theirs));
        }
        self.active.extend(other.active);
    }

    pub fn progress<P: Puzzle>(&self) -> Cow<'_, P::Progress> {
        self.own.of(P::KIND).get()
    }

    /// The records of one game, by its own modes.
    pub fn records_of<P: Puzzle>(&self) -> impl Iterator<Item = (P::Mode, Record)> {
        self.records.iter().filter_map(|(mode, &record)| Some((mode.get()?, record)))
    }

    pub fn record(&self, mode: &AnyMode) -> Record {
        self.records.get(mode).copied().unwrap_or_default()
    }

    pub fn form(&self, mode: &AnyMode) -> Cow<'_, Form> {
        self.forms.get(mode).map(Cow::Borrowed).unwrap_or_default()
    }

    /// The listed records of one game, smallest first.
    pub fn by_size(&self, kind: &GameKind) -> Vec<(&AnyMode, &Record)> {
        let mut rows: Vec<_> = self
            .records
            .iter()
            .filter(|(mode, _)| mode.kind() == kind && mode.is_listed())
            .collect();
        rows.sort_by_key(|(mode, _)| mode.count());
        rows
    }

    /// The pictures that were finished in one game, each with its largest mode.
    pub fn pictures_of(&self, kind: &GameKind) -> impl Iterator<Item = (&PictureId, &AnyMode)> {
        let pictures = self.pictures.iter().map(|((_, id), mode)| (id, mode));
        pictures.filter(move |(_, mode)| mode.kind() == kind)
    }

    pub fn finish_picture(&mut self, id: PictureId, mode: AnyMode) {
        let largest = self.pictures.entry((mode.kind().name, id)).or_insert_with(|| mode.clone());
        if mode.count() > largest.count() {
            *largest = mode;
        }
    }
}

/// Lowers `best` to `value`, and says whether that changed it. A tie is no record.
pub(super) fn lower<T: Copy + Ord>(best: &mut Option<T>, value: T) -> bool {
    let beaten = is_lower(value, *best);
    if beaten {
        *best = Some(value);
    }
    beaten
}

fn if_higher<T: Ord + Default>(ours: T, theirs: T) -> T {
    if ours > theirs { ours } else { T::default() }
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

fn is_lower<T: Ord>(value: T, best: Option<T>) -> bool {
    best.is_none_or(|best| value < best)
}
