//! Modes, in files and in the names of files.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::version::Fault;
use crate::play::{Address, AnyMode, Fields, Games};

/// The folder of unfinished games.
pub const GAMES: &str = "games";

/// A mode's saved form, which is flattened into whatever is filed under that mode.
#[derive(Serialize, Deserialize)]
pub struct SavedMode {
    game: String,
    #[serde(flatten)]
    fields: Fields,
}

impl SavedMode {
    pub fn of(mode: &AnyMode) -> Self {
        Self { game: mode.kind().name.into(), fields: mode.fields() }
    }

    pub fn read(self, games: Games) -> Result<AnyMode, Fault> {
        let kind = games.iter().find(|kind| kind.name == self.game);
        kind.and_then(|kind| (kind.read_mode)(self.fields)).ok_or(Fault::Damaged)
    }
}

/// In a file's name, separates the mode from the address's name, if the address has a name.
pub const NAMED: char = '@';

pub fn slot_file(Address { mode, name: own }: &Address) -> String {
    let fields = mode.fields();
    let parts: Vec<&str> = fields.values().filter_map(Value::as_str).collect();
    let mut name = format!("{}-{}", mode.kind().name, parts.join("-"));
    if let Some(own) = own {
        // A picture's ID may come from anyone's backup, and must not lead out of the folder.
        let is_safe = |it: &char| it.is_ascii_alphanumeric() || "-.".contains(*it);
        name.push(NAMED);
        name.extend(own.chars().filter(is_safe).take(64));
    }
    format!("{GAMES}/{name}.json")
}
