//! The time, as Java tells it.
//!
//! A game's clock and a finger go by the present. Slint's timers and whatever moves go by the frame's
//! time, which stands while a frame is awaited, so that each frame is one refresh on from the last.

use std::cell::Cell;
use std::time::Duration;

thread_local! {
    /// Android's uptime as Java last told it, which lets tests set the pace.
    static UPTIME: Cell<Duration> = Cell::default();
    /// Our time less the uptime. Robolectric resets the uptime between tests, and Slint's time must go on.
    static LEAD: Cell<Duration> = Cell::default();
    static FRAME: Cell<Duration> = Cell::default();
}

pub fn now() -> Duration {
    UPTIME.get() + LEAD.get()
}

pub fn frame_time() -> Duration {
    FRAME.get()
}

/// The frame's time never goes back, so a `frame_nanos` of 0 leaves it.
pub fn set_time(uptime_ms: i64, frame_nanos: i64) {
    let uptime = millis(uptime_ms);
    LEAD.set(LEAD.get() + UPTIME.replace(uptime).saturating_sub(uptime));
    let frame = Duration::from_nanos(frame_nanos.try_into().unwrap_or(0));
    FRAME.set(FRAME.get().max(frame + LEAD.get()));
}

/// The uptime, in milliseconds, at which the frame's time will be `wait` further on.
pub fn uptime_after(wait: Duration) -> i64 {
    (FRAME.get() + wait).saturating_sub(LEAD.get()).as_millis().try_into().unwrap_or(i64::MAX)
}

pub fn millis(ms: i64) -> Duration {
    Duration::from_millis(ms.try_into().unwrap_or(0))
}
