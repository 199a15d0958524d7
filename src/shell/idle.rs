//! Pausing a game that has been left alone, so that its clock stops and the screen can sleep.

use std::time::Duration;

use huarong_view::{Context, Effect, ToastKind};

/// A player who is only thinking is asked first, and any touch or key then keeps the board in view.
const ASK_AFTER: Duration = Duration::from_secs(270);
const PAUSE_AFTER: Duration = Duration::from_secs(300);

#[derive(Default)]
pub struct IdleWatch {
    was_running: bool,
    has_asked: bool,
}

impl IdleWatch {
    /// Follows every change to the session, and so every second of a running clock.
    pub fn follow(&mut self, cx: &mut Context) {
        let (now, running) = (cx.platform.now(), cx.session().slot().is_running());
        if !std::mem::replace(&mut self.was_running, running) || !running {
            cx.last_input = now;
        }
        let idle = now.saturating_sub(cx.last_input);
        match (std::mem::replace(&mut self.has_asked, idle >= ASK_AFTER), self.has_asked) {
            _ if idle >= PAUSE_AFTER => cx.emit(Effect::Suspend),
            (false, true) => {
                cx.emit(Effect::Toast(cx.words().invoke_still_thinking(), ToastKind::StillThere));
            }
            (true, false) => cx.emit(Effect::WithdrawToast(ToastKind::StillThere)),
            _ => {}
        }
    }
}
