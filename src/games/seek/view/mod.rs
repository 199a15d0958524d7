//! Seek on the stage.

mod belt;
mod cards;
mod controller;
mod figures;
mod input;
mod listing;
mod moves;
mod pages;
mod painter;
mod state;
mod torch;
mod twists;
mod zoom;

use huarong_core::session::Session;
use huarong_view::{Markup, PuzzleUi, Scope, markup};
use resvg::tiny_skia::Pixmap;

use super::rules::{SeekMode, SeekPuzzle, Variant};

type Cx<'a> = Scope<'a, state::SeekController>;

impl PuzzleUi for SeekPuzzle {
    type Controller = state::SeekController;
    type Pages = pages::SeekPages;

    const MARKUP: Markup = markup!(SeekGame);

    fn first_mode(session: &Session) -> SeekMode {
        SeekMode::first_open(session.summary(), Variant::Classic)
    }

    fn paint(name: &str, width: u32, height: u32) -> Option<Pixmap> {
        super::paint::paint(name, width, height)
    }
}
