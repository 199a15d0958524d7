//! What the unit tests share.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// A configuration that gives the same cases on every run.
pub fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..Default::default() }
}
