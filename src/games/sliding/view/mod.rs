//! The sliding puzzle on the screen.

mod pages;
mod play;
mod replay;
mod tiles;

use huarong_core::picture::Picture;
use huarong_core::play::Play;
use huarong_view::show::rgb;
use huarong_view::ui::Backdrop;
use huarong_view::{Markup, OpenReplay, PuzzleUi, Replay, markup};
use resvg::tiny_skia::Pixmap;

use super::rules::SlidingPuzzle;

impl PuzzleUi for SlidingPuzzle {
    type Controller = play::SlidingController;
    type Pages = pages::SlidingPages;

    const MARKUP: Markup = markup!(SlidingGame);
    const REPLAY: Option<OpenReplay> = Some(Replay::<replay::Boards>::open);

    fn miniature(play: Play<Self>, picture: &Picture, side: u32, on: &Backdrop) -> Option<Pixmap> {
        super::miniature::miniature(play, picture, side, rgb(on.table))
    }
}
