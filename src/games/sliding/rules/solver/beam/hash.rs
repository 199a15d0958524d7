//! Hashes of boards, cheap to update after a move.

use super::grid::{Grid, Spot};

/// An arbitrary number for each spot, from Knuth's linear congruential generator.
pub static KEYS: [u32; Spot::COUNT] = {
    let (mut keys, mut state, mut index) = ([0; Spot::COUNT], 1_u64, 0);
    while index < Spot::COUNT {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        keys[index] = (state >> 32) as u32;
        index += 1;
    }
    keys
};

/// Sums, over the tiles, the tile's key times the key of its place.
pub struct Hasher {
    tile_keys: [u32; Spot::COUNT],
}

impl Hasher {
    pub fn new() -> Self {
        let mut tile_keys = KEYS.map(|key| key.rotate_left(16) | 1);
        tile_keys[Spot::GAP.key()] = 0;
        Self { tile_keys }
    }

    /// Stops telling apart the tiles whose homes are in `grid`.
    pub fn blur(&mut self, grid: Grid) {
        for tile in grid.spots().filter(|&tile| tile != Spot::GAP) {
            self.tile_keys[tile.key()] = self.tile_keys[Spot::ANY.key()];
        }
    }

    pub fn hash(&self, grid: Grid, tiles: &[Spot]) -> u32 {
        let term = |at| self.tile_keys[tiles[grid.index(at)].key()].wrapping_mul(KEYS[at.key()]);
        grid.spots().map(term).fold(0, u32::wrapping_add)
    }

    /// What the hash gains when `tile` slides.
    pub fn change(&self, tile: Spot, from: Spot, to: Spot) -> u32 {
        self.tile_keys[tile.key()].wrapping_mul(KEYS[to.key()].wrapping_sub(KEYS[from.key()]))
    }
}
