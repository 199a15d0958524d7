//! A toy: take one or two pebbles at a time, until the heap is gone.

pub mod rules;
#[cfg(feature = "view")]
mod view;
