//! The version that every file starts with.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const VERSION: u64 = 3;

pub const BOM: &[u8] = "\u{feff}".as_bytes();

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
