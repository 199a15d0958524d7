//! Choosing which children make up the next ply.

use std::hint::select_unpredictable;

use super::node::{CROWDS, Child};
use super::pace::Pace;

/// Slots in the table of boards already seen, for each node of the beam's width.
const SEEN_PER_NODE: usize = 8;
const FEWEST_SEEN: usize = 1 << 12;
const MOST_SEEN: usize = 1 << 19;
const FEWEST_BUCKETS: usize = 64;
const MOST_BUCKETS: usize = 2048;

#[derive(Clone, Copy)]
pub struct Limits {
    /// The most children to keep.
    pub width: usize,
    /// The most to keep from one crowd, lest the beam fill with variations on a single idea.
    pub crowd: usize,
}

pub struct Selector {
    /// Hashes from this ply and earlier ones. A newcomer overwrites whatever is in its slot.
    seen: Vec<u32>,
    /// How many have been kept from each crowd. All zero between plies.
    crowds: Vec<u32>,
    buckets: Vec<u32>,
    sorted: Vec<Child>,
}

impl Selector {
    pub fn new() -> Self {
        Self { seen: Vec::new(), crowds: vec![0; CROWDS], buckets: Vec::new(), sorted: Vec::new() }
    }

    /// Cuts `children`, of which there must be some, down to the best new ones, best first.
    pub fn select(
        &mut self,
        children: &mut Vec<Child>,
        limits: Limits,
        pace: &mut dyn Pace,
    ) -> Option<()> {
        let slots =
            (limits.width * SEEN_PER_NODE).next_power_of_two().clamp(FEWEST_SEEN, MOST_SEEN);
        if self.seen.len() < slots {
            self.seen = vec![0; slots];
        }
        self.sort(children);
        pace.proceed(children.len() / 4)?;
        let kept = self.admit(children, limits);
        if kept == 0 {
            // Boxed in by its own past, the beam starts afresh from the best child.
            self.seen.fill(0);
            children[0] = self.sorted[0];
        }
        children.truncate(kept.max(1));
        for child in children {
            self.crowds[usize::from(child.crowd)] = 0;
        }
        Some(())
    }

    /// Writes the sorted children that earn a place to the start of `admitted`, and counts them.
    fn admit(&mut self, admitted: &mut [Child], limits: Limits) -> usize {
        let shift = u32::BITS - self.seen.len().ilog2();
        let mut kept = 0;
        for child in &self.sorted {
            let seen = &mut self.seen[(child.hash >> shift) as usize];
            let crowd = &mut self.crowds[usize::from(child.crowd)];
            // Written without branches, which would be unpredictable.
            let keep = (*seen != child.hash) & ((*crowd as usize) < limits.crowd);
            *seen = select_unpredictable(keep, child.hash, *seen);
            *crowd += u32::from(keep);
            admitted[kept] = *child;
            kept += usize::from(keep);
            if kept == limits.width {
                break;
            }
        }
        kept
    }

    /// A counting sort, which treats ranks that are very close as equal.
    fn sort(&mut self, children: &[Child]) {
        let widen = |(low, high), child: &Child| (child.rank.min(low), child.rank.max(high));
        let (low, high) = children.iter().fold((i32::MAX, i32::MIN), widen);
        let buckets = children.len().clamp(FEWEST_BUCKETS, MOST_BUCKETS);
        let shift = u32::BITS - (high.abs_diff(low) / buckets as u32).leading_zeros();
        let bucket = |child: &Child| (child.rank.abs_diff(low) >> shift) as usize;
        self.buckets.clear();
        self.buckets.resize(buckets, 0);
        for child in children {
            self.buckets[bucket(child)] += 1;
        }
        let mut start = 0;
        for bucket in &mut self.buckets {
            start += std::mem::replace(bucket, start);
        }
        self.sorted.resize(children.len(), children[0]);
        for child in children {
            let next = &mut self.buckets[bucket(child)];
            self.sorted[*next as usize] = *child;
            *next += 1;
        }
    }
}
