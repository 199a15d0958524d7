//! The time, as Java tells it.

use std::cell::Cell;
use std::time::Duration;

thread_local! {
    /// Android's uptime as Java last told it, which lets tests set the pace.
    static UPTIME: Cell<Duration> = Cell::default();
    /// How far the uptime has advanced. Robolectric resets it between tests; Slint's must not.
    static NOW: Cell<Duration> = Cell::default();
}

pub fn now() -> Duration {
    NOW.get()
}

pub fn set_time(uptime_ms: i64) {
    let uptime = millis(uptime_ms);
    NOW.set(NOW.get() + uptime.saturating_sub(UPTIME.replace(uptime)));
}

pub fn millis(ms: i64) -> Duration {
    Duration::from_millis(ms.try_into().unwrap_or(0))
}
