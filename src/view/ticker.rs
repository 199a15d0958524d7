//! Calls a controller for every frame while something of its own moves.

use std::time::Duration;

use slint::{Timer, TimerMode};

use crate::{Scope, bind};

/// Time whatever a ticker moves by [`Platform::frame_time`](crate::platform::Platform::frame_time).
#[derive(Default)]
pub struct Ticker(Timer);

impl Ticker {
    /// Shorter than a frame on any display up to 240 Hz. On Android, a timer that is due this soon runs only
    /// with the next frame.
    pub const PERIOD: Duration = Duration::from_millis(4);

    pub fn start<C: 'static>(&self, cx: &Scope<C>, step: fn(&mut C, &mut Scope<C>)) {
        self.start_every(cx, Self::PERIOD, step);
    }

    /// As [`Self::start`], for something that moves only once every `period`.
    pub fn start_every<C: 'static>(
        &self,
        cx: &Scope<C>,
        period: Duration,
        step: fn(&mut C, &mut Scope<C>),
    ) {
        self.0.start(TimerMode::Repeated, period, bind!(cx, |this| step(this, cx)));
    }

    pub fn stop(&self) {
        self.0.stop();
    }

    pub fn is_running(&self) -> bool {
        self.0.running()
    }
}
