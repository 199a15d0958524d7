//! When the puzzle may be seen. A timed puzzle is hidden while its clock is stopped, so that looking always costs time.

use super::{Now, Session};

impl Session {
    /// Whether the puzzle is hidden on every screen, and cannot be played or copied.
    pub fn is_paused(&self) -> bool {
        self.paused || self.concealed || (self.slot.is_timed() && !self.slot.is_running())
    }

    /// Hides a board whose clock has not started, or shows it again. Resuming also shows the board.
    pub fn conceal(&mut self, concealed: bool) {
        self.concealed = concealed;
    }

    /// Starts the clock without waiting for a move.
    pub fn start_clock(&mut self, now: Now) {
        self.slot.game.start_clock(now.steady);
        self.slot.resume(now.steady);
    }

    /// Stops the clock and hides the board, unless the game is over.
    pub fn pause(&mut self, now: Now) {
        self.hold_clock(now);
        self.paused = !self.game().is_over();
    }

    /// Shows the board, and resumes its clock.
    pub fn resume(&mut self, now: Now) {
        (self.paused, self.concealed) = (false, false);
        self.slot.resume(now.steady);
    }

    /// Stops the clock, which hides a board that is under way.
    pub fn hold_clock(&mut self, now: Now) {
        if self.slot.is_running() {
            self.slot.stop(now.steady);
            self.mark_dirty();
        }
    }
}
