//! What to show of a table.

use serde::{Deserialize, Serialize};

use crate::jigsaw::rules::Table;

/// The colours under the pieces, as red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Colours {
    /// Beyond the table's edge.
    pub outside: [u8; 3],
    /// The table round the frame.
    pub table: [u8; 3],
    /// The floor of the frame.
    pub frame: [u8; 3],
}

/// A table, and how to show it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableLook {
    /// Where the pieces are.
    pub table: Table,
    /// Pixels per table unit.
    pub scale: f32,
    /// Pieces in the hand, which are left out.
    pub lifted: Vec<u16>,
    /// Pieces that glow, and in what colour.
    pub selected: (Vec<u16>, [u8; 3]),
    /// Whether the frame shows a faint picture.
    pub ghost: bool,
    /// What lies under the pieces.
    pub colours: Colours,
}

impl TableLook {
    /// With no piece lifted or selected.
    pub fn at_rest(table: Table, scale: f32, ghost: bool, colours: Colours) -> Self {
        Self { table, scale, lifted: Vec::new(), selected: Default::default(), ghost, colours }
    }
}
