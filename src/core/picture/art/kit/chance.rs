//! Seeded scatter, so that a picture is the same every time it is painted.

use crate::dice::Dice;

pub struct Chance(Dice);

impl Chance {
    pub fn seeded(seed: u64) -> Self {
        Self(Dice::seeded(seed))
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.below(1 << 24) as f32 / (1 << 24) as f32
    }

    /// True with probability `share`.
    pub fn happens(&mut self, share: f32) -> bool {
        self.between(0.0, 1.0) < share
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.0.below(items.len())]
    }
}
