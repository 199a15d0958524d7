//! What the player can set for the jigsaw, and what stays with one puzzle.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// A faint picture lies under the pieces.
    pub ghost: bool,
    pub table: TableColour,
    /// The box lid is in view.
    pub lid: bool,
    /// A wide window's tray, and a piece's slot in it, in logical pixels. 0 leaves them to the app.
    pub tray_width: u16,
    pub tray_slot: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// Where the player was looking, unless that was at everything.
    pub view: Option<View>,
}

/// In table units: the middle of the view, and the length of its shorter side.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub x: i32,
    pub y: i32,
    pub span: u32,
}

/// What loose pieces lie on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TableColour {
    /// Linen in the light theme, and slate in the dark.
    #[default]
    Theme,
    White,
    Linen,
    Felt,
    Slate,
    Night,
}
