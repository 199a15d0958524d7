//! The classic game on the screen.

mod board;
mod controller;
mod editor;
mod guide;
mod keeping;
mod links;
mod own;
mod pages;
mod pieces;
mod replay;
mod text;

use huarong_core::play::Link;
use huarong_core::session::Session;
use huarong_view::{Markup, OpenReplay, PuzzleUi, Replay, Scope, markup, open_replay};
use resvg::tiny_skia::Pixmap;

use super::rules::{KlotskiMode, KlotskiPuzzle};

type Cx<'a> = Scope<'a, controller::KlotskiController>;
type PagesCx<'a> = Scope<'a, pages::KlotskiPages>;

impl PuzzleUi for KlotskiPuzzle {
    type Controller = controller::KlotskiController;
    type Pages = pages::KlotskiPages;

    const MARKUP: Markup = markup!(KlotskiGame);
    const REPLAY: Option<OpenReplay> = Some(open_replay::<Replay<replay::Boards>>);
    const LINKS: &[&str] = links::NAMES;

    fn follow_link(pages: &mut Self::Pages, cx: &mut PagesCx, link: &Link) {
        links::follow(cx, &pages.checker, link);
    }

    fn first_mode(session: &Session) -> KlotskiMode {
        KlotskiMode::first_open(session.summary())
    }

    fn paint(name: &str, width: u32, height: u32) -> Option<Pixmap> {
        super::paint::paint(name, width, height)
    }
}
