//! The list of past games: all of them, or those at one size.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use slint::ComponentHandle;

use super::ui::{Past, PastEntry, Screen};
use super::work::Worker;
use super::{App, bind, data, model, nav, progress, replay};
use crate::progress::Mark;

const PAGE: usize = 30;

#[derive(Default)]
pub struct State {
    pub reader: Worker,
    /// Oldest first. The last `shown` are on the screen.
    marks: RefCell<Arc<[Mark]>>,
    shown: Cell<usize>,
}

pub fn connect(app: &Rc<App>) {
    let past = app.ui.global::<Past>();
    past.on_more(bind!(app, || {
        app.ui.invoke_reset_focus();
        app.past.shown.update(|shown| shown + PAGE);
        let marks = app.past.marks.borrow().clone();
        if nav::current(app) == Screen::Past { show(app) } else { list(app, marks) }
    }));
    past.on_delete(
        bind!(app, |index| mark(app, index).map(|mark| data::ask_to_delete(app, mark.id)))
    );
    past.on_open(bind!(app, |index| {
        let (Some(Mark { id, .. }), archive) = (mark(app, index), app.session.borrow().archive())
        else {
            return;
        };
        app.past.reader.run(
            app,
            move |()| archive.find(id),
            |app, found| {
                if let Some(result) = found {
                    replay::open(app, result.game);
                }
            },
        );
    }));
}

/// Another list is about to be shown.
pub fn clear(app: &App) {
    app.past.reader.cancel();
    app.past.shown.set(PAGE);
    list(app, Arc::default());
}

/// Lists the games of every kind.
pub fn show(app: &App) {
    app.save();
    let (archive, count) = (app.session.borrow().archive(), app.past.shown.get() + 1);
    app.past.reader.run(app, move |()| archive.latest(count), |app, marks| list(app, marks.into()));
}

pub fn list(app: &App, marks: Arc<[Mark]>) {
    let (past, shown, session) =
        (app.ui.global::<Past>(), app.past.shown.get(), app.session.borrow());
    let entry = |mark: &Mark| PastEntry {
        scale: progress::scale(mark.key.scale),
        kind: progress::kind(mark.key),
        date: mark.ended.format("%Y-%m-%d %H:%M").to_string().into(),
        moves: mark.moves as i32,
        time: session.time_text(mark.time).into(),
        solved: mark.is_solved(),
        assisted: mark.assisted,
        stars: mark.stars.into(),
        score: mark.score.unwrap_or(0) as i32,
        par: mark.par.unwrap_or(0) as i32,
    };
    past.set_has_more(marks.len() > shown);
    past.set_entries(model(marks.iter().rev().take(shown).map(entry)));
    app.past.marks.replace(marks);
}

fn mark(app: &App, index: i32) -> Option<Mark> {
    app.past.marks.borrow().iter().rev().nth(index as usize).copied()
}
