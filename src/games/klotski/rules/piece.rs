//! The tray's cells, and the pieces that stand on them.

use serde::{Deserialize, Serialize};

pub const COLUMNS: i8 = 4;
pub const ROWS: i8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Up,
    Down,
    Left,
    Right,
}

impl Way {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn reversed(self) -> Self {
        [Self::Down, Self::Up, Self::Right, Self::Left][self as usize]
    }
}

/// Counted from the top left, and ordered as one reads. It may lie off the tray.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cell {
    pub row: i8,
    pub column: i8,
}

impl Cell {
    /// Where Cao Cao's top left has to come: he then stands over the gate.
    pub const GOAL: Self = Self { row: 3, column: 1 };

    pub fn all() -> impl Iterator<Item = Self> {
        (0..COLUMNS * ROWS).map(Self::at)
    }

    pub fn at(index: i8) -> Self {
        Self { row: index / COLUMNS, column: index % COLUMNS }
    }

    pub fn index(self) -> i8 {
        self.row * COLUMNS + self.column
    }

    pub fn is_on_tray(self) -> bool {
        (0..ROWS).contains(&self.row) && (0..COLUMNS).contains(&self.column)
    }

    pub fn towards(self, way: Way) -> Self {
        match way {
            Way::Up => Self { row: self.row - 1, ..self },
            Way::Down => Self { row: self.row + 1, ..self },
            Way::Left => Self { column: self.column - 1, ..self },
            Way::Right => Self { column: self.column + 1, ..self },
        }
    }

    /// The cells beyond this one, to the tray's edge.
    pub fn onwards(self, way: Way) -> impl Iterator<Item = Self> {
        let line = std::iter::successors(Some(self), move |cell| Some(cell.towards(way)));
        line.skip(1).take_while(|cell| cell.is_on_tray())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    Square,
    Upright,
    Flat,
    Single,
}

impl Shape {
    pub const ALL: [Self; 4] = [Self::Square, Self::Upright, Self::Flat, Self::Single];

    pub fn width(self) -> i8 {
        1 + i8::from(matches!(self, Self::Square | Self::Flat))
    }

    pub fn height(self) -> i8 {
        1 + i8::from(matches!(self, Self::Square | Self::Upright))
    }

    /// The cells that it covers from the top left `corner`, in reading order.
    pub fn cells(self, corner: Cell) -> impl Iterator<Item = Cell> {
        (0..self.width() * self.height()).map(move |index| Cell {
            row: corner.row + index / self.width(),
            column: corner.column + index % self.width(),
        })
    }

    pub fn covers(self, corner: Cell, cell: Cell) -> bool {
        self.cells(corner).any(|own| own == cell)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    /// What it goes by in a text. No two pieces of a layout share one.
    pub letter: char,
    pub shape: Shape,
    /// Its top left cell.
    pub corner: Cell,
}

impl Piece {
    pub fn covers(self, cell: Cell) -> bool {
        self.shape.covers(self.corner, cell)
    }
}
