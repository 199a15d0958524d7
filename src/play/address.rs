//! What an unfinished game is kept under.

use super::{Game, Key};
use crate::picture::PictureId;

/// A key has one unfinished game, or one for each picture if it has a shelf.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address {
    pub key: Key,
    pub picture: Option<PictureId>,
}

impl Address {
    pub fn of(key: &Key, game: &Game) -> Self {
        let framing = game.terms.picture.as_ref().filter(|_| key.has_shelf());
        Self { key: key.clone(), picture: framing.map(|it| it.id.clone()) }
    }
}

impl From<Key> for Address {
    fn from(key: Key) -> Self {
        Self { key, picture: None }
    }
}
