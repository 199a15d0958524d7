//! The six places, and what is different in each.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::catalogue::{GUESTS, HOMES};
use super::item::{Item, Items};

/// The numbers of the levels.
pub const LEVELS: RangeInclusive<u8> = 1..=36;
const LEVELS_EACH: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Chapter {
    Kitchen,
    Seaside,
    Garden,
    Town,
    Workshop,
    NewYear,
}

/// A chapter's own way to play. Saves hold these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Twist {
    /// Each screen has one picture twice, and both are to be tapped.
    Pairs,
    /// Heaps of leaves hide some things.
    Leaves,
    /// Only what is in a beam of light shows.
    Torch,
    /// The scene goes round and round by itself.
    Belt,
    /// Cards show outlines instead of names.
    Silhouettes,
}

impl Twist {
    /// The riddles, by their IDs, that could be taken for this twist.
    pub(super) fn echoes(self) -> &'static [&'static str] {
        match self {
            Self::Pairs => &["pairs"],
            Self::Leaves => &["greenery"],
            Self::Torch => &["lights"],
            Self::Belt => &["spins"],
            Self::Silhouettes => &["paper", "red"],
        }
    }
}

impl Chapter {
    /// In the order in which they are played, and declared.
    pub const ALL: [Self; 6] =
        [Self::Kitchen, Self::Seaside, Self::Garden, Self::Town, Self::Workshop, Self::NewYear];

    /// The chapter of one of the [`LEVELS`].
    pub fn of(level: u8) -> Self {
        Self::ALL[usize::from((level - 1) / LEVELS_EACH)]
    }

    pub fn levels(self) -> RangeInclusive<u8> {
        let before = self as u8 * LEVELS_EACH;
        before + 1..=before + LEVELS_EACH
    }

    pub fn twist(self) -> Option<Twist> {
        match self {
            Self::Kitchen => None,
            Self::Seaside => Some(Twist::Pairs),
            Self::Garden => Some(Twist::Leaves),
            Self::Town => Some(Twist::Torch),
            Self::Workshop => Some(Twist::Belt),
            Self::NewYear => Some(Twist::Silhouettes),
        }
    }

    /// The items that belong here.
    pub(super) fn items(self) -> Items {
        Item::listed(HOMES[self as usize]).collect()
    }

    /// The other items that suit it.
    pub(super) fn guests(self) -> Items {
        Item::listed(GUESTS[self as usize]).collect()
    }
}
