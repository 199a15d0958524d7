//! The rows and columns that a picture is cut into.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// The shorter side of a cell, in table units.
pub const UNIT: i32 = 1000;
/// How many pieces a puzzle may have.
pub const PIECES: RangeInclusive<u16> = 4..=1000;

/// The longer side of a cell is at most this. A longer piece would look like a strip.
const LONGEST: i32 = 1340;
/// A picture more slender than this is cropped, or its pieces would be specks on a screen.
const WIDEST: f64 = 8.0;
/// With fewer pieces than this, one more or less matters more than a sliver of the picture.
const FITTED: u16 = 12;

/// At least 2×2 cells, all of one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Grid {
    columns: u16,
    rows: u16,
    cell: [i32; 2],
}

impl Grid {
    /// About `pieces` cells, as square as they can be on a picture of this width over height.
    /// From [`FITTED`] pieces up, the shape of the picture comes before the count.
    pub fn fit(pieces: u16, aspect: f32) -> Self {
        let pieces = pieces.clamp(*PIECES.start(), *PIECES.end());
        let aspect = if aspect > 0.0 { f64::from(aspect).clamp(1.0 / WIDEST, WIDEST) } else { 1.0 };
        let ratio = |(columns, rows): (u16, u16)| aspect * f64::from(rows) / f64::from(columns);
        let cost = |shape: (u16, u16)| {
            let excess = f64::from(shape.0 * shape.1) / f64::from(pieces);
            let stretch = ratio(shape).ln().abs();
            let crops = pieces >= FITTED && stretch > (f64::from(LONGEST) / f64::from(UNIT)).ln();
            8.0 * excess.ln().abs() + stretch + if crops { 100.0 } else { 0.0 }
        };
        // The margin keeps rounding from deciding between a shape and its transpose.
        let cheaper = |best, next| if cost(next) < cost(best) - 1e-9 { next } else { best };
        let (columns, rows) = (2..=PIECES.end() / 2)
            .flat_map(|rows| (2..=PIECES.end() / rows).map(move |columns| (columns, rows)))
            .fold((2, 2), cheaper);
        // Even sides put a cell's centre on whole units.
        let side = |ratio: f64| 2 * (ratio * f64::from(UNIT / 2)).round() as i32;
        let ratio = ratio((columns, rows));
        let cell = [ratio, 1.0 / ratio].map(|ratio| side(ratio).clamp(UNIT, LONGEST));
        Self { columns, rows, cell }
    }

    /// The grid with these measures, if they are within the limits.
    pub(super) fn new(columns: u16, rows: u16, cell: [i32; 2]) -> Option<Self> {
        let counted = columns.checked_mul(rows).is_some_and(|count| PIECES.contains(&count));
        let shaped = cell[0].min(cell[1]) == UNIT && cell[0].max(cell[1]) <= LONGEST;
        (counted && shaped && columns.min(rows) >= 2).then_some(Self { columns, rows, cell })
    }

    /// Pieces across.
    pub fn columns(self) -> u16 {
        self.columns
    }

    /// Pieces down.
    pub fn rows(self) -> u16 {
        self.rows
    }

    /// Pieces in all.
    pub fn count(self) -> u16 {
        self.columns * self.rows
    }

    /// A cell's width and height.
    pub fn cell(self) -> [i32; 2] {
        self.cell
    }

    /// The longer side of a cell.
    pub fn longer_side(self) -> i32 {
        self.cell[0].max(self.cell[1])
    }

    /// The whole picture's width and height.
    pub fn extent(self) -> [i32; 2] {
        [i32::from(self.columns) * self.cell[0], i32::from(self.rows) * self.cell[1]]
    }

    /// Left, top, right and bottom of the cell of `piece` in the picture.
    pub fn cell_of(self, piece: u16) -> [i32; 4] {
        let left = i32::from(piece % self.columns) * self.cell[0];
        let top = i32::from(piece / self.columns) * self.cell[1];
        [left, top, left + self.cell[0], top + self.cell[1]]
    }

    /// The pieces above, right of, below and left of `piece` in the picture.
    pub(super) fn neighbours(self, piece: u16) -> [Option<u16>; 4] {
        let column = piece % self.columns;
        [
            piece.checked_sub(self.columns),
            (column + 1 < self.columns).then(|| piece + 1),
            Some(piece + self.columns).filter(|&below| below < self.count()),
            (column > 0).then(|| piece - 1),
        ]
    }
}

#[cfg(test)]
mod tests {
    use huarong_core::testing::seeded;
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn grids_follow_the_picture() {
        for (pieces, aspect, columns, rows, cell) in [
            (12, 4.0 / 3.0, 4, 3, [1000, 1000]),
            (12, 0.75, 3, 4, [1000, 1000]),
            (12, 1.0, 4, 3, [1000, 1334]),
            (24, 1.5, 6, 4, [1000, 1000]),
            (500, 1.25, 25, 20, [1000, 1000]),
            (16, 1.0, 4, 4, [1000, 1000]),
            (36, 1.0, 6, 6, [1000, 1000]),
            (100, 1.5, 11, 9, [1228, 1000]),
            (1000, 1.6, 40, 25, [1000, 1000]),
            (36, 0.8, 6, 6, [1000, 1250]),
            (100, 1.0, 10, 10, [1000, 1000]),
        ] {
            assert_eq!(Grid::fit(pieces, aspect), Grid { columns, rows, cell });
        }
    }

    #[test]
    fn the_counts_on_offer_crop_no_picture_and_come_close() {
        for pieces in [12, 24, 48, 100, 200, 300, 500, 1000] {
            for aspect in [0.45, 0.5625, 0.667, 0.75, 1.0, 1.333, 1.5, 1.78, 2.2, 3.0] {
                let grid = Grid::fit(pieces, aspect);
                let ([width, height], count) = (grid.extent(), grid.count());
                assert!((width as f32 / height as f32 / aspect - 1.0).abs() < 0.002, "{grid:?}");
                let leeway = (pieces / 20).max(2);
                assert!(count.abs_diff(pieces) <= leeway, "{count} for {pieces} at {aspect}");
            }
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn any_request_gives_a_grid_within_the_limits(
            pieces in prop_oneof![0..1100_u16, any::<u16>()],
            aspect in prop_oneof![prop::num::f32::ANY, 0.0..1000_f32, Just(f32::NAN)],
        ) {
            let grid = Grid::fit(pieces, aspect);
            prop_assert_eq!(Grid::new(grid.columns, grid.rows, grid.cell), Some(grid));
        }
    }
}
