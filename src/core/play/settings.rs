//! What the player can set. These types are also the saved form.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::ByGame;
use crate::input::Keys;
use crate::lang::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ThemeChoice {
    System,
    Light,
    Dark,
}

/// What the player is making in each game's editor, by the game's name. Each draft is in that game's own notation.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Drafts {
    pub drafts: BTreeMap<String, String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct AllSettings {
    #[serde(flatten)]
    pub shared: Settings,
    pub games: ByGame,
}

/// The settings that apply to more than one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: ThemeChoice,
    /// `None` follows the system.
    #[serde(with = "saved_language")]
    pub language: Option<&'static Language>,
    pub motion: bool,
    pub sounds: bool,
    pub haptics: bool,
    pub show_clock: bool,
    pub show_moves: bool,
    /// Shows averages and sessions, and lets the other speed-solving settings take effect.
    pub speed_solving: bool,
    pub milliseconds: bool,
    pub keys: Keys,
}

impl Settings {
    pub fn shows_milliseconds(self) -> bool {
        self.speed_solving && self.milliseconds
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemeChoice::System,
            language: None,
            motion: true,
            sounds: true,
            haptics: true,
            show_clock: true,
            show_moves: true,
            speed_solving: false,
            milliseconds: false,
            keys: Keys::default(),
        }
    }
}

/// A language is saved as its identifier, or as `system`.
mod saved_language {
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::lang::Language;

    pub fn serialize<S: Serializer>(
        language: &Option<&Language>,
        out: S,
    ) -> Result<S::Ok, S::Error> {
        out.serialize_str(language.map_or("system", |language| language.id))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        saved: D,
    ) -> Result<Option<&'static Language>, D::Error> {
        Ok(match String::deserialize(saved)?.as_str() {
            // Formats 1 and 2 have these two names.
            "english" => Language::nearest("en"),
            "chinese" => Language::nearest("zh"),
            id => Language::offered().find(|language| language.id == id),
        })
    }
}
