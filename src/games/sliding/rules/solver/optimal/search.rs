//! Iterative-deepening A* over any heuristic.

use std::ops::ControlFlow;

use super::grid::{Step, neighbours};
use super::visited::Visited;
use crate::sliding::rules::{Board, Direction};

const NODES_PER_POLL: u64 = 1024;
const RULED_OUT: usize = usize::MAX;

/// A lower bound on the moves left. It has their parity, and is 0 only at the goal.
pub trait Heuristic {
    /// The bound, with whatever it takes to update it after a move.
    type Estimate: Copy;

    fn assess(&self, board: &Board) -> Self::Estimate;

    fn moves_left(estimate: &Self::Estimate) -> usize;

    /// Orders the boards within the bound: the lowest is tried first.
    fn rank(estimate: &Self::Estimate) -> usize {
        Self::moves_left(estimate)
    }

    /// Updates `estimate` for `step`, which has yet to be made on `tiles`.
    fn advance(&self, estimate: &mut Self::Estimate, tiles: &[u16], step: Step);
}

/// A shortest solution of a solvable `board`, unless the nodes run out or `stop` says so first.
pub fn search<H: Heuristic>(
    board: &Board,
    heuristic: &H,
    max_nodes: u64,
    stop: &mut dyn FnMut(usize) -> bool,
) -> Option<Vec<Direction>> {
    let size = board.size();
    let estimate = heuristic.assess(board);
    let neighbours: Vec<_> = (0..size.cells()).map(|cell| neighbours(size, cell)).collect();
    let mut search = Search {
        heuristic,
        neighbours: &neighbours,
        tiles: board.tiles().to_vec(),
        visited: Visited::new(size),
        path: Vec::new(),
        bound: H::moves_left(&estimate),
        nodes: 0,
        max_nodes,
        stop,
    };
    let gap = size.index(board.gap().cell);
    let root = Node { gap, previous_gap: gap, key: search.visited.key(board) };
    loop {
        match search.explore(root, &estimate) {
            ControlFlow::Break(End::Solved) => return Some(search.path),
            ControlFlow::Break(End::Stopped) => return None,
            // All solutions of a board have the same parity.
            ControlFlow::Continue(()) => search.bound += 2,
        }
    }
}

enum End {
    Solved,
    Stopped,
}

#[derive(Clone, Copy)]
struct Node {
    gap: usize,
    previous_gap: usize,
    key: u64,
}

struct Search<'a, H> {
    heuristic: &'a H,
    neighbours: &'a [Vec<(usize, Direction)>],
    tiles: Vec<u16>,
    visited: Visited,
    path: Vec<Direction>,
    /// The length being tried. Every shorter one has been ruled out.
    bound: usize,
    nodes: u64,
    max_nodes: u64,
    stop: &'a mut dyn FnMut(usize) -> bool,
}

impl<H: Heuristic> Search<'_, H> {
    /// Tries every way to go on from `path` within the bound.
    fn explore(&mut self, node: Node, estimate: &H::Estimate) -> ControlFlow<End> {
        if H::moves_left(estimate) == 0 {
            return ControlFlow::Break(End::Solved);
        }
        if !self.visited.enter(node.key, self.path.len(), self.bound) {
            return ControlFlow::Continue(());
        }
        self.spend_node()?;
        let mut estimates = [*estimate; 4];
        let mut ranks = self.rank_moves(node, &mut estimates);
        while let Some(choice) = take_best(&mut ranks) {
            let (from, direction) = self.neighbours[node.gap][choice];
            let key = self.visited.key_after(node.key, self.step(from, node.gap));
            self.tiles.swap(from, node.gap);
            self.path.push(direction);
            self.explore(Node { gap: from, previous_gap: node.gap, key }, &estimates[choice])?;
            self.path.pop();
            self.tiles.swap(from, node.gap);
        }
        ControlFlow::Continue(())
    }

    /// Advances one estimate for each move from `node`, and ranks the moves within the bound.
    /// Trying the likeliest first shortens the last iteration, which is the largest.
    fn rank_moves(&self, node: Node, estimates: &mut [H::Estimate; 4]) -> [usize; 4] {
        let mut ranks = [RULED_OUT; 4];
        for (choice, &(from, _)) in self.neighbours[node.gap].iter().enumerate() {
            if from != node.previous_gap {
                let estimate = &mut estimates[choice];
                self.heuristic.advance(estimate, &self.tiles, self.step(from, node.gap));
                let within = self.path.len() + H::moves_left(estimate) < self.bound;
                ranks[choice] = if within { H::rank(estimate) } else { RULED_OUT };
            }
        }
        ranks
    }

    fn step(&self, from: usize, to: usize) -> Step {
        Step { tile: self.tiles[from].into(), from, to }
    }

    fn spend_node(&mut self) -> ControlFlow<End> {
        let poll = self.nodes.is_multiple_of(NODES_PER_POLL);
        if self.nodes == self.max_nodes || (poll && (self.stop)(self.bound)) {
            return ControlFlow::Break(End::Stopped);
        }
        self.nodes += 1;
        ControlFlow::Continue(())
    }
}

/// The move with the lowest rank, which is then ruled out.
fn take_best(ranks: &mut [usize; 4]) -> Option<usize> {
    let (choice, rank) = ranks.iter_mut().enumerate().min_by_key(|(_, rank)| **rank)?;
    (std::mem::replace(rank, RULED_OUT) != RULED_OUT).then_some(choice)
}
