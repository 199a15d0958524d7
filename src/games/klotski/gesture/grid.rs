//! From the window to the tray. A *spot* is a piece's top left in cells, and may lie between them.

use huarong_core::input::{Bounds, Point};

use crate::klotski::rules::{COLUMNS, Cell, ROWS};

/// Where the tray's cells are in the window.
#[derive(Clone, Copy, Debug, Default)]
pub struct Grid {
    pub origin: Point,
    pub pitch: f32,
}

impl Grid {
    /// In cells from the first one's top left.
    pub fn measure(self, at: Point) -> Point {
        (at - self.origin) * (1.0 / self.pitch.max(1.0))
    }

    pub fn cell_at(self, at: Point) -> Option<Cell> {
        Some(nearest_cell(self.measure(at) - Point { x: 0.499, y: 0.499 }))
            .filter(|it| it.is_on_tray())
    }

    pub fn bounds(self) -> Bounds {
        let [width, height] = [COLUMNS, ROWS].map(|it| f32::from(it) * self.pitch);
        Bounds { x: self.origin.x, y: self.origin.y, width, height }
    }
}

pub fn spot(cell: Cell) -> Point {
    Point { x: cell.column.into(), y: cell.row.into() }
}

pub fn nearest_cell(spot: Point) -> Cell {
    let [column, row] = [spot.x, spot.y].map(|it| it.clamp(-9.0, 9.0).round() as i8);
    Cell { row, column }
}
