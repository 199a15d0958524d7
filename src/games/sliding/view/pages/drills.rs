//! A new player's first steps, and the drills of the method.

use huarong_view::show::{game_mode, model};
use huarong_view::ui::{DrillEntry, Drills};
use huarong_view::{Context, actions, forward};

use crate::sliding::opening;
use crate::sliding::rules::Drill;
use crate::sliding::view::tiles;

pub fn show(cx: &Context) {
    let (session, shown) = (cx.session(), cx.global::<Drills>());
    let is_done = |drill: &Drill| session.summary().record(&drill.mode().into()).solves > 0;
    let entry = |drill: Drill| DrillEntry {
        mode: game_mode(&drill.mode().into()),
        done: is_done(&drill),
        columns: drill.board().size().width() as i32,
        goal: model(tiles::goal(&drill.sequence())),
    };
    let (waiting, open) = (opening::first_step(session), Drill::METHOD.map(|it| !is_done(&it)));
    shown.set_entries(model(Drill::METHOD.map(entry)));
    shown.set_done(open.iter().filter(|&&open| !open).count() as i32);
    shown.set_next(open.iter().position(|&open| open).unwrap_or(0) as i32);
    shown.set_first_step_waits(waiting.is_some());
    shown.set_first_step(game_mode(&waiting.unwrap_or(Drill::FirstMove).mode().into()));
}

pub fn connect(cx: &Context) {
    cx.global::<Drills>().on_skip(forward!(cx, => {
        cx.ui.invoke_reset_focus();
        actions::switch(cx, opening::skip_first_steps)
    }));
}

/// A new player starts on the first steps.
pub fn welcome(cx: &mut Context) {
    if cx.session().is_new() {
        cx.change_unseen(|session, now| session.open(Drill::FirstMove.mode().into(), now));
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
