//! Where each tile belongs. Nothing else knows that.

use serde::{Deserialize, Serialize};

use super::{Cell, Size};

/// The path along which the tiles count up from the top left. The gap belongs at its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Goal {
    /// Each row from left to right
    #[default]
    Classic,
    /// The rows from left to right and from right to left in turn
    Snake,
    /// Clockwise, from the outside in
    Spiral,
}

impl Goal {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Snake, Self::Spiral];

    /// The caption of a board's text. The classic goal goes without saying.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::Classic => None,
            Self::Snake => Some("snake"),
            Self::Spiral => Some("spiral"),
        }
    }

    /// The goal that `word` names, in letters of either case.
    pub fn named(word: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|goal| goal.name().is_some_and(|name| name.eq_ignore_ascii_case(word)))
    }

    /// The tile that belongs at `cell`, or 0 for the gap.
    pub fn tile_at(self, size: Size, cell: Cell) -> u16 {
        let before = match self {
            Self::Classic => size.index(cell),
            Self::Snake => size.index(snaked(size, cell)),
            Self::Spiral => {
                let inside = |at: usize, side: usize| at.min(side - 1 - at);
                let ring = inside(cell.column, size.width()).min(inside(cell.row, size.height()));
                let (right, bottom, outside) = Self::ring(size, ring);
                outside
                    + match (cell.column - ring, cell.row - ring) {
                        (x, 0) => x,
                        (x, y) if x == right => right + y,
                        (x, y) if y == bottom => 2 * right + bottom - x,
                        (_, y) => 2 * (right + bottom) - y,
                    }
            }
        };
        ((before + 1) % size.cells()) as u16
    }

    /// Where `tile` belongs, or the gap for 0.
    pub fn home(self, size: Size, tile: u16) -> Cell {
        let before = usize::from(tile).checked_sub(1).unwrap_or(size.cells() - 1);
        match self {
            Self::Classic => size.cell(before),
            Self::Snake => snaked(size, size.cell(before)),
            Self::Spiral => {
                let mut rings = 0..size.width().min(size.height()).div_ceil(2);
                let ring = rings.rfind(|&ring| Self::ring(size, ring).2 <= before).unwrap_or(0);
                let (right, bottom, outside) = Self::ring(size, ring);
                let (x, y) = match before - outside {
                    along if along <= right => (along, 0),
                    along if along <= right + bottom => (right, along - right),
                    along if along <= 2 * right + bottom => (2 * right + bottom - along, bottom),
                    along => (0, 2 * (right + bottom) - along),
                };
                Cell { column: ring + x, row: ring + y }
            }
        }
    }

    /// A ring's last column and last row, counted from its own corner, and how many cells lie outside it.
    fn ring(size: Size, ring: usize) -> (usize, usize, usize) {
        let (width, height) = (size.width() - 2 * ring, size.height() - 2 * ring);
        (width - 1, height - 1, size.cells() - width * height)
    }
}

fn snaked(size: Size, cell: Cell) -> Cell {
    if cell.row.is_multiple_of(2) { cell } else { size.mirrored(cell) }
}

#[cfg(test)]
mod tests {
    use huarong_core::testing::seeded;
    use proptest::prelude::*;

    use super::*;
    use crate::sliding::rules::Board;
    use crate::sliding::rules::testing::any_size;

    #[test]
    fn the_goals_are_those_that_other_programs_have() {
        for (goal, width, height, rows) in [
            (Goal::Snake, 4, 4, "1 2 3 4/8 7 6 5/9 10 11 12/0 15 14 13"),
            (Goal::Snake, 2, 3, "1 2/4 3/5 0"),
            (Goal::Spiral, 4, 4, "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7"),
            (Goal::Spiral, 3, 3, "1 2 3/8 0 4/7 6 5"),
            (Goal::Spiral, 3, 4, "1 2 3/10 11 4/9 0 5/8 7 6"),
            (Goal::Spiral, 5, 3, "1 2 3 4 5/12 13 14 0 6/11 10 9 8 7"),
        ] {
            assert_eq!(Board::at_goal(Size::new(width, height).unwrap(), goal).rows(), rows);
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn each_tile_has_one_home_and_a_winding_goal_is_one_path(size in any_size()) {
            for goal in Goal::ALL {
                for tile in 0..size.cells() as u16 {
                    let home = goal.home(size, tile);
                    prop_assert_eq!(goal.tile_at(size, home), tile);
                    let next = goal.home(size, (tile + 1) % size.cells() as u16);
                    prop_assert!(goal == Goal::Classic || tile == 0 || home.distance(next) == 1);
                }
            }
        }
    }
}
