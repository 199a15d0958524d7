//! Keys, in files and in the names of files.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::version::Fault;
use crate::play::{Fields, Games, Key};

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

pub fn slot_file(key: &Key) -> String {
    let fields = key.fields();
    let parts: Vec<&str> = fields.values().filter_map(Value::as_str).collect();
    format!("{GAMES}/{}-{}.json", key.kind().name, parts.join("-"))
}
