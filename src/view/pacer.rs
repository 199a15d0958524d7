//! The beat to which a guide or a replay makes its moves.

use std::time::Duration;

use slint::{Timer, TimerMode};

#[derive(Default)]
pub struct Pacer(Timer);

impl Pacer {
    /// Calls `play` at a pace of `speed` moves a second. Each call is told how many moves to make.
    pub fn start(&self, speed: i32, mut play: impl FnMut(usize) + 'static) {
        let speed = speed.max(1) as u32;
        let moves = speed.div_ceil(60);
        let wait = Duration::from_secs(moves.into()) / speed;
        self.0.start(TimerMode::Repeated, wait, move || play(moves as usize));
    }

    pub fn stop(&self) {
        self.0.stop();
    }
}
