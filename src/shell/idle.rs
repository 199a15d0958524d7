//! Pausing a game that has been left alone, so that its clock stops and the screen can sleep.

use std::time::Duration;

use huarong_view::{Context, Effect, ToastKind};

/// Before pausing, the app asks whether the player is only thinking. Any touch or key then keeps the board in view.
const ASK_AFTER: Duration = Duration::from_secs(270);
const PAUSE_AFTER: Duration = Duration::from_secs(300);
/// The question stays this long after any input, since a mouse that has moved may be on its way to the button.
const LINGER: Duration = Duration::from_secs(4);

#[derive(Default)]
pub struct IdleWatch {
    was_running: bool,
    /// While the question is in view, the last time at which it was still unanswered.
    asked: Option<Duration>,
}

impl IdleWatch {
    /// Called after every change to the session, which includes every second of a running clock.
    pub fn follow(&mut self, cx: &mut Context) {
        let (now, running) = (cx.platform.now(), cx.session().slot().is_running());
        if !std::mem::replace(&mut self.was_running, running) || !running {
            cx.last_input = now;
        }
        let idle = now.saturating_sub(cx.last_input);
        if idle >= PAUSE_AFTER {
            cx.emit(Effect::Suspend);
        } else if idle >= ASK_AFTER {
            if self.asked.replace(now).is_none() {
                cx.emit(Effect::Toast(cx.words().invoke_still_thinking(), ToastKind::StillThere));
            }
        } else if self.asked.take_if(|asked| !running || now >= *asked + LINGER).is_some() {
            cx.emit(Effect::WithdrawToast(ToastKind::StillThere));
        }
    }
}
