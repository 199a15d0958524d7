//! Things packed edge to edge over several screens.

use serde::{Deserialize, Serialize};

use super::item::Item;

/// How many screens stand side by side in a scene.
pub const SCREENS: u16 = 4;

/// An item at its place in a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thing {
    /// What it shows.
    pub item: Item,
    /// Its leftmost cell, counted across the whole scene.
    pub column: u16,
    /// Its top cell.
    pub row: u16,
    /// In cells.
    pub width: u16,
    /// In cells.
    pub height: u16,
    /// Degrees clockwise, the item's base angle included.
    pub angle: i16,
}

/// A grid with each cell under exactly one thing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scene {
    pub(super) columns: u16,
    pub(super) rows: u16,
    pub(super) things: Vec<Thing>,
}

impl Scene {
    /// Cells across all the screens.
    pub fn columns(&self) -> u16 {
        self.columns
    }

    /// Cells from top to bottom.
    pub fn rows(&self) -> u16 {
        self.rows
    }

    /// From left to right, and downwards within a column. Moves name a thing by its index here.
    pub fn things(&self) -> &[Thing] {
        &self.things
    }

    pub fn indexed(&self) -> impl Iterator<Item = (u16, Thing)> {
        (0..).zip(self.things.iter().copied())
    }

    pub(super) fn screen_of(&self, thing: Thing) -> u16 {
        thing.column * SCREENS / self.columns
    }

    /// Panics unless the scene has a thing with this index.
    pub fn thing(&self, index: u16) -> Thing {
        self.things[usize::from(index)]
    }
}
