//! Playing moves out by themselves, until the player does something.

use std::time::Duration;

use slint::{Timer, TimerMode};

use super::actions::{self, Action};
use super::{Context, Event};

#[derive(Default)]
pub struct Autoplay {
    timer: Timer,
    /// How many of the moves that are still to be heard of were its own, not the player's.
    own_moves: usize,
}

impl Autoplay {
    /// Has `play` make `speed` moves a second, telling it how many to make each time.
    pub fn start(&self, speed: i32, mut play: impl FnMut(usize) + 'static) {
        let speed = speed.max(1) as u32;
        let moves = speed.div_ceil(60);
        let wait = Duration::from_secs(moves.into()) / speed;
        self.timer.start(TimerMode::Repeated, wait, move || play(moves as usize));
    }

    pub fn stop(&self) {
        self.timer.stop();
    }

    /// Makes a move in the current game that is not the player's, and says whether it could.
    pub fn act(&mut self, cx: &mut Context, action: impl Action) -> bool {
        // Rust 1.92 to 1.95 miscompile a bool that is turned into a number and then branched on
        // (rust-lang/rust#158206), so this counts inside the branch.
        actions::act(cx, action).inspect(|_| self.own_moves += 1).is_ok()
    }

    /// Hears `event`, and says whether playing should stop for it.
    pub fn yields_to(&mut self, event: &Event) -> bool {
        match event {
            Event::Moved if self.own_moves > 0 => {
                self.own_moves -= 1;
                false
            }
            Event::Moved | Event::Interrupted | Event::LetGo | Event::Suspended => true,
            _ => false,
        }
    }
}
