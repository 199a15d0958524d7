//! The time, as Java tells it.
//!
//! A game's clock and the fingers use the present time. Slint's timers and all motion use the frame's time. That stands
//! still while a frame is awaited, so that each frame is exactly one refresh later than the last.

use std::cell::Cell;
use std::time::Duration;

thread_local! {
    /// Android's uptime as Java last told it, which lets tests set the pace.
    static UPTIME: Cell<Duration> = Cell::default();
    /// How far our time is ahead of the uptime. Robolectric resets the uptime between tests, but Slint's
    /// time must not go back.
    static LEAD: Cell<Duration> = Cell::default();
    static FRAME: Cell<Duration> = Cell::default();
}

pub fn now() -> Duration {
    UPTIME.get() + LEAD.get()
}

pub fn frame_time() -> Duration {
    FRAME.get()
}

/// The frame's time never goes back, so a `frame_nanos` of 0 leaves it unchanged.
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
