//! The table's whole units as the camera's.

use huarong_core::input::{Bounds, Point};
use huarong_view::ui::TrayPiece;

use crate::jigsaw::rules::{Pose, Table};

/// `piece` by where it belongs.
pub fn named(table: &Table, piece: u16) -> TrayPiece {
    let columns = table.grid().columns();
    let (home_column, home_row) = (i32::from(piece % columns) + 1, i32::from(piece / columns) + 1);
    TrayPiece { home_column, home_row, ..TrayPiece::default() }
}

pub fn frame(table: &Table) -> Bounds {
    let [width, height] = table.grid().extent();
    bounds([0, 0, width, height])
}

/// Where the cell of `piece` is at `pose`.
pub fn cell(table: &Table, piece: u16, pose: Pose) -> Bounds {
    bounds(pose.carry(table.grid().cell_of(piece)))
}

pub fn bounds(sides: [i32; 4]) -> Bounds {
    let [x, y, right, bottom] = sides.map(|side| side as f32);
    Bounds { x, y, width: right - x, height: bottom - y }
}

pub fn whole(at: Point) -> [i32; 2] {
    [at.x.round() as i32, at.y.round() as i32]
}
