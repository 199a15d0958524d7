//! A finger on a piece in the editor, where pieces are lifted and not slid.

use huarong_core::input::{Point, Sample};

use super::grid::{Grid, spot};
use crate::klotski::rules::{Cell, Layout, Piece, Role};

/// A piece lands on a free place that is nearer than this many cells.
const PULL: f32 = 0.95;

pub struct Carried {
    pub piece: Piece,
    pub role: Role,
    pub press: Sample,
    /// Its spot, once the finger has travelled.
    pub at: Option<Point>,
    /// From its top left to the finger, in cells.
    grip: Point,
    is_over_tray: bool,
}

impl Carried {
    /// A piece from the tray stays where it is under the finger. A new one is held by its middle.
    pub fn new(piece: Piece, role: Role, press: Sample, grid: Grid) -> Self {
        let size = spot(Cell { row: piece.shape.height(), column: piece.shape.width() });
        let on_tray = piece.corner.is_on_tray();
        let grip = if on_tray { grid.measure(press.at) - spot(piece.corner) } else { size * 0.5 };
        Self { piece, role, press, at: None, grip, is_over_tray: false }
    }

    pub fn follow(&mut self, sample: Sample, grid: Grid) {
        if self.at.is_some() || sample.at.has_left(self.press.at) {
            self.at = Some(grid.measure(sample.at) - self.grip);
            self.is_over_tray = grid.cell_at(sample.at).is_some();
        }
    }

    /// The nearest corner at which it has room in `draft`, if one is near.
    pub fn landing(&self, draft: &Layout) -> Option<Cell> {
        let (at, rest) = (self.at.filter(|_| self.is_over_tray)?, draft.without(self.piece));
        let distance = |corner: &Cell| spot(*corner).distance(at);
        let near = Cell::all().filter(|corner| distance(corner) < PULL);
        let free = near.filter(|&corner| rest.with(self.piece.shape, corner).is_some());
        free.min_by(|one, other| distance(one).total_cmp(&distance(other)))
    }

    /// What `draft` becomes if it is let go. Tapped or dropped off the tray it is gone, and with no
    /// room it goes back.
    pub fn dropped(&self, draft: &Layout) -> Option<Layout> {
        let rest = draft.without(self.piece);
        match self.landing(draft) {
            Some(corner) => rest.with(self.piece.shape, corner),
            None => (!self.is_over_tray && self.piece.corner.is_on_tray()).then_some(rest),
        }
    }
}
