//! A new player's first steps, and the drills of the method.

use super::{figures, tiles};
use crate::games::sliding::opening;
use crate::games::sliding::rules::Drill;
use crate::view::show::{game_key, model};
use crate::view::ui::{DrillEntry, Drills};
use crate::view::{Context, Event, View, actions, forward};

pub struct DrillsView;

impl View for DrillsView {
    fn show_game(&mut self, cx: &Context) {
        let drill = figures::drill(cx.session());
        let (shown, (series, place)) =
            (cx.global::<Drills>(), drill.map_or((&[][..], 0), Drill::place));
        shown.set_first_steps(drill.is_some_and(Drill::is_first_step));
        shown.set_place(place as i32 + 1);
        shown.set_count(series.len() as i32);
    }

    fn show_records(&mut self, cx: &Context) {
        let (session, shown) = (cx.session(), cx.global::<Drills>());
        let is_done = |drill: &Drill| session.summary().record(&drill.key()).solves > 0;
        let entry = |drill: Drill| DrillEntry {
            key: game_key(&drill.key()),
            done: is_done(&drill),
            columns: drill.board().size().width() as i32,
            goal: model(tiles::goal(&drill.course())),
        };
        let (waiting, open) = (opening::first_step(session), Drill::METHOD.map(|it| !is_done(&it)));
        shown.set_entries(model(Drill::METHOD.map(entry)));
        shown.set_done(open.iter().filter(|&&open| !open).count() as i32);
        shown.set_next(open.iter().position(|&open| open).unwrap_or(0) as i32);
        shown.set_first_step_waits(waiting.is_some());
        shown.set_first_step(game_key(&waiting.unwrap_or(Drill::FirstMove).key()));
    }

    fn hear(&mut self, event: &Event, cx: &mut Context) {
        let session = cx.session();
        let has_saves = || {
            let mut unfinished = session.unfinished().map(|(key, _)| key);
            unfinished.any(|it| it.is_listed())
                || session.summary().records.keys().any(|it| it.is_listed())
        };
        match event {
            Event::Launched if session.is_new() => {
                cx.change_unseen(|session, now| session.open(Drill::FirstMove.key(), now));
            }
            // A backup has come in, so this player is not new after all.
            Event::Reloaded if has_saves() => cx.change_unseen(opening::skip_first_steps),
            _ => {}
        }
    }
}

impl DrillsView {
    pub fn new(cx: &Context) -> Self {
        cx.global::<Drills>().on_skip(forward!(cx, => {
            cx.ui.invoke_reset_focus();
            actions::switch(cx, opening::skip_first_steps)
        }));
        Self
    }
}
