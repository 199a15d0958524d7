//! A pattern database: how often a few tiles must move to get home, whatever the others do.
//!
//! Because an entry knows the gap's region, moving one of the tiles changes its distance by exactly
//! 1. The distance's second bit tells up from down, so that is all that is stored (Clausecker and
//! Reinefeld's zero-aware pattern databases).

use std::sync::Arc;

use super::grid::distance;
use super::orders::{Orders, rank};
use super::shapes::{Cells, Edge, Shapes, members};
use crate::puzzle::sliding::Size;

const WORD: usize = u64::BITS as usize;

/// Every placing of some number of tiles. Patterns with equally many share one.
pub struct Space {
    size: Size,
    shapes: Shapes,
    orders: Orders,
    /// The words that a set of entries spends on each shape, at one bit an order.
    stride: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Entry {
    shape: u16,
    order: u16,
}

impl Space {
    pub fn new(size: Size, tiles: usize) -> Self {
        let orders = Orders::new(tiles);
        let stride = orders.count().div_ceil(WORD);
        Self { size, shapes: Shapes::new(size, tiles), orders, stride }
    }

    fn follow(&self, order: u16, edge: Edge) -> Entry {
        let [from, to] = edge.places.map(usize::from);
        Entry { shape: edge.shape, order: self.orders.shifted(order, from, to) }
    }

    /// The word and the bit that stand for `entry` in a set.
    fn locate(&self, entry: Entry) -> (usize, u64) {
        let order = usize::from(entry.order);
        (usize::from(entry.shape) * self.stride + order / WORD, 1 << (order % WORD))
    }

    /// The set of entries whose distance from `goal` has its second bit set, found breadth first.
    fn second_bits(&self, goal: Entry) -> Vec<u64> {
        let empty = || vec![0; self.shapes.count() * self.stride];
        let (mut bits, mut seen, mut layer, mut next) = (empty(), empty(), empty(), empty());
        let (word, bit) = self.locate(goal);
        (seen[word], layer[word]) = (bit, bit);
        let mut distance = 0;
        while layer.iter().any(|&word| word != 0) {
            self.spread(&layer, &mut next);
            distance += 1;
            for word in 0..next.len() {
                layer[word] = next[word] & !seen[word];
                seen[word] |= layer[word];
                bits[word] |= if distance & 2 == 0 { 0 } else { layer[word] };
            }
        }
        self.by_order(&bits)
    }

    /// Where a finished table keeps `entry`. Most moves keep the order and change the shape a
    /// little, so laying it out by order keeps a search within few cache lines.
    fn index(&self, entry: Entry) -> usize {
        usize::from(entry.order) * self.shapes.count() + usize::from(entry.shape)
    }

    /// Turns a set laid out by shape into a table laid out by order.
    fn by_order(&self, set: &[u64]) -> Vec<u64> {
        let mut table = vec![0; (self.orders.count() * self.shapes.count()).div_ceil(WORD)];
        for (shape, words) in set.chunks(self.stride).enumerate() {
            for order in orders_in(words) {
                let index = self.index(Entry { shape: shape as u16, order });
                table[index / WORD] |= 1 << (index % WORD);
            }
        }
        table
    }

    /// Adds to `next` every entry that is one move from `layer`.
    fn spread(&self, layer: &[u64], next: &mut [u64]) {
        let mut orders = Vec::new();
        for (shape, words) in layer.chunks(self.stride).enumerate() {
            orders.clear();
            orders_in(words).for_each(|order| orders.push(order));
            if orders.is_empty() {
                continue;
            }
            for &edge in self.shapes.edges(shape as u16) {
                if edge.places[0] == edge.places[1] {
                    // Most moves keep the order, so they can be made 64 at a time.
                    let target = &mut next[usize::from(edge.shape) * self.stride..];
                    target.iter_mut().zip(words).for_each(|(target, word)| *target |= word);
                } else {
                    for &order in &orders {
                        let (word, bit) = self.locate(self.follow(order, edge));
                        next[word] |= bit;
                    }
                }
            }
        }
    }
}

/// The orders in one shape's part of a set.
fn orders_in(words: &[u64]) -> impl Iterator<Item = u16> {
    let in_word =
        |(word, &bits): (usize, &u64)| members(bits).map(move |bit| (word * WORD + bit) as u16);
    words.iter().enumerate().flat_map(in_word)
}

/// Where a pattern's tiles are, and how far from home.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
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

pub struct Pattern {
    space: Arc<Space>,
    tiles: Vec<usize>,
    goal: Entry,
    second_bits: Vec<u64>,
}

impl Pattern {
    pub fn new(space: Arc<Space>, tiles: Vec<usize>) -> Self {
        let homes = tiles.iter().map(|tile| 1 << (tile - 1)).sum();
        let goal = Entry { shape: space.shapes.find(homes, space.size.cells() - 1), order: 0 };
        Self { second_bits: space.second_bits(goal), space, tiles, goal }
    }

    /// The placing on a solvable board whose tiles in reading order are `board`.
    pub fn assess(&self, board: &[usize]) -> Placing {
        let cells = || (0..board.len()).filter(|&cell| self.tiles.contains(&board[cell]));
        let taken = cells().map(|cell| 1 << cell).sum();
        let order = rank(&cells().map(|cell| board[cell]).collect::<Vec<_>>());
        let gap = board.iter().position(|&tile| tile == 0).unwrap_or_default();
        let manhattan: usize =
            cells().map(|cell| distance(self.space.size, board[cell], cell)).sum();
        let entry = Entry { shape: self.space.shapes.find(taken, gap), order };
        Placing { taken, order, distance: self.descend(entry, manhattan % 2 == 1) }
    }

    /// Moves the pattern's tile at `from` into the gap at `to`, all but its distance.
    #[inline]
    pub fn shift(&self, placing: &mut Placing, from: usize, to: usize) -> Probe<'_> {
        let edge = self.space.shapes.edge(placing.taken, from, to);
        let entry = self.space.follow(placing.order, edge);
        placing.taken ^= (1 << from) | (1 << to);
        placing.order = entry.order;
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
