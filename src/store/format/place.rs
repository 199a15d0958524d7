//! Where the player was.

use serde::{Deserialize, Serialize};

use super::key::SavedKey;
use super::version::{Fault, decode, encode};
use crate::play::{Address, Games, Key};

/// The game that was last open, and whether the player was still in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place<K = Key> {
    #[serde(flatten)]
    pub key: K,
    /// Which of the key's games, if it keeps several.
    #[serde(default, alias = "picture", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub in_game: bool,
    /// A desktop window's width and height, in logical pixels.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub window: Option<[u16; 2]>,
}

impl Place {
    pub fn address(&self) -> Address {
        Address { key: self.key.clone(), name: self.name.clone() }
    }
}

pub fn encode_place(place: &Place) -> Vec<u8> {
    let Place { key, name, in_game, window } = place.clone();
    encode(&Place { key: SavedKey::of(&key), name, in_game, window })
}

pub fn decode_place(games: Games, bytes: &[u8]) -> Result<Place, Fault> {
    let Place::<SavedKey> { key, name, in_game, window } = decode(bytes)?;
    Ok(Place { key: key.read(games)?, name, in_game, window })
}
