//! The shape of a board and the cells on it.

use std::fmt;
use std::ops::RangeInclusive;

use huarong_core::tr;
use serde::{Deserialize, Serialize};

/// A board's width and height, each within [`Size::SIDES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Size {
    width: u8,
    height: u8,
}

/// A place on a board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cell {
    pub column: usize,
    pub row: usize,
}

impl Cell {
    /// The rows and columns that lie between it and `other`.
    pub fn distance(self, other: Self) -> usize {
        self.column.abs_diff(other.column) + self.row.abs_diff(other.row)
    }
}

/// A width or height outside [`Size::SIDES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("a board cannot be {}x{}: each side must be 2 to 20", width, height))]
pub struct SizeError {
    pub width: usize,
    pub height: usize,
}

impl Size {
    /// The lengths a side may have.
    pub const SIDES: RangeInclusive<usize> = 2..=20;
    pub const SMALLEST: Self = Self { width: 2, height: 2 };
    /// The usual size for a new player.
    pub const STARTER: Self = Self { width: 3, height: 3 };

    /// The fifteen puzzle.
    pub const FIFTEEN: Self = Self { width: 4, height: 4 };

    /// The size `width`×`height`.
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        if Self::SIDES.contains(&width) && Self::SIDES.contains(&height) {
            Ok(Self { width: width as u8, height: height as u8 })
        } else {
            Err(SizeError { width, height })
        }
    }

    /// The number of columns.
    pub fn width(self) -> usize {
        self.width.into()
    }

    /// The number of rows.
    pub fn height(self) -> usize {
        self.height.into()
    }

    /// The number of cells, the gap's included.
    pub fn cells(self) -> usize {
        self.width() * self.height()
    }

    /// This size with `step` added to both sides, if that is a size.
    pub fn grown(self, step: isize) -> Option<Self> {
        let grow = |side: usize| side.checked_add_signed(step);
        Self::new(grow(self.width())?, grow(self.height())?).ok()
    }

    /// The cell at `index` in reading order.
    pub fn cell(self, index: usize) -> Cell {
        Cell { column: index % self.width(), row: index / self.width() }
    }

    /// `cell` with left and right exchanged.
    pub fn mirrored(self, cell: Cell) -> Cell {
        Cell { column: self.width() - 1 - cell.column, ..cell }
    }

    /// Where `cell` comes in reading order.
    pub fn index(self, cell: Cell) -> usize {
        cell.row * self.width() + cell.column
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
