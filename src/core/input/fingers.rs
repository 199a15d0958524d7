//! Tells taps, drags and pinches apart on a surface that scrolls.

use std::time::Duration;

use super::pinch::{Pinch, Pull};
use super::{Phase, Point, Sample, Trail};

/// A glide loses two thirds of its speed in this many seconds.
const GLIDE: f32 = 0.3;

/// What a sample meant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act {
    /// A first finger has landed.
    Press(Point),
    Tap(Point),
    /// A single finger has moved. Its first drag starts where it landed.
    Drag {
        from: Point,
        to: Point,
    },
    /// The finger has lifted after a drag. Its speed is in pixels a second.
    Release {
        at: Point,
        speed: Point,
    },
    Pinch(Pull),
    /// The press will end in neither a tap nor a release: another finger landed, or the system cancelled the touch.
    Cancel,
}

#[derive(Default)]
pub struct Fingers {
    all: Pinch,
    lone: Option<Lone>,
}

struct Lone {
    finger: u64,
    /// Where the finger was at its last `Press` or `Drag`.
    at: Point,
    travelled: bool,
    trail: Trail,
}

impl Fingers {
    pub fn feed(&mut self, sample: Sample) -> Option<Act> {
        let Sample { finger, phase, at, time } = sample;
        let (first, pull) = (!self.is_held(), self.all.feed(sample));
        if phase == Phase::Down && first {
            let lone = Lone { finger, at, travelled: false, trail: Trail::default() };
            self.lone.insert(lone).trail.add(sample);
            return Some(Act::Press(at));
        }
        if matches!(phase, Phase::Down | Phase::Cancel) {
            return self.lone.take().map(|_| Act::Cancel);
        }
        let Some(lone) = self.lone.as_mut().filter(|lone| lone.finger == finger) else {
            return pull.map(Act::Pinch);
        };
        lone.travelled |= at.has_left(lone.at);
        lone.trail.add(sample);
        if phase == Phase::Move {
            let from = lone.travelled.then(|| std::mem::replace(&mut lone.at, at))?;
            return Some(Act::Drag { from, to: at });
        }
        let lone = self.lone.take()?;
        let speed = lone.trail.speed(time);
        Some(if lone.travelled { Act::Release { at, speed } } else { Act::Tap(lone.at) })
    }

    pub fn is_held(&self) -> bool {
        self.all.is_held()
    }
}

/// Scrolling that is still to come, and that slows as it nears its end.
#[derive(Clone, Copy, Debug, Default)]
pub struct Glide {
    left: Point,
    /// The seconds in which the glide covers two thirds of what is left.
    lag: f32,
}

impl Glide {
    /// The momentum of a finger that lifted at `speed`.
    pub fn flung(speed: Point) -> Self {
        Self { left: speed * GLIDE, lag: GLIDE }
    }

    /// A quick glide over what is left of this glide, plus `travel`.
    pub fn plus(self, travel: Point) -> Self {
        Self { left: self.left + travel, lag: GLIDE / 4.0 }
    }

    /// Advances the glide by `time`, and returns how far it moved.
    pub fn advance(&mut self, time: Duration) -> Point {
        let ending = self.distance() < 1.0;
        let share = if ending { 1.0 } else { 1.0 - (-time.as_secs_f32() / self.lag).exp() };
        let travel = self.left * share;
        self.left = self.left - travel;
        travel
    }

    /// How far the glide still has to go.
    pub fn distance(self) -> f32 {
        self.left.distance(Point::default())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn acts(samples: &[(u64, Phase, f32, u64)]) -> Vec<Act> {
        let mut fingers = Fingers::default();
        let feed = |&(finger, phase, x, ms): &(u64, Phase, f32, u64)| {
            let (at, time) = (Point { x, y: 0.0 }, Duration::from_millis(ms));
            fingers.feed(Sample { finger, phase, at, time })
        };
        samples.iter().filter_map(feed).collect()
    }

    #[test]
    fn a_finger_that_rests_before_lifting_has_no_speed() {
        for (lifted, x) in [(60, 1000.0), (100, 0.0)] {
            let samples = [
                (0, Phase::Down, 0.0, 0),
                (0, Phase::Move, 50.0, 50),
                (0, Phase::Up, 50.0, lifted),
            ];
            let (at, speed) = (Point { x: 50.0, y: 0.0 }, Point { x, y: 0.0 });
            assert_eq!(acts(&samples).last(), Some(&Act::Release { at, speed }));
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn two_fingers_never_tap_or_release(moves in prop::collection::vec((0..2_u64, 0.0..20_f32), 0..9), first in 0..2_u64) {
            let mut samples = vec![(0, Phase::Down, 0.0, 0), (1, Phase::Down, 9.0, 0)];
            samples.extend(moves.into_iter().map(|(finger, x)| (finger, Phase::Move, x, 0)));
            samples.extend([(first, Phase::Up, 0.0, 0), (1 - first, Phase::Up, 0.0, 0)]);
            let acts = acts(&samples);
            prop_assert_eq!(acts[1], Act::Cancel);
            prop_assert!(acts[2..].iter().all(|act| matches!(act, Act::Pinch(_))));
        }
    }
}
