//! Things packed edge to edge over several screens.

use super::Item;
use super::footprint::Footprint;
use super::layout::{self, Plot};
use crate::dice::Dice;

/// How many screens stand side by side in a scene.
pub const SCREENS: u16 = 4;

/// An item at its place in a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub(super) columns: u16,
    pub(super) rows: u16,
    pub(super) things: Vec<Thing>,
}

impl Scene {
    /// A fresh scene whose every screen is `columns` by `rows`.
    pub(super) fn deal(columns: u16, rows: u16, dice: &mut Dice) -> Self {
        // Dealing from decks repeats no picture until all of its shape have been used.
        let mut decks: [Vec<Item>; Footprint::ALL.len()] = Default::default();
        let mut things = Vec::new();
        for screen in 0..SCREENS {
            for Plot { footprint, column, row } in layout::pack(columns, rows, dice) {
                let deck = &mut decks[footprint as usize];
                if deck.is_empty() {
                    deck.extend(Item::shaped(footprint));
                }
                let item = deck.swap_remove(dice.below(deck.len()));
                let ((width, height), sway) = (footprint.size(), footprint.sway());
                let angle = item.base_angle() - sway + dice.below(2 * sway as usize + 1) as i16;
                let column = screen * columns + column;
                things.push(Thing { item, column, row, width, height, angle });
            }
        }
        // The order of their first cells, from which a save works out where each one stands.
        things.sort_unstable_by_key(|thing| (thing.column, thing.row));
        Self { columns: columns * SCREENS, rows, things }
    }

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
}
