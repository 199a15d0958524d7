//! A pattern database: how often a few tiles must move to get home, whatever the others do.
//!
//! Because an entry knows the gap's region, moving one of the tiles changes its distance by
//! exactly 1. The distance's second bit tells up from down, so that is all that is stored
//! (Clausecker and Reinefeld's zero-aware pattern databases).

use std::sync::Arc;

use super::orders::rank;
use super::shapes::Cells;
use super::space::{Entry, Space, WORD};

/// Where a pattern's tiles are, and how far from home.
#[derive(Clone, Copy, Default)]
pub struct Placing {
    taken: Cells,
    order: u16,
    pub distance: u16,
}

/// An entry that has been located but not yet read.
#[derive(Clone, Copy)]
pub struct Probe<'a> {
    word: &'a u64,
    bit: usize,
}

impl Probe<'_> {
    /// The entry's distance, given that of a neighbour.
    pub fn distance(self, neighbour: u16) -> u16 {
        let farther = self.second_bit() == ((neighbour + 1) & 2 != 0);
        neighbour + 2 * u16::from(farther) - 1
    }

    fn second_bit(self) -> bool {
        (self.word >> self.bit) & 1 != 0
    }
}

/// The database of one set of tiles. Here a tile goes by the index of its home, plus 1.
pub struct Pattern {
    space: Arc<Space>,
    tiles: Vec<usize>,
    goal: Entry,
    second_bits: Vec<u64>,
}

impl Pattern {
    pub fn new(space: Arc<Space>, tiles: Vec<usize>, gap_home: usize) -> Self {
        let homes = tiles.iter().map(|tile| 1 << (tile - 1)).sum();
        let goal = Entry { shape: space.shapes.find(homes, gap_home), order: 0 };
        Self { second_bits: space.second_bits(goal), space, tiles, goal }
    }

    /// The placing on a solvable board whose tiles in reading order are `board`.
    pub fn assess(&self, board: &[usize]) -> Placing {
        let cells = || (0..board.len()).filter(|&cell| self.tiles.contains(&board[cell]));
        let taken = cells().map(|cell| 1 << cell).sum();
        let order = rank(&cells().map(|cell| board[cell]).collect::<Vec<_>>());
        let gap = board.iter().position(|&tile| tile == 0).unwrap_or_default();
        let at = |index| self.space.size.cell(index);
        let manhattan: usize = cells().map(|cell| at(board[cell] - 1).distance(at(cell))).sum();
        let entry = Entry { shape: self.space.shapes.find(taken, gap), order };
        Placing { taken, order, distance: self.descend(entry, manhattan % 2 == 1) }
    }

    /// Moves the pattern's tile at `from` into the gap at `to`, all but its distance.
    #[inline]
    pub fn shift(&self, placing: &mut Placing, from: usize, to: usize) -> Probe<'_> {
        let taken = placing.taken ^ (1 << from) ^ (1 << to);
        // A move along a row keeps the reading order.
        let entry = if from.abs_diff(to) == 1 {
            Entry { shape: self.space.shapes.find(taken, from), order: placing.order }
        } else {
            self.space.follow(placing.order, self.space.shapes.edge(placing.taken, from, to))
        };
        (placing.taken, placing.order) = (taken, entry.order);
        self.probe(entry)
    }

    fn probe(&self, entry: Entry) -> Probe<'_> {
        let index = self.space.index(entry);
        Probe { word: &self.second_bits[index / WORD], bit: index % WORD }
    }

    /// Recovers a whole distance, given its parity, by counting the steps downhill to the goal.
    fn descend(&self, mut entry: Entry, odd: bool) -> u16 {
        let mut steps = 0;
        while entry != self.goal {
            // Counting down keeps the second bit of an odd number and flips that of an even one.
            let downhill = self.probe(entry).second_bit() == (odd == (steps % 2 == 0));
            let edges = self.space.shapes.edges(entry.shape).iter();
            let mut around = edges.map(|&edge| self.space.follow(entry.order, edge));
            let Some(nearer) = around.find(|&next| self.probe(next).second_bit() == downhill)
            else {
                break;
            };
            entry = nearer;
            steps += 1;
        }
        steps
    }
}
