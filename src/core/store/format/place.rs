//! Where the player was.

use serde::{Deserialize, Serialize};

use super::mode::SavedMode;
use super::version::{Fault, decode, encode};
use crate::play::{Address, AnyMode, Games};

/// The game that was last open, and whether the player was still in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place<K = AnyMode> {
    #[serde(flatten)]
    pub mode: K,
    /// Which of the mode's games, if it keeps several.
    #[serde(default, alias = "picture", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub in_game: bool,
    /// The next attempt at this mode starts a new speed-solving session.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub opens_session: bool,
    /// A desktop window's width and height, in logical pixels.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub window: Option<[u16; 2]>,
}

impl Place {
    pub fn address(&self) -> Address {
        Address { mode: self.mode.clone(), name: self.name.clone() }
    }
}

pub fn encode_place(place: &Place) -> Vec<u8> {
    let Place { mode, name, in_game, opens_session, window } = place.clone();
    encode(&Place { mode: SavedMode::of(&mode), name, in_game, opens_session, window })
}

pub fn decode_place(games: Games, bytes: &[u8]) -> Result<Place, Fault> {
    let Place::<SavedMode> { mode, name, in_game, opens_session, window } = decode(bytes)?;
    Ok(Place { mode: mode.read(games)?, name, in_game, opens_session, window })
}
