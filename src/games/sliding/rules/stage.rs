//! The stages of a solve. Each finishes the top row or the left column of what remains of the board.

use super::{Cell, Size};

/// What a stage finishes. Rows and columns are the whole board's, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Row(usize),
    Column(usize),
    /// All that remains, once that is a 2×2 or a single line.
    Last,
}

impl Stage {
    /// The stage in which the method finishes `cell`.
    pub fn in_method(size: Size, cell: Cell) -> Self {
        match cell {
            Cell { row, .. } if row + 2 < size.height() => Self::Row(row),
            Cell { column, .. } if column + 2 < size.width() => Self::Column(column),
            _ => Self::Last,
        }
    }
}

/// The cells from `corner` to the bottom right. Those above it and to its left are finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Remainder {
    pub size: Size,
    pub corner: Cell,
}

impl Remainder {
    pub fn whole(size: Size) -> Self {
        Self { size, corner: Cell { column: 0, row: 0 } }
    }

    pub fn width(self) -> usize {
        self.size.width() - self.corner.column
    }

    pub fn height(self) -> usize {
        self.size.height() - self.corner.row
    }

    /// The stages that can come next, the row first.
    pub fn stages(self) -> Vec<Stage> {
        match (self.width(), self.height()) {
            (1, _) | (_, 1) | (2, 2) => vec![Stage::Last],
            _ => vec![Stage::Row(self.corner.row), Stage::Column(self.corner.column)],
        }
    }

    /// What remains once `stage` is done.
    pub fn after(self, stage: Stage) -> Option<Self> {
        let corner = match stage {
            Stage::Row(row) => Cell { row: row + 1, ..self.corner },
            Stage::Column(column) => Cell { column: column + 1, ..self.corner },
            Stage::Last => return None,
        };
        Some(Self { corner, ..self })
    }

    /// Its cells in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let Self { size, corner } = self;
        let line = move |row| (corner.column..size.width()).map(move |column| Cell { column, row });
        (corner.row..size.height()).flat_map(line)
    }

    /// The tiles that `stage` brings home, in reading order.
    pub fn tiles(self, stage: Stage) -> Vec<u16> {
        let is_in = |cell: &Cell| match stage {
            Stage::Row(row) => cell.row == row,
            Stage::Column(column) => cell.column == column,
            Stage::Last => self.size.index(*cell) + 1 < self.size.cells(),
        };
        self.cells().filter(is_in).map(|cell| self.size.index(cell) as u16 + 1).collect()
    }

    /// The tiles that are home once `stage` is done, with those that were finished before it.
    pub fn goal(self, stage: Stage) -> Vec<u16> {
        let is_finished = |&tile: &u16| {
            let home = self.size.home(tile);
            home.row < self.corner.row || home.column < self.corner.column
        };
        (1..self.size.cells() as u16).filter(is_finished).chain(self.tiles(stage)).collect()
    }
}
