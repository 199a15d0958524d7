//! How far the belt has drifted.

use std::time::Duration;

/// Cells a second at a chapter's first level, and what each level after it adds.
const SPEED: f32 = 0.6;
const QUICKENING: f32 = 0.1;
/// It waits this long after a key or a hint, so that what was chosen stays put.
const WAIT: Duration = Duration::from_secs(2);
/// With motion off it stands for this long, and then is that much further on.
const STEP: Duration = Duration::from_secs(4);
/// A frame that comes later than this does not make it lurch.
const LONGEST_FRAME: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Belt {
    /// When it last moved, or will next start to.
    since: Duration,
}

impl Belt {
    /// Has it stand until `then`, at least.
    pub fn stand_until(&mut self, then: Duration) {
        self.since = self.since.max(then);
    }

    pub fn wait(&mut self, now: Duration) {
        self.stand_until(now + WAIT);
    }

    pub fn is_waiting(&self, now: Duration) -> bool {
        now < self.since
    }

    /// The cells that it has gone since it last moved, in a chapter with `done` levels behind it.
    pub fn advance(&mut self, now: Duration, done: u8, motion: bool) -> f32 {
        let passed = now.saturating_sub(self.since);
        let time = match motion {
            true => passed.min(LONGEST_FRAME),
            false if passed >= STEP => STEP,
            false => return 0.0,
        };
        self.stand_until(now);
        time.as_secs_f32() * (SPEED + QUICKENING * f32::from(done))
    }
}
