//! What a finger or the mouse reports.

use std::time::Duration;

use super::Point;

/// A finger that has been down this long is resting, so it does not count as a tap when another finger taps.
pub const RESTING: Duration = Duration::from_millis(400);
/// The finger number that the mouse goes by.
pub const MOUSE: u64 = u64::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
    Cancel,
}

/// One report of one finger, or of the mouse.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub finger: u64,
    pub phase: Phase,
    pub at: Point,
    pub time: Duration,
}
