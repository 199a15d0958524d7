//! The clock on the screen: counting up, counting down, and the inspection before a solve.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use slint::{ComponentHandle, SharedString, Timer, TimerMode, VecModel};

use super::ui::{Play, Screen};
use super::{App, bind, nav, play, update};
use crate::play::{Clock, GameId, clock_text, exact_text};
use crate::progress::Variant;

const INSPECTION: Duration = Duration::from_secs(15);
/// A countdown turns red for this last stretch, and an inspection for a third of it.
const HURRY: Duration = Duration::from_secs(10);
/// How often a clock in milliseconds is redrawn. An odd step makes every digit run.
const BLUR: Duration = Duration::from_millis(37);

#[derive(Default)]
pub struct State {
    characters: Rc<VecModel<SharedString>>,
    second: Timer,
    blur: Timer,
    /// The game under inspection, and how long it has been in view.
    inspection: Cell<Option<(GameId, Clock)>>,
}

pub fn connect(app: &App) {
    app.ui.global::<Play>().set_clock(app.clock.characters.clone().into());
}

/// Shows the time and, while it runs, comes back when its second changes.
pub fn show(app: &Rc<App>) {
    let (state, session, shown) = (&app.clock, app.session.borrow(), app.ui.global::<Play>());
    let (game, now) = (session.game(), app.platform.now());
    let (elapsed, inspection) = (game.clock().elapsed(now), inspect(app));
    let left = inspection.or(game.deadline().map(|deadline| deadline.saturating_sub(elapsed)));
    // Counting down, the last second shows as 1 until it is gone.
    let time = left.map_or(elapsed, |left| left + Duration::from_millis(999));
    let exact = left.is_none() && session.settings().milliseconds && game.board().is_some();
    write(app, &if exact { exact_text(time) } else { clock_text(time) });
    shown.set_time(clock_text(time).into());
    shown.set_counts_down(game.deadline().is_some());
    shown.set_inspecting(inspection.is_some());
    let hurry = if inspection.is_some() { HURRY / 3 } else { HURRY };
    shown.set_hurry(left.is_some_and(|left| left <= hurry) && !game.is_won());

    if !(exact && game.clock().is_running() && session.settings().show_clock) {
        state.blur.stop();
    } else if !state.blur.running() {
        let redraw = bind!(app, || write(
            app,
            &exact_text(app.session.borrow().game().clock().elapsed(app.platform.now()))
        ));
        state.blur.start(TimerMode::Repeated, BLUR, redraw);
    }
    if !game.clock().is_running() && inspection.is_none() {
        return state.second.stop();
    }
    let wait = if left.is_some() { time.subsec_millis() + 2 } else { 1001 - time.subsec_millis() };
    state.second.start(
        TimerMode::SingleShot,
        Duration::from_millis(wait.into()),
        bind!(app, || tick(app)),
    );
}

fn tick(app: &Rc<App>) {
    let (mut session, mut now) = (app.session.borrow_mut(), app.now());
    session.check_time(now);
    let seen = app
        .clock
        .inspection
        .get()
        .filter(|(_, clock)| clock.is_running())
        .map(|(_, clock)| clock.elapsed(now.steady));
    if let Some(late) = seen.and_then(|seen| seen.checked_sub(INSPECTION)) {
        now.steady = now.steady.saturating_sub(late);
        session.start_clock(now);
    }
    drop(session);
    play::show(app);
    app.save();
}

/// What is left of the inspection, which runs while an untouched shuffle is in view.
fn inspect(app: &App) -> Option<Duration> {
    let (session, now) = (app.session.borrow(), app.platform.now());
    let (game, variant) = (session.game(), session.place().key.variant);
    // Memorising a board for a blind solve takes as long as it takes.
    let timed = game.board().is_some() && variant.is_strength() && variant != Variant::Blind;
    let in_view = nav::current(app) == Screen::Game && !session.is_paused();
    let due = session.settings().inspection && timed && in_view && !game.is_started();
    let kept = app.clock.inspection.get().filter(|&(id, _)| id == game.id);
    let mut clock = kept.map(|(_, clock)| clock).unwrap_or_default();
    if due {
        clock.start(now)
    } else {
        clock.stop(now)
    }
    app.clock.inspection.set(Some((game.id, clock)));
    due.then(|| INSPECTION.saturating_sub(clock.elapsed(now)))
}

fn write(app: &App, text: &str) {
    update(&app.clock.characters, text.chars().map(SharedString::from).collect());
}
