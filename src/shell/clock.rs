//! The clock on the screen: counting up, counting down, and the inspection before a solve.

use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

use slint::{SharedString, Timer, TimerMode, VecModel};

use crate::play::{Clock, GameId, clock_text, exact_text};
use crate::view::show::update;
use crate::view::ui::Current;
use crate::view::{Context, View, bind};

const INSPECTION: Duration = Duration::from_secs(15);
/// A countdown turns red for this last stretch, and an inspection for a third of it.
const HURRY: Duration = Duration::from_secs(10);
/// How often a clock in milliseconds is redrawn. An odd step makes every digit run.
const BLUR: Duration = Duration::from_millis(37);

#[derive(Default)]
pub struct ClockView {
    characters: Rc<VecModel<SharedString>>,
    second: Timer,
    blur: Timer,
    /// How long each untouched board has been in view. Looking at another does not renew that.
    inspections: HashMap<GameId, Clock>,
}

impl View for ClockView {
    /// Shows the time and, while it runs, comes back when its second changes.
    fn show_game(&mut self, cx: &Context) {
        let (session, shown) = (cx.session(), cx.global::<Current>());
        let (game, settings) = (session.game(), session.settings());
        let (elapsed, inspection) = (game.clock().elapsed(cx.platform.now()), self.inspect(cx));
        let left = inspection.or(game.deadline().map(|deadline| deadline.saturating_sub(elapsed)));
        // Counting down, the last second shows as 1 until it is gone.
        let time = left.map_or(elapsed, |left| left + Duration::from_millis(999));
        let exact = left.is_none() && settings.milliseconds && session.key().kind().is_raced;
        self.write(&if exact { exact_text(time) } else { clock_text(time) });
        shown.set_time(clock_text(time).into());
        shown.set_counts_down(game.deadline().is_some());
        shown.set_inspecting(inspection.is_some());
        let hurry = if inspection.is_some() { HURRY / 3 } else { HURRY };
        shown.set_hurry(left.is_some_and(|left| left <= hurry) && !game.is_won());

        if !(exact && game.clock().is_running() && settings.show_clock) {
            self.blur.stop();
        } else if !self.blur.running() {
            let redraw = bind!(cx, |view| {
                view.write(&exact_text(cx.session().game().clock().elapsed(cx.platform.now())))
            });
            self.blur.start(TimerMode::Repeated, BLUR, redraw);
        }
        if !session.slot().is_running() && inspection.is_none() {
            return self.second.stop();
        }
        let wait =
            if left.is_some() { time.subsec_millis() + 2 } else { 1001 - time.subsec_millis() };
        let wait = Duration::from_millis(wait.into());
        self.second.start(TimerMode::SingleShot, wait, bind!(cx, |view| view.tick(cx)));
    }
}

impl ClockView {
    pub fn new(cx: &Context) -> Self {
        let view = Self::default();
        cx.global::<Current>().set_clock(view.characters.clone().into());
        view
    }

    fn tick(&self, cx: &mut Context) {
        cx.change(|session, mut now| {
            session.check_time(now);
            let running = self.inspections.get(&session.game().id).filter(|it| it.is_running());
            let looked = running.map(|clock| clock.elapsed(now.steady));
            if let Some(late) = looked.and_then(|time| time.checked_sub(INSPECTION)) {
                now.steady = now.steady.saturating_sub(late);
                session.start_clock(now);
            }
        });
        cx.save();
    }

    /// What is left of the inspection, which runs while an untouched shuffle is in view.
    fn inspect(&mut self, cx: &Context) -> Option<Duration> {
        let now = cx.platform.now();
        self.inspections.values_mut().for_each(|clock| clock.stop(now));
        cx.session().is_inspecting().then(|| {
            let clock = self.inspections.entry(cx.session().game().id).or_default();
            clock.start(now);
            INSPECTION.saturating_sub(clock.elapsed(now))
        })
    }

    fn write(&self, text: &str) {
        update(&self.characters, text.chars().map(SharedString::from).collect());
    }
}
