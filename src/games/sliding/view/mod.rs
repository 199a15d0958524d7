//! The sliding puzzle on the screen.

mod averages;
mod board;
mod challenges;
mod clipboard;
mod comparison;
mod daily;
mod drills;
mod figures;
mod guide;
mod ladder;
mod par;
mod picture;
mod refusals;
mod replay;
mod sizes;
mod splits;
mod tiles;
mod win;

use crate::view::{Context, View};

pub fn all(cx: &Context) -> Vec<Box<dyn View>> {
    vec![
        Box::new(figures::FiguresView::default()),
        Box::new(board::BoardView::new(cx)),
        Box::new(picture::PictureView::new(cx)),
        Box::new(guide::GuideView::new(cx)),
        Box::new(par::ParView::new(cx)),
        Box::new(splits::SplitsView::default()),
        Box::new(averages::AveragesView::new(cx)),
        Box::new(win::WinView),
        Box::new(clipboard::ClipboardView::new(cx)),
        Box::new(replay::ReplayView::new(cx)),
        Box::new(ladder::LadderView::new(cx)),
        Box::new(sizes::SizesView::new(cx)),
        Box::new(drills::DrillsView::new(cx)),
        Box::new(challenges::ChallengesView::new(cx)),
        Box::new(daily::DailyView::new(cx)),
        Box::new(comparison::ComparisonView::new(cx)),
    ]
}
