//! Asking for things without naming them.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::catalogue::{CLUES, Clue};
use super::item::Item;

/// A riddle, an attribute or a category.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Riddle(&'static Clue);

/// For a job, as its place in the catalogue. A saved game has its text instead.
impl Serialize for Riddle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::all().position(|riddle| riddle == *self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Riddle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let riddle = Option::deserialize(deserializer)?.and_then(|place| Self::all().nth(place));
        riddle.ok_or_else(|| D::Error::custom("no such riddle"))
    }
}

impl Riddle {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        CLUES.into_iter().flatten().map(Self)
    }

    pub(super) fn read(id: &str) -> Option<Self> {
        Self::all().find(|riddle| riddle.id() == id)
    }

    pub(super) fn id(self) -> &'static str {
        self.0.id
    }

    /// What its card says, in British English. `seek.po` translates it.
    pub fn words(self) -> &'static str {
        self.0.words
    }

    /// What answers it beyond dispute.
    pub(super) fn answers(self) -> impl Iterator<Item = Item> {
        Item::listed(self.0.fits)
    }

    /// What could be argued either way.
    pub(super) fn arguable(self) -> impl Iterator<Item = Item> {
        Item::listed(self.0.arguable)
    }
}
