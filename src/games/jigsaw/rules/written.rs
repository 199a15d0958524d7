//! The start of a puzzle, as it is saved.

use serde::{Deserialize, Serialize};

/// A start position spelled out, since a seed would not survive a change of generator.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub columns: u16,
    pub rows: u16,
    /// A cell's width and height in table units.
    pub cell: [i32; 2],
    /// Each piece's right and bottom edges, flat ones left out: `+` for a tab that points right or
    /// down or else `-`, then a digit each for its size, shift and lean.
    pub cut: String,
    /// The pieces in the tray's order, with spaces between.
    pub tray: String,
    /// A digit for each piece in reading order, its quarter turns. Absent if pieces don't turn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turns: Option<String>,
}

/// Why a [`Deal`] is no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DealError {
    #[error("no jigsaw has {columns}x{rows} pieces of {}x{} units", cell[0], cell[1])]
    Grid { columns: u16, rows: u16, cell: [i32; 2] },
    #[error("the cut should be {needed} characters long, not {found}")]
    CutLength { needed: usize, found: usize },
    #[error("edge {0} of the cut is not a sign and three digits")]
    Edge(usize),
    #[error("piece {0} has four tabs or four blanks")]
    Uniform(u16),
    #[error("the tray should hold each of the {0} pieces once, numbered from 0")]
    Tray(u16),
    #[error("the turns should be {0} digits from 0 to 3")]
    Turns(u16),
}
