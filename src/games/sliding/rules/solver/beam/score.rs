//! How far from solved a board looks.

use super::grid::{Grid, Spot};
use super::tuning::Tuning;

/// Keeps every score well within an `i32`, however long a stall lasts.
const HEAVIEST: i32 = 2000;
/// The denominator of fractions.
const FINE: i32 = 64;

/// Sums a weighted distance from home for each tile, and a charge for each conflict: a pair of
/// tiles in their home row or column but in the wrong order.
pub struct Scorer {
    grid: Grid,
    /// By tile.
    weights: [i32; Spot::COUNT],
    /// By offset from home.
    distances: [i32; Spot::COUNT],
    conflict: i32,
}

impl Scorer {
    pub fn new(grid: Grid, tuning: &Tuning) -> Self {
        let (mut weights, mut distances) = ([0; Spot::COUNT], [0; Spot::COUNT]);
        for spot in grid.spots().filter(|&spot| spot != Spot::GAP) {
            weights[spot.key()] = weight(spot, grid, tuning);
            distances[spot.key()] = distance(spot, tuning);
        }
        Self { grid, weights, distances, conflict: tuning.conflict }
    }

    /// Makes `tile` weigh up to `extra` more, and returns how much was added.
    pub fn add_weight(&mut self, tile: Spot, extra: i32) -> i32 {
        let added = extra.min(HEAVIEST - self.weights[tile.key()]);
        self.weights[tile.key()] += added;
        added
    }

    pub fn score(&self, tiles: &[Spot]) -> i32 {
        let tile_score = |at| {
            let tile = tiles[self.grid.index(at)];
            let conflicts =
                self.row_conflicts(tiles, tile, at) + self.column_conflicts(tiles, tile, at);
            // Each conflict is met from both ends.
            self.weights[tile.key()] * self.distance(tile, at) + conflicts * (self.conflict / 2)
        };
        let filled = self.grid.spots().filter(|&at| tiles[self.grid.index(at)] != Spot::GAP);
        filled.map(tile_score).sum()
    }

    /// What the score gains when `tile` slides from `from` into the gap at `to`.
    #[inline(always)]
    pub fn change(&self, tiles: &[Spot], tile: Spot, from: Spot, to: Spot, vertical: bool) -> i32 {
        let conflicts = if vertical {
            self.row_conflicts(tiles, tile, to) - self.row_conflicts(tiles, tile, from)
        } else {
            self.column_conflicts(tiles, tile, to) - self.column_conflicts(tiles, tile, from)
        };
        let distance = self.distance(tile, to) - self.distance(tile, from);
        self.weights[tile.key()] * distance + conflicts * self.conflict
    }

    pub fn distance(&self, tile: Spot, at: Spot) -> i32 {
        self.distances[tile.offset(at).key()]
    }

    #[inline(always)]
    fn row_conflicts(&self, tiles: &[Spot], tile: Spot, at: Spot) -> i32 {
        if tile.row() != at.row() {
            return 0;
        }
        let conflict = |column| {
            let other = tiles[self.grid.index(Spot::new(at.row(), column))];
            let crossed = (column < at.column()) != (other.key() < tile.key());
            i32::from((other.row() == tile.row()) & (other != Spot::GAP) & crossed)
        };
        (0..self.grid.columns).map(conflict).sum()
    }

    #[inline(always)]
    fn column_conflicts(&self, tiles: &[Spot], tile: Spot, at: Spot) -> i32 {
        if tile.column() != at.column() {
            return 0;
        }
        let conflict = |row| {
            let other = tiles[self.grid.index(Spot::new(row, at.column()))];
            let crossed = (row < at.row()) != (other.key() < tile.key());
            i32::from((other.column() == tile.column()) & (other != Spot::GAP) & crossed)
        };
        (0..self.grid.rows).map(conflict).sum()
    }
}

fn weight(tile: Spot, grid: Grid, tuning: &Tuning) -> i32 {
    let corner = Spot::new(grid.rows - 1, grid.columns - 1);
    let fraction = |part: usize, whole: usize| FINE * part as i32 / whole as i32;
    let outwards = fraction(tile.row(), corner.row()).max(fraction(tile.column(), corner.column()));
    tuning.weight
        + tuning.slope * tile.steps_to(Spot::GAP) / corner.steps_to(Spot::GAP)
        + tuning.rim * outwards.pow(2) / FINE.pow(2)
        + if grid.peeled().contains(tile) { 0 } else { tuning.edge }
}

fn distance(offset: Spot, tuning: &Tuning) -> i32 {
    let square = (offset.row().pow(2) + offset.column().pow(2)) as i32;
    tuning.away
        + tuning.manhattan * offset.steps_to(Spot::GAP)
        + tuning.euclidean * (square * FINE.pow(2)).isqrt() / FINE
        + tuning.squared * square
}
