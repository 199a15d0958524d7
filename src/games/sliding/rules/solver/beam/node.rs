//! One board in the beam, and how a move from it is judged without being made.

use std::hint::select_unpredictable;

use super::grid::{Grid, Spot};
use super::hash::{Hasher, KEYS};
use super::score::Scorer;
use super::trail::Path;

/// How many crowds children are hashed into.
pub const CROWDS: usize = 1 << 13;

/// Everything that a move is judged by.
pub struct Judge {
    pub grid: Grid,
    pub scorer: Scorer,
    pub hasher: Hasher,
    /// The tile that should go home next.
    pub focus: Spot,
    /// The toll for each step from that tile to its home.
    pub push: i32,
    /// The toll for each step from the gap to that tile.
    pub pull: i32,
}

impl Judge {
    fn toll(&self, gap: Spot, focus_at: Spot) -> i32 {
        self.pull * gap.steps_to(focus_at) + self.push * focus_at.steps_to(self.focus)
    }
}

#[derive(Clone, Copy)]
pub struct Node {
    pub path: Path,
    pub hash: u32,
    pub score: i32,
    /// Where the node's tiles start in the pool.
    pub slot: u32,
    pub gap: Spot,
    /// Where the gap was a move ago.
    came_from: Spot,
    /// Where the tile in focus is.
    pub focus_at: Spot,
}

/// A move that has been judged but not yet made.
#[derive(Clone, Copy)]
pub struct Child {
    pub hash: u32,
    score: i32,
    /// The score and the toll.
    pub rank: i32,
    pub parent: u32,
    /// Shared by children that have the gap and the tile in focus in the same places.
    pub crowd: u16,
    way: u8,
}

impl Node {
    pub fn root(gap: Spot) -> Self {
        Self {
            path: Path::default(),
            hash: 0,
            score: 0,
            slot: 0,
            gap,
            came_from: gap,
            focus_at: gap,
        }
    }

    /// The move `Direction::ALL[WAY]`, unless it is illegal or undoes the last one.
    /// The way is a constant so that each is compiled, and predicted, on its own.
    #[inline(always)]
    pub fn child<const WAY: u8>(
        &self,
        parent: u32,
        tiles: &[Spot],
        judge: &Judge,
    ) -> Option<Child> {
        let gap = self.gap.after(WAY);
        if !judge.grid.contains(gap) | (gap == self.came_from) {
            return None;
        }
        let tile = tiles[judge.grid.index(gap)];
        let vertical = Spot::GAP.after(WAY).column() == 0;
        let score = self.score + judge.scorer.change(tiles, tile, gap, self.gap, vertical);
        let focus_at = self.focus_after(gap);
        let crowd = (KEYS[gap.key()] >> 16 ^ KEYS[focus_at.key()]) as usize % CROWDS;
        Some(Child {
            hash: self.hash.wrapping_add(judge.hasher.change(tile, gap, self.gap)),
            score,
            rank: score + judge.toll(gap, focus_at),
            parent,
            crowd: crowd as u16,
            way: WAY,
        })
    }

    /// The node that `child` becomes, with its tiles at `slot`.
    pub fn after(&self, child: &Child, slot: u32) -> Self {
        let gap = self.gap.after(child.way);
        Self {
            path: self.path.then(child.way),
            hash: child.hash,
            score: child.score,
            slot,
            gap,
            came_from: self.gap,
            focus_at: self.focus_after(gap),
        }
    }

    fn focus_after(&self, gap: Spot) -> Spot {
        select_unpredictable(gap == self.focus_at, self.gap, self.focus_at)
    }
}
