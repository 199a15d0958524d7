//! What the files hold. Changing any of it needs a new [`VERSION`], a migration and a fixture.

mod game;
mod play;
mod preferences;
mod summary;
mod text;

pub use game::{
    Deleted, Label, decode_label, decode_result, decode_slot, encode_result, encode_slot,
};
pub use preferences::{Colouring, Language, Place, Settings, ThemeChoice};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
pub use summary::{decode_summary, encode_summary};

use crate::progress::Key;

const VERSION: u64 = 1;

const BOM: &[u8] = "\u{feff}".as_bytes();

pub const SETTINGS: &str = "settings.json";
pub const PLACE: &str = "place.json";
pub const SUMMARY: &str = "summary.json";
pub const DELETED: &str = "deleted.json";
pub const GAMES: &str = "games";

pub fn slot_file(key: Key) -> String {
    format!("{GAMES}/{}-{}-{}.json", key.game().name(), key.scale, key.variant.name())
}

/// Why some bytes cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Damaged,
    Newer,
}

/// `body` as one line of JSON, with the version first.
pub fn encode<T: Serialize>(body: &T) -> Vec<u8> {
    #[derive(Serialize)]
    struct Versioned<'a, T> {
        version: u64,
        #[serde(flatten)]
        body: &'a T,
    }
    let mut bytes = serde_json::to_vec(&Versioned { version: VERSION, body })
        .expect("the formats are structs with string keys");
    bytes.push(b'\n');
    bytes
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Fault> {
    check_version(bytes)?;
    serde_json::from_slice(bytes.strip_prefix(BOM).unwrap_or(bytes)).or(Err(Fault::Damaged))
}

/// Whether `bytes` are JSON of a version that this release reads.
pub fn check_version(bytes: &[u8]) -> Result<(), Fault> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }
    match serde_json::from_slice(bytes.strip_prefix(BOM).unwrap_or(bytes)) {
        Ok(Header { version: 1..=VERSION }) => Ok(()),
        Ok(Header { version: 1.. }) => Err(Fault::Newer),
        _ => Err(Fault::Damaged),
    }
}
