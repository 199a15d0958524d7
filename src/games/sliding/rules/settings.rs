//! What the player can set for the sliding puzzle.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub gap_in_corner: bool,
    pub colouring: Colouring,
    /// How long a tile takes to cross a cell.
    pub slide_ms: u16,
    pub hover: bool,
    /// Keys name the way the gap goes, not the tile.
    pub inverted_keys: bool,
    pub inspection: bool,
    /// A board of very small tiles is zoomed.
    pub follow_gap: bool,
    /// How much of its room a board takes on a desktop.
    pub board_percent: u8,
    pub tile_set: TileSet,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            gap_in_corner: false,
            colouring: Colouring::Plain,
            slide_ms: 100,
            hover: false,
            inverted_keys: false,
            inspection: false,
            follow_gap: false,
            board_percent: 100,
            tile_set: TileSet::Ivory,
        }
    }
}

impl Settings {
    /// What is in effect while speed-solving is switched off.
    pub fn without_speed(self) -> Self {
        let Self { slide_ms, hover, inverted_keys, inspection, .. } = Self::default();
        Self { slide_ms, hover, inverted_keys, inspection, ..self }
    }
}

/// What a tile's colour says.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Colouring {
    Plain,
    Rows,
    Fringe,
    Halves,
}

/// What the tiles and their tray are made of.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TileSet {
    Ivory,
    Boxwood,
    Jade,
    Porcelain,
}
