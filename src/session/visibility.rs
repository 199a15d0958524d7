//! When the puzzle may be seen: never while a clock that should pay for that stands.

use super::{Now, Session};

impl Session {
    /// Whether the puzzle is hidden, wherever it would show, and cannot be played or copied.
    pub fn is_paused(&self) -> bool {
        self.paused
            || (self.slot.is_timed() && !self.slot.is_running())
            || (self.away && self.awaits_inspection())
    }

    /// Whether an untouched board is in view, and its inspection running.
    pub fn is_inspecting(&self) -> bool {
        self.awaits_inspection() && !self.is_paused()
    }

    /// Whether the board may be seen before the start only for the length of an inspection.
    fn awaits_inspection(&self) -> bool {
        self.settings.inspection && self.key().has_inspection() && !self.game().is_started()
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

    /// Shows the board, on the clock.
    pub fn resume(&mut self, now: Now) {
        (self.paused, self.away) = (false, false);
        self.slot.resume(now.steady);
    }

    /// Stops the clock, which hides a board that is under way.
    pub fn hold_clock(&mut self, now: Now) {
        if self.slot.is_running() {
            self.slot.stop(now.steady);
            self.touch();
        }
    }
}
