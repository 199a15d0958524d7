//! How wide the beam is, and when to stop.

use std::time::Duration;

use crate::sliding::rules::Size;

/// The nodes that are handled between polls: well under a millisecond's worth.
pub const BATCH: usize = 4096;
/// What the nodes may take up. Fixed tables and the slack in vectors come on top.
const MEMORY: usize = 22 << 20;
/// What a node, its children and its trail take up, apart from the tiles.
const NODE_BYTES: usize = 180;
/// A narrower beam loses its way, and so is no faster.
const NARROWEST: usize = 12;

pub trait Pace {
    /// The width for the ply after `plies` moves.
    fn width(&self, plies: usize) -> usize;

    /// Returns that width, and counts it as spent.
    fn begin_ply(&mut self, plies: usize) -> usize {
        self.width(plies)
    }

    /// Reports work on `nodes` nodes. `None` means stop.
    fn proceed(&mut self, nodes: usize) -> Option<()>;
}

/// Says when a poll is due: at once, and then after every batch.
#[derive(Default)]
struct Countdown(usize);

impl Countdown {
    fn is_due(&mut self, nodes: usize) -> bool {
        let due = nodes >= self.0;
        self.0 = if due { BATCH } else { self.0 - nodes };
        due
    }
}

/// One width throughout.
pub struct Steady<'a> {
    width: usize,
    stop: &'a dyn Fn() -> bool,
    poll: Countdown,
}

impl<'a> Steady<'a> {
    pub fn new(width: usize, stop: &'a dyn Fn() -> bool) -> Self {
        Self { width, stop, poll: Countdown::default() }
    }
}

impl Pace for Steady<'_> {
    fn width(&self, _: usize) -> usize {
        self.width
    }

    fn proceed(&mut self, nodes: usize) -> Option<()> {
        (!(self.poll.is_due(nodes) && (self.stop)())).then_some(())
    }
}

/// One narrow pass, then passes whose width is steered to end just before the time does.
pub struct Timed<'a> {
    remaining: &'a dyn Fn() -> Duration,
    poll: Countdown,
    allowed: Duration,
    left: Duration,
    /// The sum of the widths of all plies so far.
    work: u64,
    first_width: usize,
    widest: usize,
    /// The length of the solution to beat, once the first pass is over.
    length: Option<usize>,
    /// The width that the latest pass set out with.
    planned_width: usize,
}

impl<'a> Timed<'a> {
    pub fn new(size: Size, first_width: usize, remaining: &'a dyn Fn() -> Duration) -> Self {
        let allowed = remaining();
        Self {
            remaining,
            poll: Countdown::default(),
            allowed,
            left: allowed,
            work: 0,
            first_width,
            widest: MEMORY / (NODE_BYTES + size_of::<u16>() * size.cells()),
            length: None,
            planned_width: first_width,
        }
    }

    /// Prepares for a pass that should beat `length` moves. False if none is worth making.
    pub fn plan(&mut self, length: usize) -> bool {
        self.left = (self.remaining)();
        self.length = Some(length);
        let width = self.affordable_width(length, 0);
        let previous = std::mem::replace(&mut self.planned_width, width);
        // Results are noisy enough for a somewhat narrower beam to win now and then.
        !self.left.is_zero() && previous < self.widest && width > NARROWEST.max(previous / 8)
    }

    /// A wider pass should come in under `length`, but some time is always kept for an overrun.
    fn affordable_width(&self, length: usize, plies: usize) -> usize {
        let plies_left = (length - length / 10).saturating_sub(plies).max(length / 12 + 1);
        let spent = self.allowed.saturating_sub(self.left).as_micros().max(1);
        let work_left = self.left.as_micros().saturating_mul(self.work.into()) / spent;
        (work_left / plies_left as u128).clamp(NARROWEST as u128, self.widest as u128) as usize
    }
}

impl Pace for Timed<'_> {
    fn width(&self, plies: usize) -> usize {
        self.length.map_or(self.first_width, |length| self.affordable_width(length, plies))
    }

    fn begin_ply(&mut self, plies: usize) -> usize {
        let width = self.width(plies);
        self.work += width as u64;
        width
    }

    fn proceed(&mut self, nodes: usize) -> Option<()> {
        if self.poll.is_due(nodes) {
            self.left = (self.remaining)();
        }
        (!self.left.is_zero()).then_some(())
    }
}
