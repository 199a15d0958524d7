//! Moves, named by the way the tiles travel.

use serde::{Deserialize, Serialize};

/// The way a tile travels; the gap goes the opposite way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    /// All four directions.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The opposite direction.
    pub fn reversed(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// This direction on a board that is turned so that `right` stands for right and `down` for down.
    pub fn turned(self, right: Self, down: Self) -> Self {
        match self {
            Self::Right => right,
            Self::Left => right.reversed(),
            Self::Down => down,
            Self::Up => down.reversed(),
        }
    }

    /// One step as (columns, rows), with rows counted downwards.
    pub fn step(self) -> (isize, isize) {
        match self {
            Self::Up => (0, -1),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
        }
    }
}

/// A run of tiles pushed one cell towards the gap. Each tile counts as one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slide {
    pub direction: Direction,
    pub tiles: u8,
}

impl Slide {
    /// The slide of the gap's neighbour alone.
    pub fn one(direction: Direction) -> Self {
        Self { direction, tiles: 1 }
    }

    /// Its moves, a tile at a time.
    pub fn singly(self) -> impl Iterator<Item = Direction> + Clone {
        std::iter::repeat_n(self.direction, self.tiles.into())
    }

    /// The slide that undoes this one.
    pub fn reversed(self) -> Self {
        Self { direction: self.direction.reversed(), ..self }
    }
}
