//! A cache of boards already searched, so that two routes to one board cost one search.

use super::grid::Step;
use crate::sliding::rules::{Board, Size};

/// Few enough slots to stay in the processor's cache.
const SLOT_BITS: u32 = 15;
const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Clone, Copy, Default)]
struct Visit {
    key: u64,
    depth: u32,
    bound: u32,
}

pub struct Visited {
    /// A board's key is the sum of each tile times its cell's weight.
    weights: Vec<u64>,
    slots: Vec<Visit>,
}

impl Visited {
    /// Keys are exact up to 16 cells, at four bits a tile, and 64-bit hashes beyond.
    pub fn new(size: Size) -> Self {
        let weight =
            |cell: u64| if size.cells() <= 16 { 1_u64 << (4 * cell) } else { scatter(cell + 1) };
        Self {
            weights: (0..size.cells() as u64).map(weight).collect(),
            slots: vec![Visit::default(); 1 << SLOT_BITS],
        }
    }

    pub fn key(&self, board: &Board) -> u64 {
        let terms = board.tiles().iter().zip(&self.weights);
        terms.fold(0, |key, (&tile, weight)| key.wrapping_add(weight.wrapping_mul(tile.into())))
    }

    pub fn key_after(&self, key: u64, step: Step) -> u64 {
        let change = self.weights[step.to].wrapping_sub(self.weights[step.from]);
        key.wrapping_add(change.wrapping_mul(step.tile as u64))
    }

    /// Records a visit. False if it is needless: the board has been reached in fewer moves, or in
    /// as many under the same bound.
    pub fn enter(&mut self, key: u64, depth: usize, bound: usize) -> bool {
        let visit = Visit { key, depth: depth as u32, bound: bound as u32 };
        let slot = &mut self.slots[(scatter(key) >> (u64::BITS - SLOT_BITS)) as usize];
        let needless =
            slot.key == key && slot.depth + u32::from(slot.bound != visit.bound) <= visit.depth;
        if !needless {
            *slot = visit;
        }
        !needless
    }
}

/// A one-to-one scrambling of the bits.
fn scatter(value: u64) -> u64 {
    let round = |value: u64| (value ^ (value >> 32)).wrapping_mul(GOLDEN_RATIO);
    round(round(round(value)))
}
