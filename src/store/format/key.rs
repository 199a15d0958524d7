//! Keys, in files and in the names of files.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::version::Fault;
use crate::play::{Address, Fields, Games, Key};

/// The folder of unfinished games.
pub const GAMES: &str = "games";

/// Flattened into whatever is filed under it.
#[derive(Serialize, Deserialize)]
pub struct SavedKey {
    game: String,
    #[serde(flatten)]
    fields: Fields,
}

impl SavedKey {
    pub fn of(key: &Key) -> Self {
        Self { game: key.kind().name.into(), fields: key.fields() }
    }

    pub fn read(self, games: Games) -> Result<Key, Fault> {
        let kind = games.iter().find(|kind| kind.name == self.game);
        kind.and_then(|kind| (kind.read_key)(self.fields)).ok_or(Fault::Damaged)
    }
}

/// A file is on the shelf if its name has this between the key and a picture.
pub const SHELVED: char = '@';

pub fn slot_file(Address { key, picture }: &Address) -> String {
    let fields = key.fields();
    let parts: Vec<&str> = fields.values().filter_map(Value::as_str).collect();
    let mut name = format!("{}-{}", key.kind().name, parts.join("-"));
    if let Some(picture) = picture {
        // An ID may come from anyone's backup, and must not lead out of the folder.
        let is_safe = |it: &char| it.is_ascii_alphanumeric() || "-.".contains(*it);
        name.push(SHELVED);
        name.extend(picture.0.chars().filter(is_safe).take(64));
    }
    format!("{GAMES}/{name}.json")
}
