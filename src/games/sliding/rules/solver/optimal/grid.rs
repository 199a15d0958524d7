//! The board's geometry in cell indices, which is all that the searches deal in.

use crate::sliding::rules::{Direction, Gap, Size, Slide};

/// One tile's move into the gap.
#[derive(Clone, Copy)]
pub struct Step {
    pub tile: usize,
    pub from: usize,
    pub to: usize,
}

/// The cells next to `gap`, each with the way its tile would travel.
pub fn neighbours(size: Size, gap: usize) -> Vec<(usize, Direction)> {
    let gap = Gap { size, cell: size.cell(gap) };
    let source = |way| Some((size.index(gap.after(Slide::one(way))?.cell), way));
    Direction::ALL.into_iter().filter_map(source).collect()
}
