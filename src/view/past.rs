//! The list of past games.

use std::cell::RefCell;
use std::rc::Rc;

use slint::ComponentHandle;

use super::ui::{Past, PastEntry};
use super::work::Worker;
use super::{App, bind, model, progress, replay};
use crate::play::precise_text;
use crate::progress::{GameResult, Outcome};

const PAGE: usize = 30;

#[derive(Default)]
pub struct State {
    reader: Worker,
    results: RefCell<Vec<GameResult>>,
}

pub fn connect(app: &Rc<App>) {
    let past = app.ui.global::<Past>();
    past.on_more(bind!(app, || read(app, app.past.results.borrow().len() + PAGE)));
    past.on_open(bind!(app, |index| {
        let result = app.past.results.borrow().get(index as usize).cloned();
        if let Some(result) = result {
            replay::open(app, result.game);
        }
    }));
}

pub fn show(app: &App) {
    read(app, app.past.results.borrow().len().max(PAGE));
}

fn read(app: &App, count: usize) {
    app.save();
    let archive = app.session.borrow().archive();
    app.past.reader.run(
        app,
        move |()| archive.newest(count + 1),
        move |app, mut results| {
            let past = app.ui.global::<Past>();
            past.set_has_more(results.len() > count);
            results.truncate(count);
            past.set_entries(model(results.iter().map(entry)));
            app.past.results.replace(results);
        },
    );
}

fn entry(result: &GameResult) -> PastEntry {
    PastEntry {
        scale: progress::scale(result.key.scale),
        kind: progress::kind(result.key),
        date: result.ended.format("%Y-%m-%d %H:%M").to_string().into(),
        moves: result.game.moves() as i32,
        time: precise_text(result.time()).into(),
        solved: result.outcome == Outcome::Solved,
        assisted: result.game.assisted,
        score: result.score().unwrap_or(0) as i32,
        stars: result.stars().into(),
    }
}
