//! The sliding puzzle on the screen.

mod board;
mod challenges;
mod clipboard;
mod daily;
mod figures;
mod guide;
mod pace;
mod par;
mod picture;
mod refusals;
mod replay;
mod sizes;
mod tiles;

use crate::view::{Context, View};

pub fn all(cx: &Context) -> Vec<Box<dyn View>> {
    vec![
        Box::new(figures::FiguresView),
        Box::new(board::BoardView::new(cx)),
        Box::new(picture::PictureView::new(cx)),
        Box::new(guide::GuideView::new(cx)),
        Box::new(par::ParView::new(cx)),
        Box::new(clipboard::ClipboardView::new(cx)),
        Box::new(replay::ReplayView::new(cx)),
        Box::new(sizes::SizesView::new(cx)),
        Box::new(challenges::ChallengesView::new(cx)),
        Box::new(daily::DailyView::new(cx)),
    ]
}
