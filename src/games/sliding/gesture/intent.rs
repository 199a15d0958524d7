//! What a gesture asks for.

use huarong_core::input::Point;

use super::layout::Layout;
use crate::sliding::rules::{Cell, Direction, Slide};

/// What the player asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Slide(Slide),
    /// A tap on a tile that is not in line with the gap.
    Stuck(Cell),
    /// A swipe with no tile to move that way.
    Blocked(Direction),
    /// The system cancelled a stroke after it had made this many slides.
    Revoke(usize),
}

/// Tiles that are following the finger.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drag {
    pub slide: Slide,
    /// How much of a cell they have travelled, 0 to 1.
    pub progress: f32,
}

/// The intents of one sample, and the board as they leave it.
pub struct Outcome {
    pub layout: Layout,
    pub intents: Vec<Intent>,
}

impl Outcome {
    pub fn slide(&mut self, slide: Slide) {
        if let Some(gap) = self.layout.gap.after(slide) {
            self.layout.gap = gap;
            self.intents.push(Intent::Slide(slide));
        }
    }

    pub fn tap(&mut self, at: Point) {
        let gap = self.layout.gap;
        let Some(cell) = self.layout.cell_at(at).filter(|&cell| cell != gap.cell) else { return };
        match gap.slide_from(cell) {
            Some(slide) => self.slide(slide),
            None => self.intents.push(Intent::Stuck(cell)),
        }
    }
}
