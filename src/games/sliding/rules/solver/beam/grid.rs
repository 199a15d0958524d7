//! The board as the search sees it: turned half round, so that the gap's home is cell 0.
//!
//! Finished rows and columns then drop off the far edges, and nothing needs renumbering.

use crate::sliding::rules::{Board, Direction, Size};

/// How many cells are searched at once.
const CHUNK: usize = 16;

/// A row and a column packed into ten bits. A tile is stored as the spot that is its home.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot(u16);

impl Spot {
    /// The gap's home, and so also the gap.
    pub const GAP: Self = Self(0);
    /// Stands for every tile that a search does not care about. Its home is on no grid, so it scores nothing.
    pub const ANY: Self = Self(Self::COUNT as u16 - 1);
    /// The length of a table with an entry for every spot.
    pub const COUNT: usize = Self::PITCH * Self::PITCH;
    /// A power of two with room for any side, and for a step off either end.
    const PITCH: usize = 32;

    pub fn new(row: usize, column: usize) -> Self {
        Self((row * Self::PITCH + column) as u16)
    }

    pub fn row(self) -> usize {
        self.key() / Self::PITCH
    }

    pub fn column(self) -> usize {
        self.key() % Self::PITCH
    }

    /// The index into a table of spots. The remainder spares a bounds check.
    pub fn key(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }

    /// The rows and columns that lie between two spots.
    pub fn offset(self, other: Self) -> Self {
        Self::new(self.row().abs_diff(other.row()), self.column().abs_diff(other.column()))
    }

    /// The Manhattan distance.
    pub fn steps_to(self, other: Self) -> i32 {
        (self.row().abs_diff(other.row()) + self.column().abs_diff(other.column())) as i32
    }

    /// Where a gap here goes on the move `Direction::ALL[way]`, which may be off the grid.
    /// The half turn makes it seem to travel with the tile.
    pub fn after(self, way: u8) -> Self {
        let (across, down) = Direction::ALL[usize::from(way)].step();
        Self(self.0.wrapping_add_signed((down * Self::PITCH as isize + across) as i16))
    }
}

/// The part of the board that is still in play.
#[derive(Clone, Copy)]
pub struct Grid {
    pub rows: usize,
    pub columns: usize,
    stride: usize,
}

impl Grid {
    pub fn whole(size: Size) -> Self {
        Self { rows: size.height(), columns: size.width(), stride: size.width() }
    }

    pub fn contains(self, spot: Spot) -> bool {
        (spot.row() < self.rows) & (spot.column() < self.columns)
    }

    /// Where `spot` comes in a slice of tiles.
    pub fn index(self, spot: Spot) -> usize {
        spot.row() * self.stride + spot.column()
    }

    /// How much of a slice of tiles is in play.
    pub fn span(self) -> usize {
        self.rows * self.stride
    }

    pub fn spots(self) -> impl Iterator<Item = Spot> {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |at| Spot::new(row, at)))
    }

    /// Where `tile` is. Boards in a beam are much alike, so a `guess` is often right.
    pub fn find(self, tiles: &[Spot], tile: Spot, guess: Spot) -> Spot {
        if tiles[self.index(guess)] == tile {
            return guess;
        }
        // Testing a whole chunk with no early exit lets the compiler use vector instructions.
        let holds_tile =
            |chunk: &[Spot]| chunk.iter().fold(false, |any, &other| any | (other == tile));
        let (chunks, _) = tiles[..self.span()].as_chunks::<CHUNK>();
        let start = CHUNK * chunks.iter().take_while(|&chunk| !holds_tile(chunk)).count();
        let index = start + tiles[start..].iter().take_while(|&&other| other != tile).count();
        Spot::new(index / self.stride, index % self.stride)
    }

    /// This grid without the shorter of its two far edges.
    pub fn peeled(self) -> Self {
        if self.rows >= self.columns {
            Self { rows: self.rows - 1, ..self }
        } else {
            Self { columns: self.columns - 1, ..self }
        }
    }
}

/// The tiles of a classic `board`, and where its gap is.
pub fn turned(board: &Board) -> (Vec<Spot>, Spot) {
    let size = board.size();
    let spot = |index: usize| {
        let cell = size.cell(size.cells() - 1 - index);
        Spot::new(cell.row, cell.column)
    };
    let home = |&tile: &u16| usize::from(tile).checked_sub(1).map_or(Spot::GAP, spot);
    (board.tiles().iter().rev().map(home).collect(), spot(size.index(board.gap().cell)))
}
