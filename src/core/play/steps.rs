//! A list of moves that is quick to copy and to compare with its copy, however long it is.

use std::sync::Arc;

const BLOCK: usize = 1024;

/// Copies share every full block.
#[derive(Clone, Debug, PartialEq)]
pub struct Steps<T> {
    full: Vec<Arc<[T]>>,
    /// The steps after the last full block.
    rest: Vec<T>,
}

impl<T> Default for Steps<T> {
    fn default() -> Self {
        Self { full: Vec::new(), rest: Vec::new() }
    }
}

impl<T: Clone + PartialEq> Steps<T> {
    pub fn len(&self) -> usize {
        self.full.len() * BLOCK + self.rest.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn last(&self) -> Option<&T> {
        self.rest.last().or_else(|| self.full.last()?.last())
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> + Clone {
        self.after(0)
    }

    /// All but the first `count`.
    pub fn after(&self, count: usize) -> impl Iterator<Item = &T> + Clone {
        let blocks = self.full.iter().map(|block| &block[..]).chain([&self.rest[..]]);
        blocks.skip(count / BLOCK).flatten().skip(count % BLOCK)
    }

    /// How many steps from the start are the same in both.
    pub fn shared_with(&self, other: &Self) -> usize {
        let blocks = self.full.iter().zip(&other.full);
        let known = BLOCK * blocks.take_while(|(ours, theirs)| Arc::ptr_eq(ours, theirs)).count();
        let pairs = self.after(known).zip(other.after(known));
        known + pairs.take_while(|(ours, theirs)| ours == theirs).count()
    }

    pub(super) fn push(&mut self, step: T) {
        self.rest.push(step);
        if self.rest.len() == BLOCK {
            self.full.push(std::mem::take(&mut self.rest).into());
        }
    }

    pub(super) fn pop(&mut self) -> Option<T> {
        if self.rest.is_empty() {
            self.rest = self.full.pop()?.to_vec();
        }
        self.rest.pop()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 32, ..crate::testing::seeded() })]

        #[test]
        fn it_behaves_as_a_plain_list(runs in prop::collection::vec((0..1500_usize, 0..2100_usize), 1..6)) {
            let (mut steps, mut plain) = (Steps::default(), Vec::new());
            for (run, (undone, made)) in runs.into_iter().enumerate() {
                let (copy, kept) = (steps.clone(), plain.len().saturating_sub(undone));
                for _ in 0..undone {
                    prop_assert_eq!(steps.pop(), plain.pop());
                }
                (0..made).for_each(|index| steps.push((run, index)));
                plain.extend((0..made).map(|index| (run, index)));
                prop_assert_eq!((steps.len(), steps.last()), (plain.len(), plain.last()));
                prop_assert_eq!(steps.shared_with(&copy), kept);
                prop_assert!(steps.iter().eq(&plain) && steps.after(kept).eq(&plain[kept..]));
            }
        }
    }
}
