//! The boards that the search holds at one depth, and the step to the next.

use super::grid::{Grid, Spot};
use super::node::{Child, Judge, Node};
use super::pace::{BATCH, Pace};
use super::pool::Pool;
use super::select::{Limits, Selector};
use super::trail::Trail;
use crate::sliding::rules::Direction;

/// Reading this many cells takes about as long as handling a node.
const CELLS_PER_NODE: usize = 8;

pub struct Frontier {
    /// Never empty, and the most promising first.
    nodes: Vec<Node>,
    pool: Pool,
    trail: Trail,
    selector: Selector,
    // The rest is scratch space, kept to spare allocations.
    children: Vec<Child>,
    parents: Vec<Node>,
    /// How many children of each parent have yet to be given tiles.
    heirs: Vec<u8>,
}

impl Frontier {
    pub fn new((tiles, gap): (Vec<Spot>, Spot)) -> Self {
        Self {
            nodes: vec![Node::root(gap)],
            pool: Pool::new(tiles),
            trail: Trail::default(),
            selector: Selector::new(),
            children: Vec::new(),
            parents: Vec::new(),
            heirs: Vec::new(),
        }
    }

    pub fn plies(&self) -> usize {
        self.trail.plies()
    }

    /// The tiles of each board, the most promising first.
    pub fn boards(&self) -> impl Iterator<Item = &[Spot]> {
        self.nodes.iter().map(|node| self.pool.tiles(node.slot))
    }

    /// The tiles and the score of the most promising board.
    pub fn leader(&self) -> (&[Spot], i32) {
        (self.pool.tiles(self.nodes[0].slot), self.nodes[0].score)
    }

    /// The moves that lead to the most promising board.
    pub fn leading_moves(&self) -> Vec<Direction> {
        self.trail.moves(self.nodes[0].path)
    }

    /// Drops the boards that fail `test`, which one at least must pass.
    pub fn retain(&mut self, test: impl Fn(&[Spot]) -> bool) {
        self.nodes.retain(|node| {
            let passed = test(self.pool.tiles(node.slot));
            if !passed {
                self.pool.release(node.slot);
            }
            passed
        });
    }

    /// Works out scores and hashes afresh.
    pub fn rescore(&mut self, judge: &Judge, pace: &mut dyn Pace) -> Option<()> {
        for node in &mut self.nodes {
            pace.proceed(judge.grid.span() / CELLS_PER_NODE)?;
            node.score = judge.scorer.score(self.pool.tiles(node.slot));
        }
        self.rehash(judge, pace)
    }

    pub fn rehash(&mut self, judge: &Judge, pace: &mut dyn Pace) -> Option<()> {
        for node in &mut self.nodes {
            pace.proceed(judge.grid.span() / CELLS_PER_NODE)?;
            node.hash = judge.hasher.hash(judge.grid, self.pool.tiles(node.slot));
        }
        Some(())
    }

    /// Finds the tile that has just been put in focus.
    pub fn locate_focus(&mut self, judge: &Judge) {
        let mut at = judge.focus;
        for node in &mut self.nodes {
            at = judge.grid.find(self.pool.tiles(node.slot), judge.focus, at);
            node.focus_at = at;
        }
    }

    /// Adds to each score, according to where the tile in focus is.
    pub fn charge_focus(&mut self, charge: impl Fn(Spot) -> i32) {
        for node in &mut self.nodes {
            node.score += charge(node.focus_at);
        }
    }

    /// Goes one move deeper. After `None` the frontier is of no further use.
    pub fn advance(&mut self, judge: &Judge, limits: Limits, pace: &mut dyn Pace) -> Option<()> {
        self.expand(judge, pace)?;
        self.selector.select(&mut self.children, limits, pace)?;
        self.release_childless();
        self.make_moves(judge.grid, pace)?;
        self.trail.advance(self.nodes.iter_mut().map(|node| &mut node.path));
        Some(())
    }

    fn expand(&mut self, judge: &Judge, pace: &mut dyn Pace) -> Option<()> {
        self.children.clear();
        let mut parent = 0;
        for batch in self.nodes.chunks(BATCH) {
            pace.proceed(batch.len())?;
            for node in batch {
                let tiles = self.pool.tiles(node.slot);
                self.children.extend(node.child::<0>(parent, tiles, judge));
                self.children.extend(node.child::<1>(parent, tiles, judge));
                self.children.extend(node.child::<2>(parent, tiles, judge));
                self.children.extend(node.child::<3>(parent, tiles, judge));
                parent += 1;
            }
        }
        Some(())
    }

    fn release_childless(&mut self) {
        self.heirs.clear();
        self.heirs.resize(self.nodes.len(), 0);
        for child in &self.children {
            self.heirs[child.parent as usize] += 1;
        }
        for (node, _) in self.nodes.iter().zip(&self.heirs).filter(|&(_, &heirs)| heirs == 0) {
            self.pool.release(node.slot);
        }
    }

    /// A parent's last child inherits its tiles, so most moves copy nothing.
    fn make_moves(&mut self, grid: Grid, pace: &mut dyn Pace) -> Option<()> {
        std::mem::swap(&mut self.nodes, &mut self.parents);
        self.nodes.clear();
        for batch in self.children.chunks(BATCH) {
            pace.proceed(batch.len())?;
            for child in batch {
                let parent = &self.parents[child.parent as usize];
                let heirs = &mut self.heirs[child.parent as usize];
                *heirs -= 1;
                let slot = if *heirs == 0 {
                    parent.slot
                } else {
                    self.pool.copy(parent.slot, grid.span())
                };
                let node = parent.after(child, slot);
                self.pool.swap(slot, grid.index(node.gap), grid.index(parent.gap));
                self.nodes.push(node);
            }
        }
        Some(())
    }
}
