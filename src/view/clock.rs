//! The clock on the screen, counting up or down.

use std::rc::Rc;
use std::time::Duration;

use huarong_core::play::{clock_text, exact_text};
use slint::{SharedString, Timer, TimerMode, VecModel};

use crate::show::update;
use crate::ui::Current;
use crate::{Context, Dispatcher, forward};

/// A countdown turns red for this last stretch.
const HURRY: Duration = Duration::from_secs(10);
/// How often a clock that shows milliseconds is redrawn. With a round step, its last digit would stand still.
const BLUR: Duration = Duration::from_millis(37);

/// Every controller has a `GameClock`. While the clock runs, it makes the shell show the game again once a second.
#[derive(Default)]
pub struct GameClock {
    characters: Rc<VecModel<SharedString>>,
    second: Timer,
    blur: Timer,
}

impl GameClock {
    pub fn new(cx: &Context) -> Self {
        let clock = Self::default();
        cx.global::<Current>().set_clock(clock.characters.clone().into());
        clock
    }

    /// Shows the time played, or the time left if the game has a limit.
    pub fn show(&self, cx: &Context) {
        self.show_game(cx, false);
    }

    /// As [`Self::show`], with thousandths if the player has asked for them.
    pub fn show_exactly(&self, cx: &Context) {
        self.show_game(cx, cx.session().settings().shows_milliseconds());
    }

    /// Shows a countdown other than the game's own, with `left` to go. It turns red for the last `hurry`.
    pub fn show_countdown(&self, cx: &Context, left: Duration, hurry: Duration) {
        self.count_down(cx, left, hurry, true);
    }

    fn show_game(&self, cx: &Context, exact: bool) {
        let (game, running) = (cx.session().game(), cx.session().slot().is_running());
        let time = elapsed(cx);
        if let Some(deadline) = game.deadline() {
            return self.count_down(cx, deadline.saturating_sub(time), HURRY, running);
        }
        write(&self.characters, &if exact { exact_text(time) } else { clock_text(time) });
        self.finish(cx, time, false, running.then(|| 1001 - time.subsec_millis()));
        if !(exact && game.clock().is_running() && cx.session().settings().show_clock) {
            self.blur.stop();
        } else if !self.blur.running() {
            let (characters, dispatcher) = (self.characters.clone(), cx.dispatcher.clone());
            self.blur.start(TimerMode::Repeated, BLUR, move || {
                let characters = characters.clone();
                let redraw = move |cx: &mut Context| write(&characters, &exact_text(elapsed(cx)));
                Dispatcher::post_to(&dispatcher, Box::new(redraw));
            });
        }
    }

    fn count_down(&self, cx: &Context, left: Duration, hurry: Duration, running: bool) {
        // The last second shows as 1 until it is gone.
        let time = left + Duration::from_millis(999);
        self.blur.stop();
        write(&self.characters, &clock_text(time));
        let hurry = left <= hurry && !cx.session().game().is_won();
        self.finish(cx, time, hurry, running.then(|| time.subsec_millis() + 2));
    }

    /// Sets the clock's other properties, and arranges to show the game again in `wait_ms`, when the second changes.
    fn finish(&self, cx: &Context, time: Duration, hurry: bool, wait_ms: Option<u32>) {
        let shown = cx.global::<Current>();
        shown.set_time(clock_text(time).into());
        shown.set_counts_down(cx.session().game().deadline().is_some());
        shown.set_hurry(hurry);
        let Some(wait_ms) = wait_ms else { return self.second.stop() };
        let tick = forward!(cx, => cx.tick());
        self.second.start(TimerMode::SingleShot, Duration::from_millis(wait_ms.into()), tick);
    }
}

fn elapsed(cx: &Context) -> Duration {
    cx.session().game().clock().elapsed(cx.platform.now())
}

fn write(characters: &VecModel<SharedString>, text: &str) {
    update(characters, text.chars().map(SharedString::from).collect());
}
