//! The classic game on the screen.

mod board;
mod editor;
mod guide;
mod levels;
mod own;
mod pieces;
mod replay;
mod text;

use crate::view::{Context, View};

pub fn all(cx: &Context) -> Vec<Box<dyn View>> {
    vec![
        Box::new(board::BoardView::new(cx)),
        Box::new(guide::GuideView::new(cx)),
        Box::new(levels::LevelsView::new(cx)),
        Box::new(own::OwnView::new(cx)),
        Box::new(editor::EditorView::new(cx)),
        Box::new(replay::ReplayView::new(cx)),
    ]
}
