//! The graph that a pattern's tiles move in, and the search that measures distances across it.

use super::orders::Orders;
use super::shapes::{Edge, Shapes, members};
use crate::sliding::rules::Size;

pub const WORD: usize = u64::BITS as usize;

/// Every placing of some number of tiles. Patterns with equally many share one.
pub struct Space {
    pub size: Size,
    pub shapes: Shapes,
    orders: Orders,
    /// The words that a set of entries spends on each shape, at one bit an order.
    stride: usize,
}

/// One placing: its shape, and the order of the tiles within it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Entry {
    pub shape: u16,
    pub order: u16,
}

impl Space {
    pub fn new(size: Size, tiles: usize) -> Self {
        let orders = Orders::new(tiles);
        let stride = orders.count().div_ceil(WORD);
        Self { size, shapes: Shapes::new(size, tiles), orders, stride }
    }

    /// Where `edge` leads from an entry in `order`.
    pub fn follow(&self, order: u16, edge: Edge) -> Entry {
        let [from, to] = edge.places.map(usize::from);
        Entry { shape: edge.shape, order: self.orders.shifted(order, from, to) }
    }

    /// The word and the bit that stand for `entry` in a set.
    fn locate(&self, entry: Entry) -> (usize, u64) {
        let order = usize::from(entry.order);
        (usize::from(entry.shape) * self.stride + order / WORD, 1 << (order % WORD))
    }

    /// A table of the second bit of each entry's distance from `goal`, found breadth first.
    pub fn second_bits(&self, goal: Entry) -> Vec<u64> {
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
    pub fn index(&self, entry: Entry) -> usize {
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
