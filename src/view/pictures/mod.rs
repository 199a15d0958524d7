//! Pictures on the screen: the gallery, importing, choosing a crop, and the game's tiles.

pub mod board;
pub mod gallery;
pub mod import;
pub mod setup;

use std::rc::Rc;

use slint::ComponentHandle;

use super::App;
use super::ui::{Gallery, Screen};
use super::work::Worker;
use crate::picture::{Picture, PictureId};
use crate::progress::GameKind;
use crate::store::Library;

pub struct State {
    pub library: Library,
    /// Draws for the board and for the crop, which are never in view together.
    painter: Worker<Opened>,
    board: board::State,
    gallery: gallery::State,
    import: import::State,
    setup: setup::State,
}

impl State {
    pub fn new(library: Library) -> Self {
        let (painter, board, gallery, import, setup) = Default::default();
        Self { library, painter, board, gallery, import, setup }
    }
}

pub fn connect(app: &Rc<App>) {
    board::connect(app);
    gallery::connect(app);
    import::connect(app);
    setup::connect(app);
}

/// Frees the large bitmaps of the screens that are not in view.
pub fn tidy(app: &App, shown: Screen) {
    if shown != Screen::Picture {
        setup::close(app);
    }
    if shown == Screen::Game {
        gallery::close(app);
        let jigsaw = app.session.borrow().place().key.game() == GameKind::Jigsaw;
        app.ui.global::<Gallery>().set_jigsaw(jigsaw);
    }
}

/// The game that a picture is being chosen for.
fn game(app: &App) -> GameKind {
    if app.ui.global::<Gallery>().get_jigsaw() { GameKind::Jigsaw } else { GameKind::Sliding }
}

/// The picture last drawn, kept so that a resize does not decode it again.
#[derive(Default)]
struct Opened(Option<(PictureId, Picture)>);

impl Opened {
    fn get(&mut self, library: &Library, id: &PictureId) -> Option<&Picture> {
        let deleted = library.path(id).is_some_and(|path| !path.exists());
        self.0.take_if(|(open, _)| open != id || deleted);
        if self.0.is_none() {
            self.0 = Some((id.clone(), library.open(id)?));
        }
        self.0.as_ref().map(|(_, picture)| picture)
    }
}
