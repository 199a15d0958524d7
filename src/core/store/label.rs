//! What tells one of the player's photos from another.

use std::path::Path;

use chrono::{DateTime, FixedOffset};
use serde::{Deserialize, Serialize};

/// The longest name, in characters. No screen has room for more.
const LONGEST_NAME: usize = 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Label {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    pub added: DateTime<FixedOffset>,
}

impl Label {
    /// The label of a photo that came from `file`. Pass `None` unless the player knows the photo by that file's name.
    pub fn new(file: Option<&Path>, added: DateTime<FixedOffset>) -> Self {
        Self {
            name: file.and_then(Path::file_stem).map(|stem| stem.to_string_lossy().into()),
            added,
        }
    }

    /// The name of the photo's original file, as one short line.
    pub fn name(&self) -> Option<String> {
        let words =
            self.name.as_ref()?.split(|sign: char| sign.is_whitespace() || sign.is_control());
        let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        (!line.is_empty()).then(|| line.chars().take(LONGEST_NAME).collect())
    }
}
