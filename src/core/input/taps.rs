//! Stops the second half of a double tap from pressing a control that the first half has brought up.

use std::time::Duration;

use super::{Phase, Point, Sample};

/// The longest wait from the first lift to the second touch, as on Android.
const PAUSE: Duration = Duration::from_millis(300);
/// How far apart the halves of a double tap may land. This is less than a control's width, so that quick taps on two
/// neighbouring controls both count.
const REACH: f32 = 32.0;

/// One press and its release.
#[derive(Clone, Copy)]
pub struct Tap {
    pub at: Point,
    pub pressed: Duration,
    pub lifted: Duration,
}

impl Tap {
    /// A click of the mouse, of which only the release is known.
    pub fn click(at: Point, lifted: Duration) -> Self {
        Self { at, pressed: lifted.saturating_sub(PAUSE / 3), lifted }
    }

    /// If this tap is the second half of a double tap with `first`, how much later it would have to
    /// come to stand alone.
    pub fn too_soon_after(self, first: Self) -> Option<Duration> {
        let early = (first.lifted + PAUSE).saturating_sub(self.pressed);
        (!early.is_zero() && self.at.distance(first.at) <= REACH).then_some(early)
    }
}

#[derive(Default)]
pub struct Taps {
    /// The last tap that counted, and how many taps have counted.
    last: Option<Tap>,
    count: i32,
    /// The last press on a board, which may turn out to be a tap.
    press: Option<Sample>,
}

impl Taps {
    /// Gives a number to a tap on a control. `previous` is the number of the last tap on that control. The second half
    /// of a double tap gets no number, unless the same control took the first half.
    pub fn on_control(&mut self, tap: Tap, previous: i32) -> Option<i32> {
        let is_second_half = self.last.and_then(|last| tap.too_soon_after(last)).is_some();
        (!is_second_half || previous == self.count).then(|| self.note(tap))
    }

    /// Notes a sample on a board. A board ignores no sample, but a tap on it may be the first half of a double tap.
    pub fn on_board(&mut self, sample: Sample) {
        if sample.phase == Phase::Down {
            self.press = Some(sample);
        } else if sample.phase == Phase::Up
            && let Some(press) = self.press.take_if(|press| press.finger == sample.finger)
            && !sample.at.has_left(press.at)
        {
            self.note(Tap { at: sample.at, pressed: press.time, lifted: sample.time });
        }
    }

    fn note(&mut self, tap: Tap) -> i32 {
        self.last = Some(tap);
        self.count += 1;
        self.count
    }
}
