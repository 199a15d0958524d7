//! The sliding puzzle on the screen.

mod links;
mod pages;
mod play;
mod replay;
mod tiles;

use huarong_core::picture::Picture;
use huarong_core::play::{Link, Play};
use huarong_view::show::rgb;
use huarong_view::ui::Backdrop;
use huarong_view::{Markup, OpenReplay, PuzzleUi, Replay, Scope, markup, open_replay};
use resvg::tiny_skia::Pixmap;

use super::rules::SlidingPuzzle;

impl PuzzleUi for SlidingPuzzle {
    type Controller = play::SlidingController;
    type Pages = pages::SlidingPages;

    const MARKUP: Markup = markup!(SlidingGame);
    const REPLAY: Option<OpenReplay> = Some(open_replay::<Replay<replay::Boards>>);
    const LINKS: &[&str] = links::NAMES;

    fn follow_link(_: &mut Self::Pages, cx: &mut Scope<Self::Pages>, link: &Link) {
        links::follow(cx, link);
    }

    fn review(pages: &mut Self::Pages, cx: &mut Scope<Self::Pages>, play: Play<Self>) -> bool {
        let is_reviewed = play.is_won() && !play.watched;
        if is_reviewed {
            pages.review.open(cx, play.log.into(), play.game.clone());
        }
        is_reviewed
    }

    fn miniature(play: Play<Self>, picture: &Picture, side: u32, on: &Backdrop) -> Option<Pixmap> {
        super::miniature::miniature(play, picture, side, rgb(on.table))
    }
}
