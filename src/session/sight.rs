//! When the puzzle may be seen: never while a clock that should pay for that stands.

use super::{Now, Session};
use crate::progress::Variant;

impl Session {
    /// Whether the puzzle is hidden, wherever it would show, and cannot be played or copied.
    pub fn is_paused(&self) -> bool {
        self.paused
            || (self.slot.is_timed() && !self.slot.is_running())
            || (self.away && self.awaits_inspection())
    }

    /// Whether the board may be seen before the start only for the length of an inspection.
    pub fn awaits_inspection(&self) -> bool {
        let (game, variant) = (self.game(), self.place.key.variant);
        // Memorising a board for a blind solve takes as long as it takes.
        let timed = game.board().is_some() && variant.is_strength() && variant != Variant::Blind;
        self.settings.inspection && timed && !game.is_started()
    }

    /// The inspection is over, so the clock waits no longer.
    pub fn start_clock(&mut self, now: Now) {
        self.slot.game.start_clock(now.steady);
        self.slot.resume(now.steady);
    }

    /// Stops the clock and hides the board, unless the game is over.
    pub fn pause(&mut self, now: Now) {
        self.hold_clock(now);
        self.paused = !self.game().is_over();
    }

    /// Another screen has come into view.
    pub fn look_away(&mut self, now: Now) {
        self.hold_clock(now);
        self.away = true;
    }

    /// A hunt is a short countdown, so a launch leaves it paused. Other games are on the clock.
    pub fn hold_hunt(&mut self, launch: Now) {
        if self.game().position().hunt().is_some() {
            self.hold_clock(launch);
        }
    }

    /// Shows the board, on the clock.
    pub fn resume(&mut self, now: Now) {
        (self.paused, self.away) = (false, false);
        self.slot.resume(now.steady);
    }

    pub(super) fn hold_clock(&mut self, now: Now) {
        if self.slot.is_running() {
            self.slot.stop(now.steady);
            self.touch();
        }
    }
}
