//! The jigsaw on the stage. The camera's unit is the table's.

mod arrange;
mod controller;
mod geometry;
mod hand;
mod keys;
mod lapse;
mod lid;
mod marks;
mod pages;
mod painter;
mod panning;
mod picture;
mod pointer;
mod state;
mod tray;
mod zoom;

use std::time::Duration;

use huarong_core::picture::Picture;
use huarong_core::play::{Play, clock_text};
use huarong_core::session::Session;
use huarong_view::show::{rgb, rgba};
use huarong_view::ui::Backdrop;
use huarong_view::{Markup, OpenReplay, PuzzleUi, Scope, markup, open_replay};
use resvg::tiny_skia::Pixmap;
use slint::Color;

use super::paint::{self, Colours};
use super::rules::JigsawPuzzle;

type Cx<'a> = Scope<'a, state::JigsawController>;

impl PuzzleUi for JigsawPuzzle {
    type Controller = state::JigsawController;
    type Pages = pages::JigsawPages;

    const MARKUP: Markup = markup!(JigsawGame);
    const REPLAY: Option<OpenReplay> = Some(open_replay::<lapse::TimeLapse>);

    /// A jigsaw may take hours, so its times are in whole seconds.
    fn time_text(_: &Session, time: Duration) -> String {
        clock_text(time)
    }

    fn paint(_: &str, width: u32, height: u32) -> Option<Pixmap> {
        Some(paint::poster(width, height))
    }

    fn miniature(play: Play<Self>, picture: &Picture, side: u32, on: &Backdrop) -> Option<Pixmap> {
        paint::miniature(play, picture, side, on.into())
    }

    fn cut_lines(play: Play<Self>, width: u32, height: u32, ink: [Color; 2]) -> Option<Pixmap> {
        paint::cut_lines(play, width, height, ink.map(rgba))
    }
}

impl From<&Backdrop> for Colours {
    fn from(backdrop: &Backdrop) -> Self {
        let [outside, table, frame] = [backdrop.outside, backdrop.table, backdrop.frame].map(rgb);
        Self { outside, table, frame }
    }
}
