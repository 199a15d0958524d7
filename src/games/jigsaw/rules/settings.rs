//! What the player can set for the jigsaw.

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
