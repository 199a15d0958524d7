//! A new player's first steps, the drills of the method, and the path through them.

use huarong_view::Context;
use huarong_view::show::{game_mode, model};
use huarong_view::ui::{DrillEntry, Drills, PathStop, Screen};

use crate::sliding::opening;
use crate::sliding::rules::{Drill, Round, SlidingMode};
use crate::sliding::view::tiles;

pub fn show(cx: &Context) {
    let (summary, shown) = (cx.session().summary(), cx.global::<Drills>());
    let entry = |drill: Drill| DrillEntry {
        stop: path_stop(drill.start(summary)),
        done: drill.is_done(summary),
        columns: drill.size().width() as i32,
        goal: model(tiles::goal(&drill.sequence())),
    };
    let (waiting, entries) = (opening::first_step(cx.session()), Drill::METHOD.map(entry));
    shown.set_done(entries.iter().filter(|entry| entry.done).count() as i32);
    shown.set_next(entries.iter().position(|entry| !entry.done).unwrap_or(0) as i32);
    shown.set_entries(model(entries));
    shown.set_first_step_waits(waiting.is_some());
    shown
        .set_first_step(game_mode(&waiting.unwrap_or(Drill::FirstMove).mode(Round::Guided).into()));
}

pub fn path_stop(mode: SlidingMode) -> PathStop {
    PathStop { mode: game_mode(&mode.into()), drill: mode.drill().map_or("", Drill::name).into() }
}

/// A new player starts on the first steps.
pub fn welcome(cx: &mut Context) {
    if cx.session().is_new() {
        cx.change_unseen(|session, now| {
            session.open(Drill::FirstMove.mode(Round::Guided).into(), now)
        });
    }
}

/// The big button on Home leads on along the path, as the one on a result does.
pub fn lead_on(cx: &mut Context) {
    if cx.screen == Screen::Home
        && let Some(next) = opening::next_on_path(cx.session())
    {
        cx.change(|session, now| {
            session.open(next.into(), now);
            session.hold_clock(now);
        });
    }
}

/// A player whose backup holds other games is not new after all.
pub fn skip_for_old_hands(cx: &mut Context) {
    let session = cx.session();
    let unfinished = session.unfinished().map(|(mode, _)| mode);
    if unfinished.chain(session.summary().records.keys()).any(|mode| mode.is_listed()) {
        cx.change_unseen(opening::skip_first_steps);
    }
}
