//! The limited look at a fresh board, after which the clock starts by itself. A blind solve has no such look.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

use huarong_core::play::{Clock, GameId};
use huarong_core::session::{Now, Session};
use huarong_view::Context;
use huarong_view::ui::{Screen, Sliding};

use super::Cx;
use crate::sliding::rules::Variant;
use crate::sliding::view::pages::in_effect;

const INSPECTION: Duration = Duration::from_secs(15);
/// The countdown is red for its last three seconds and a bit.
pub const HURRY: Duration = Duration::from_millis(3333);

/// How long each untouched board has been in view. It outlives the controller, so that playing something
/// else does not renew that time.
#[derive(Clone, Default)]
pub struct Looks(Rc<RefCell<HashMap<GameId, Clock>>>);

impl Looks {
    /// Returns what is left of the inspection, if one is running.
    pub fn follow(&self, cx: &mut Cx) -> Option<Duration> {
        let is_unseen_blind = cx.mode().variant == Variant::Blind && !cx.play().is_started();
        let is_hidden = (is_due(cx) || is_unseen_blind) && cx.screen != Screen::Game;
        cx.conceal(is_hidden);
        if is_unseen_blind && !cx.session().is_paused() {
            cx.change_unseen(Session::start_clock);
        }
        self.stop(cx);
        let looked = is_running(cx).then(|| {
            let (mut clocks, now) = (self.0.borrow_mut(), cx.platform.now());
            let clock = clocks.entry(cx.play().id).or_default();
            clock.start(now);
            clock.elapsed(now)
        });
        if let Some(over) = looked.and_then(|looked| looked.checked_sub(INSPECTION)) {
            let start = |now: Now| Now { steady: now.steady.saturating_sub(over), ..now };
            cx.change_unseen(|session, now| session.start_clock(start(now)));
        }
        let left =
            looked.map(|looked| INSPECTION.saturating_sub(looked)).filter(|it| !it.is_zero());
        cx.global::<Sliding>().set_inspecting(left.is_some());
        left
    }

    pub fn stop(&self, cx: &Context) {
        let now = cx.platform.now();
        self.0.borrow_mut().values_mut().for_each(|clock| clock.stop(now));
    }
}

pub fn is_running(cx: &Cx) -> bool {
    is_due(cx) && !cx.session().is_paused()
}

/// Whether the board may be seen before the start only for the length of an inspection.
fn is_due(cx: &Cx) -> bool {
    in_effect(cx).inspection && cx.mode().has_inspection() && !cx.play().is_started()
}
