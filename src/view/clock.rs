//! The clock on the screen: counting up, counting down, and the inspection before a solve.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

use slint::{ComponentHandle, SharedString, Timer, TimerMode, VecModel};

use super::ui::Play;
use super::{App, bind, play, update};
use crate::play::{Clock, GameId, clock_text, exact_text};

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
    /// How long each untouched board has been in view. Looking at another does not renew that.
    inspections: RefCell<HashMap<GameId, Clock>>,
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
    if !session.slot().is_running() && inspection.is_none() {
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
    let inspection = app.clock.inspections.borrow().get(&session.game().id).copied();
    let seen = inspection.filter(|it| it.is_running()).map(|it| it.elapsed(now.steady));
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
    let mut inspections = app.clock.inspections.borrow_mut();
    inspections.values_mut().for_each(|clock| clock.stop(now));
    (session.awaits_inspection() && !session.is_paused()).then(|| {
        let clock = inspections.entry(session.game().id).or_default();
        clock.start(now);
        INSPECTION.saturating_sub(clock.elapsed(now))
    })
}

fn write(app: &App, text: &str) {
    update(&app.clock.characters, text.chars().map(SharedString::from).collect());
}
