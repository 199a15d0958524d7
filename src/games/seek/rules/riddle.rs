//! Asking for things without naming them.

use super::catalogue::{CLUES, Clue};
use super::item::Item;

/// A riddle, an attribute or a category.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Riddle(&'static Clue);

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
