//! The tiles of every node, side by side in one allocation.

use super::grid::Spot;

/// A slot is the index at which a board's tiles start.
pub struct Pool {
    tiles: Vec<Spot>,
    free: Vec<u32>,
}

impl Pool {
    /// A pool with one board, at slot 0.
    pub fn new(tiles: Vec<Spot>) -> Self {
        Self { tiles, free: Vec::new() }
    }

    /// The board at `slot`, and whatever follows it.
    pub fn tiles(&self, slot: u32) -> &[Spot] {
        &self.tiles[slot as usize..]
    }

    pub fn swap(&mut self, slot: u32, a: usize, b: usize) {
        self.tiles.swap(slot as usize + a, slot as usize + b);
    }

    /// Copies `span` tiles into a slot of their own. Spans must never grow, as slots are reused.
    pub fn copy(&mut self, slot: u32, span: usize) -> u32 {
        let source = slot as usize..slot as usize + span;
        if let Some(free) = self.free.pop() {
            self.tiles.copy_within(source, free as usize);
            free
        } else {
            self.tiles.extend_from_within(source);
            (self.tiles.len() - span) as u32
        }
    }

    pub fn release(&mut self, slot: u32) {
        self.free.push(slot);
    }
}
