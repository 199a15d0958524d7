//! Where the player was.

use serde::{Deserialize, Serialize};

use super::key::SavedKey;
use super::version::{Fault, decode, encode};
use crate::play::{Games, Key};

/// The game that was last open, and whether the player was still in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place<K = Key> {
    #[serde(flatten)]
    pub key: K,
    pub in_game: bool,
    /// A desktop window's width and height, in logical pixels.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub window: Option<[u16; 2]>,
}

pub fn encode_place(&Place { ref key, in_game, window }: &Place) -> Vec<u8> {
    encode(&Place { key: SavedKey::of(key), in_game, window })
}

pub fn decode_place(games: Games, bytes: &[u8]) -> Result<Place, Fault> {
    let Place::<SavedKey> { key, in_game, window } = decode(bytes)?;
    Ok(Place { key: key.read(games)?, in_game, window })
}
