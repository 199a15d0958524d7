//! What an unfinished game is kept under.

use chrono::NaiveDate;

use super::{Filing, Game, Key};
use crate::picture::PictureId;

/// The place of one unfinished game.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address {
    pub key: Key,
    /// The picture, day or start that the key files the game by.
    pub name: Option<String>,
}

impl Address {
    pub fn of(key: &Key, game: &Game) -> Self {
        let name = match key.filing() {
            Filing::One => None,
            Filing::ByPicture => game.terms.picture.as_ref().map(|framing| framing.id.0.clone()),
            Filing::ByDay => game.terms.day.map(|day| day.to_string()),
            Filing::ByStart => game.start_text().map(|start| start.replace('/', "-")),
        };
        Self { key: key.clone(), name }
    }

    /// At a key that files by day.
    pub fn on(key: Key, day: NaiveDate) -> Self {
        Self { key, name: Some(day.to_string()) }
    }

    /// Its picture, if it is on the shelf.
    pub fn picture(&self) -> Option<PictureId> {
        (self.key.filing() == Filing::ByPicture).then(|| self.name.clone().map(PictureId))?
    }
}

impl From<Key> for Address {
    fn from(key: Key) -> Self {
        Self { key, name: None }
    }
}
