//! What an unfinished game is kept under.

use super::{AnyMode, Filing, Game};
use crate::picture::PictureId;

/// The place of one unfinished game.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address {
    pub mode: AnyMode,
    /// Which game this is, if the mode keeps several unfinished games.
    pub name: Option<String>,
}

impl Address {
    pub fn of(mode: &AnyMode, game: &Game) -> Self {
        let name = match mode.filing() {
            Filing::One => None,
            Filing::ByPicture => game.options.picture.as_ref().map(|framing| framing.id.0.clone()),
            Filing::SetBoards | Filing::OwnBoards => mode.name_of(game),
        };
        Self { mode: mode.clone(), name }
    }

    /// The game's picture, if the game is on the shelf.
    pub fn picture(&self) -> Option<PictureId> {
        (self.mode.filing() == Filing::ByPicture).then(|| self.name.clone().map(PictureId))?
    }
}

impl From<AnyMode> for Address {
    fn from(mode: AnyMode) -> Self {
        Self { mode, name: None }
    }
}
