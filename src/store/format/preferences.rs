//! The settings, and where the player was.

use serde::{Deserialize, Serialize};

use crate::progress::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ThemeChoice {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: ThemeChoice,
    pub motion: bool,
    pub show_clock: bool,
    pub gap_in_corner: bool,
    pub haptics: bool,
    /// A faint picture lies under the jigsaw.
    pub ghost: bool,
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
        }
    }
}

/// The game that was last open, and whether the player was still in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    #[serde(flatten)]
    pub key: Key,
    pub in_game: bool,
}
