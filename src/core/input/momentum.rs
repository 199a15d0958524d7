//! How fast a finger was moving as it lifted, and how a page scrolls on afterwards. Both imitate Android's own lists.

use std::collections::VecDeque;
use std::time::Duration;

use super::{Phase, Point, Sample};

/// A finger's speed is measured over this much of its latest movement.
const RECENT: Duration = Duration::from_millis(100);
/// A finger that has not moved for this long has stopped.
const STOPPED: Duration = Duration::from_millis(40);
/// Limits on a fling's speed, in pixels a second. A slower finger flings nothing, and a faster finger is capped.
const SLOWEST: f32 = 50.0;
const FASTEST: f32 = 8000.0;
/// At a speed of `REFERENCE.0` pixels a second, Android flings a list `REFERENCE.1` pixels. The distance at any other
/// speed follows from that pair, and from the `POWER` of the curve by which a fling slows.
const REFERENCE: (f32, f32) = (2224.0, 778.4);
const POWER: f32 = 2.358;

/// A finger's recent positions, each with the time of its sample.
#[derive(Default)]
pub struct Trail(VecDeque<(Duration, Point)>);

impl Trail {
    pub fn add(&mut self, Sample { time, at, phase, .. }: Sample) {
        // Lifts are left out. A lift comes later than the last move, and Android may have put that move a little ahead
        // of the finger. Either would look like slowing down.
        if matches!(phase, Phase::Down | Phase::Move)
            && self.0.back().is_none_or(|&(_, last)| last != at)
        {
            self.0.retain(|&(then, _)| time.saturating_sub(then) <= RECENT);
            self.0.push_back((time, at));
        }
    }

    /// The speed, in pixels a second, of a finger that lifted at the time `lifted`.
    pub fn speed(&self, lifted: Duration) -> Point {
        let moving = self.0.back().filter(|&&(last, _)| lifted.saturating_sub(last) <= STOPPED);
        let Some(&(last, _)) = moving else { return Point::default() };
        let along = |axis: fn(Point) -> f32| {
            let place = |&(time, at): &(Duration, Point)| {
                (-last.saturating_sub(time).as_secs_f64(), f64::from(axis(at)))
            };
            final_slope(&self.0.iter().map(place).collect::<Vec<_>>()) as f32
        };
        Point { x: along(|at| at.x), y: along(|at| at.y) }
    }
}

/// The slope at time 0 of the parabola that fits these times and places best. A flick is still
/// gathering speed as it ends, so a straight line would fall short.
fn final_slope(points: &[(f64, f64)]) -> f64 {
    let mean = |of: &dyn Fn(f64, f64) -> f64| {
        points.iter().map(|&(time, place)| of(time, place)).sum::<f64>() / points.len() as f64
    };
    let middle = mean(&|time, _| time);
    let spread = mean(&|time, _| (time - middle).powi(2));
    if spread < 1e-9 {
        return 0.0;
    }
    let straight = mean(&|time, place| (time - middle) * place) / spread;
    // `bend` is the part of time squared that no straight line accounts for.
    let skew = mean(&|time, _| (time - middle).powi(3)) / spread;
    let bend = |time: f64| (time - middle).powi(2) - skew * (time - middle) - spread;
    let bendiness = mean(&|time, _| bend(time).powi(2));
    if bendiness < 1e-3 * spread * spread {
        return straight;
    }
    let curve = mean(&|time, place| bend(time) * place) / bendiness;
    let slope = straight + curve * (-2.0 * middle - skew);
    // If a finger brakes hard, its parabola may turn back although the finger did not.
    if slope * straight > 0.0 { slope } else { 0.0 }
}

/// How a page scrolls on after a finger has let go of it.
#[derive(Clone, Copy, Debug)]
pub struct Fling {
    distance: f32,
    seconds: f32,
}

impl Fling {
    /// A fling that starts at `speed`, in pixels a second. `None` if that is too slow.
    pub fn new(speed: f32) -> Option<Self> {
        let pace = speed.abs().min(FASTEST);
        let distance = REFERENCE.1 * (pace / REFERENCE.0).powf(POWER / (POWER - 1.0));
        let seconds = POWER * distance / pace;
        (speed.abs() >= SLOWEST).then_some(Self { distance: distance.copysign(speed), seconds })
    }

    /// How far the page has gone after `time`.
    pub fn travel(self, time: Duration) -> f32 {
        let left = (1.0 - time.as_secs_f32() / self.seconds).max(0.0);
        self.distance * (1.0 - left.powf(POWER))
    }

    pub fn is_over(self, time: Duration) -> bool {
        (self.distance - self.travel(time)).abs() < 0.5
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    /// The speed of a finger that is at `place(seconds)`, sampled `rate` times a second for 0.15 s.
    /// Times are whole milliseconds and places whole pixels, and the lift lies behind the last move, as on a phone.
    fn speed_of(rate: u32, place: impl Fn(f32) -> f32) -> f32 {
        let mut trail = Trail::default();
        for count in 0..=rate * 3 / 20 {
            let seconds = count as f32 / rate as f32;
            let at = Point { x: 0.0, y: (place(seconds) * 2.625).round() / 2.625 };
            let time = Duration::from_millis((seconds * 1e3) as u64);
            trail.add(Sample { finger: 0, phase: Phase::Move, at, time });
        }
        let (at, time) = (Point { x: 0.0, y: place(0.146) }, Duration::from_millis(158));
        trail.add(Sample { finger: 0, phase: Phase::Up, at, time });
        trail.speed(time).y
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn the_speed_is_the_fingers_last_at_any_rate_of_samples(
            rate in prop::sample::select(&[60_u32, 120, 240, 480][..]), last in 300.0..6000_f32, gained in -0.5..1_f32,
        ) {
            let first = last * (1.0 - gained);
            let speed = speed_of(rate, |seconds| (first + (last - first) * seconds / 0.3) * seconds);
            prop_assert!((speed / last - 1.0).abs() < 0.06, "{speed}");
        }

        #[test]
        fn a_finger_that_brakes_never_flings_backwards(speed in 300.0..6000_f32, lag in 0.005..0.1_f32) {
            prop_assert!(speed_of(240, |seconds| speed * lag * (1.0 - (-seconds / lag).exp())) >= 0.0);
        }

        #[test]
        fn a_fling_sets_off_at_the_fingers_speed(speed in -8000.0..-200_f32) {
            let travel = Fling::new(speed).unwrap().travel(Duration::from_millis(1));
            prop_assert!((travel * 1e3 / speed - 1.0).abs() < 0.02);
        }
    }

    #[test]
    fn a_slow_finger_flings_nothing_and_a_wild_one_is_held_to_the_fastest() {
        let distance = |speed| Fling::new(speed).map(|fling| fling.travel(Duration::MAX));
        assert_eq!([distance(49.0), distance(f32::NAN)], [None, None]);
        assert_eq!(distance(1e9), distance(8000.0));
    }
}
