//! A distance for each position, up to mirroring.
//!
//! It is an open hash table of single words. A search asks it about every step, and half the answers
//! are yes, so unlike a `HashMap` it takes no branch on the answer.

use serde::{Deserialize, Serialize};

use super::position::{BITS, Position};

const POSITION: u64 = (1 << BITS) - 1;

#[derive(Serialize, Deserialize)]
pub struct Table {
    /// A position with its distance above it, or 0. There are a power of two of them.
    slots: Vec<u64>,
}

impl Table {
    /// With room for `count` positions. It is kept sparse, so that few have to look for a slot.
    pub fn new(count: usize) -> Self {
        Self { slots: vec![0; (2 * count).next_power_of_two()] }
    }

    /// Makes room for `count` positions in all.
    pub fn reserve(&mut self, count: usize) {
        if 2 * count > self.slots.len() {
            let old = std::mem::replace(self, Self::new(2 * count));
            for entry in old.slots.into_iter().filter(|&entry| entry != 0) {
                let index = self.find(entry & POSITION);
                self.slots[index] = entry;
            }
        }
    }

    /// Adds `position` unless it is there, and says whether it did.
    #[inline]
    pub fn add(&mut self, position: Position, distance: u16) -> bool {
        let word = position.folded();
        let index = self.find(word);
        let (slot, entry) = (&mut self.slots[index], word | u64::from(distance) << BITS);
        let is_new = *slot == 0;
        *slot = std::hint::select_unpredictable(is_new, entry, *slot);
        is_new
    }

    pub fn distance(&self, position: Position) -> Option<u16> {
        let entry = self.slots[self.find(position.folded())];
        (entry != 0).then_some((entry >> BITS) as u16)
    }

    /// The slot that holds `word`, or else the empty one that would.
    #[inline]
    fn find(&self, word: u64) -> usize {
        let last = self.slots.len() - 1;
        let mut index =
            (word.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (last as u64).leading_zeros()) as usize;
        while self.slots[index].min(self.slots[index] & POSITION ^ word) != 0 {
            index = (index + 1) & last;
        }
        index
    }
}
