//! What the player can set. It is saved as it stands here.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::input::Keys;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ThemeChoice {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    System,
    English,
    Chinese,
}

/// What a tile's colour says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Colouring {
    Plain,
    Rows,
    Fringe,
}

/// What the tiles and their tray are made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TileSet {
    Ivory,
    Boxwood,
    Jade,
    Porcelain,
}

/// What loose pieces lie on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TableColour {
    /// Linen in the light theme, and slate in the dark.
    Theme,
    White,
    Linen,
    Felt,
    Slate,
    Night,
}

/// What the player is making in a game's editor, as that game's own text, by the game's name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Drafts {
    pub drafts: BTreeMap<String, String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: ThemeChoice,
    pub motion: bool,
    pub show_clock: bool,
    pub gap_in_corner: bool,
    pub haptics: bool,
    /// A faint picture lies under the pieces.
    pub ghost: bool,
    pub language: Language,
    pub sounds: bool,
    pub colouring: Colouring,
    /// How long a tile takes to cross a cell.
    pub slide_ms: u16,
    pub hover: bool,
    /// Keys name the way the gap goes, not the tile.
    pub inverted_keys: bool,
    pub milliseconds: bool,
    pub inspection: bool,
    /// A board of very small tiles is zoomed.
    pub follow_gap: bool,
    pub keys: Keys,
    pub show_moves: bool,
    /// How much of its room a board takes on a desktop.
    pub board_percent: u8,
    pub tile_set: TileSet,
    pub table: TableColour,
    /// The box lid is in view.
    pub lid: bool,
    /// A wide window's tray, and a piece's slot in it, in logical pixels. 0 leaves them to the app.
    pub tray_width: u16,
    pub tray_slot: u8,
    /// A scene that would drift stands still.
    pub belt_stopped: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemeChoice::System,
            motion: true,
            show_clock: true,
            gap_in_corner: false,
            haptics: true,
            ghost: false,
            language: Language::System,
            sounds: true,
            colouring: Colouring::Plain,
            slide_ms: 100,
            hover: false,
            inverted_keys: false,
            milliseconds: false,
            inspection: false,
            follow_gap: false,
            keys: Keys::default(),
            show_moves: true,
            board_percent: 100,
            tile_set: TileSet::Ivory,
            table: TableColour::Theme,
            lid: false,
            tray_width: 0,
            tray_slot: 0,
            belt_stopped: false,
        }
    }
}
