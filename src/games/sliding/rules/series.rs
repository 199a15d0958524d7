//! The two series of set boards, exact and daily: which board a game is, and which the player has done.

use std::collections::BTreeSet;
use std::time::Duration;

use chrono::{DateTime, FixedOffset, NaiveDate, TimeDelta};
use huarong_core::play::{Ending, Progress};
use serde::{Deserialize, Serialize};

const GRACE: Duration = Duration::from_secs(60 * 60);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// The exact puzzle's number.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<u16>,
    /// The date whose daily puzzle it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub day: Option<NaiveDate>,
    /// It is the gentle one of that day.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub gentle: bool,
    /// Its last move came too late to count for that day.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub late: bool,
    /// The player has stalled on this board, and has been offered the lesson.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub offered: bool,
    /// The moves that this stage took the player in the solve that it comes from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub before: Option<u32>,
    /// The friend's solve that it is raced against, as the link had that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ghost: Option<String>,
}

impl Options {
    /// Whether a daily puzzle that has been `played` for so long is late by `now`. One that was begun on its day has
    /// an hour after midnight, or longer if it is played without a break.
    pub fn is_late(&self, played: Duration, now: DateTime<FixedOffset>) -> bool {
        let played = TimeDelta::from_std(played.max(GRACE)).ok();
        let begun = played.and_then(|played| now.checked_sub_signed(played)).unwrap_or(now);
        self.day.is_some_and(|day| day < begun.date_naive())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SeriesDone {
    /// The exact puzzles that were finished.
    pub puzzles: BTreeSet<u16>,
    /// The dates whose daily puzzle was finished: unaided and on the day, or else outside the streak.
    pub days: BTreeSet<NaiveDate>,
    pub days_late: BTreeSet<NaiveDate>,
    /// The dates whose 4×4 was played out at all, and with help. The same for the gentle one.
    days_played: BTreeSet<NaiveDate>,
    days_helped: BTreeSet<NaiveDate>,
    gentle_played: BTreeSet<NaiveDate>,
    gentle_helped: BTreeSet<NaiveDate>,
}

impl SeriesDone {
    pub fn was_played(&self, day: NaiveDate, is_gentle: bool) -> bool {
        if is_gentle { &self.gentle_played } else { &self.days_played }.contains(&day)
    }

    pub fn was_helped(&self, day: NaiveDate, is_gentle: bool) -> bool {
        if is_gentle { &self.gentle_helped } else { &self.days_helped }.contains(&day)
    }

    /// Whether either puzzle of `day` was finished, for the streak or not.
    pub fn is_solved(&self, day: NaiveDate) -> bool {
        self.days.contains(&day) || self.days_late.contains(&day)
    }
}

impl Progress<Options> for SeriesDone {
    fn add(&mut self, ending: &Ending, &Options { puzzle, day, gentle, late, .. }: &Options) {
        if gentle { &mut self.gentle_played } else { &mut self.days_played }.extend(day);
        if gentle { &mut self.gentle_helped } else { &mut self.days_helped }
            .extend(day.filter(|_| ending.assisted));
        if ending.finished {
            self.puzzles.extend(puzzle);
            if late || ending.assisted { &mut self.days_late } else { &mut self.days }.extend(day);
        }
    }

    fn absorb(&mut self, other: &Self) {
        self.puzzles.extend(&other.puzzles);
        self.days.extend(&other.days);
        self.days_late.extend(&other.days_late);
        self.days_played.extend(&other.days_played);
        self.days_helped.extend(&other.days_helped);
        self.gentle_played.extend(&other.gentle_played);
        self.gentle_helped.extend(&other.gentle_helped);
    }

    fn subtract(&mut self, other: &Self) {
        *self = Self {
            puzzles: &self.puzzles - &other.puzzles,
            days: &self.days - &other.days,
            days_late: &self.days_late - &other.days_late,
            days_played: &self.days_played - &other.days_played,
            days_helped: &self.days_helped - &other.days_helped,
            gentle_played: &self.gentle_played - &other.gentle_played,
            gentle_helped: &self.gentle_helped - &other.gentle_helped,
        };
    }
}
