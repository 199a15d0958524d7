//! A stopwatch, and how its time is written.

use std::time::Duration;

use crate::lang::decimal_mark;

/// Time that accumulates only while running.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    banked: Duration,
    running_since: Option<Duration>,
}

impl Clock {
    /// A stopped clock that shows `elapsed`.
    pub fn at(elapsed: Duration) -> Self {
        Self { banked: elapsed, running_since: None }
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub fn elapsed(self, now: Duration) -> Duration {
        self.banked + self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since))
    }

    pub fn start(&mut self, now: Duration) {
        self.running_since.get_or_insert(now);
    }

    pub fn stop(&mut self, now: Duration) {
        *self = Self::at(self.elapsed(now));
    }
}

/// All that decides how a time is written. A time that is on the screen must be written again when this changes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct TimeStyle {
    pub(crate) has_thousandths: bool,
    pub(crate) decimal_mark: &'static str,
}

/// Whole seconds: `1:05`, or `1:01:05` from an hour up.
pub fn clock_text(time: Duration) -> String {
    let seconds = time.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A finished time: `1:05.27`, without the hundredths from an hour up.
pub fn precise_text(time: Duration) -> String {
    if time.as_secs() >= 3600 {
        return clock_text(time);
    }
    format!("{}{}{:02}", clock_text(time), decimal_mark(), time.subsec_millis() / 10)
}

/// To the millisecond: `1:05.271`.
pub fn exact_text(time: Duration) -> String {
    format!("{}{}{:03}", clock_text(time), decimal_mark(), time.subsec_millis())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_cut_and_never_rounded_up() {
        let text = |ms| precise_text(Duration::from_millis(ms));
        assert_eq!([text(0), text(59_999), text(3_665_270)], ["0:00.00", "0:59.99", "1:01:05"]);
    }
}
