//! The shapes of the pieces.

mod tab;
#[cfg(test)]
mod tests;

use huarong_core::dice::Dice;
use serde::{Deserialize, Serialize};
use tab::Tab;

use super::polygon::Point;
use super::{DealError, Grid};

/// What one side of a piece looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Side {
    Flat,
    Blank,
    Tab,
}

/// A grid with a tab on every inner edge.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cut {
    grid: Grid,
    /// Each piece's right and bottom edges; `None` on the picture's border.
    tabs: Vec<[Option<Tab>; 2]>,
}

impl Cut {
    /// No piece reaches further than this beyond its cell.
    pub const OVERHANG: i32 = 285;

    /// A random cut in which no piece has four tabs or four blanks.
    pub fn new(grid: Grid, dice: &mut Dice) -> Self {
        let mut cut = Self { grid, tabs: Vec::with_capacity(grid.count().into()) };
        for piece in 0..grid.count() {
            let [_, right, below, _] = grid.neighbours(piece);
            cut.tabs.push([right, below].map(|neighbour| neighbour.map(|_| Tab::random(dice))));
            // No piece cut so far depends on the bottom edge, so it is free to be flipped.
            if cut.is_uniform(piece)
                && let Some([_, Some(bottom)]) = cut.tabs.last_mut()
            {
                bottom.forward = !bottom.forward;
            }
        }
        cut
    }

    /// The rows and columns.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// Left, top, right and bottom of a rectangle of the picture's plane that holds `piece`.
    pub fn reach(&self, piece: u16) -> [i32; 4] {
        let ([left, top, right, bottom], by) = (self.grid.cell_of(piece), Self::OVERHANG);
        [left - by, top - by, right + by, bottom + by]
    }

    /// The corners of `piece` in the picture, clockwise, with `steps` straight lines for each of
    /// an edge's eight curves. Neighbours share their points exactly.
    pub fn outline(&self, piece: u16, steps: usize) -> Vec<Point> {
        let [left, top, right, bottom] = self.grid.cell_of(piece).map(|side| side as f32);
        let [upper, after, lower, before] = self.edges(piece);
        let curve = |tab: Option<Tab>, length| {
            tab.map(|tab| tab.curve(length, steps)).unwrap_or_default().into_iter()
        };
        let across = |tab, y: f32| curve(tab, right - left).map(move |[a, b]| [left + a, y + b]);
        let down = |tab, x: f32| curve(tab, bottom - top).map(move |[a, b]| [x + b, top + a]);
        let mut outline = vec![[left, top]];
        outline.extend(across(upper, top).chain([[right, top]]));
        outline.extend(down(after, right).chain([[right, bottom]]));
        outline.extend(across(lower, bottom).rev().chain([[left, bottom]]));
        outline.extend(down(before, left).rev());
        outline
    }

    /// The top, right, bottom and left sides of `piece`.
    pub fn sides(&self, piece: u16) -> [Side; 4] {
        let (edges, outward) = (self.edges(piece), [false, true, true, false]);
        std::array::from_fn(|at| match edges[at] {
            None => Side::Flat,
            Some(tab) if tab.forward == outward[at] => Side::Tab,
            Some(_) => Side::Blank,
        })
    }

    /// Every piece's right edge and then its bottom edge, leaving out the flat ones.
    pub(super) fn written(&self) -> String {
        self.tabs.iter().flatten().flatten().flat_map(|tab| tab.written()).collect()
    }

    /// The inverse of [`Self::written`].
    pub(super) fn read(grid: Grid, text: &str) -> Result<Self, DealError> {
        let edges = usize::from(2 * grid.count() - grid.columns() - grid.rows());
        if text.len() != edges * Tab::LETTERS {
            return Err(DealError::CutLength { needed: edges * Tab::LETTERS, found: text.len() });
        }
        let read = |(edge, letters)| Tab::read(letters).ok_or(DealError::Edge(edge));
        let tabs = text.as_bytes().chunks(Tab::LETTERS).enumerate().map(read);
        let mut tabs = tabs.collect::<Result<Vec<_>, _>>()?.into_iter();
        let of_piece = |piece| {
            let [_, right, below, _] = grid.neighbours(piece);
            [right, below].map(|neighbour| neighbour.and_then(|_| tabs.next()))
        };
        let cut = Self { grid, tabs: (0..grid.count()).map(of_piece).collect() };
        match (0..grid.count()).find(|&piece| cut.is_uniform(piece)) {
            Some(piece) => Err(DealError::Uniform(piece)),
            None => Ok(cut),
        }
    }

    /// The top, right, bottom and left edges of `piece`.
    fn edges(&self, piece: u16) -> [Option<Tab>; 4] {
        let [above, _, _, before] = self.grid.neighbours(piece);
        let of = |piece: u16| self.tabs[usize::from(piece)];
        let [right, bottom] = of(piece);
        [above.and_then(|above| of(above)[1]), right, bottom, before.and_then(|left| of(left)[0])]
    }

    /// Whether `piece` has four tabs or four blanks.
    fn is_uniform(&self, piece: u16) -> bool {
        [[Side::Tab; 4], [Side::Blank; 4]].contains(&self.sides(piece))
    }
}
