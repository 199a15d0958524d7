//! Progress by size, as home, the size picker and the records screen show it.

use std::collections::BTreeSet;
use std::rc::Rc;

use slint::{ComponentHandle, SharedString};

use super::ui::{BoardKind, Progress, SizeEntry};
use super::{App, bind, model, nav};
use crate::play::precise_text;
use crate::progress::{Key, LEVELS, Record, Variant};
use crate::puzzle::sliding::Size;

pub fn connect(app: &Rc<App>) {
    let progress = app.ui.global::<Progress>();
    progress.set_min_side(*Size::SIDES.start() as i32);
    progress.set_max_side(*Size::SIDES.end() as i32);
    progress.on_open(bind!(app, |columns, rows, kind| {
        let variant = match kind {
            BoardKind::Numbers => Variant::Classic,
            BoardKind::Picture => Variant::Picture,
            BoardKind::Given => Variant::Given,
        };
        if let Ok(size) = Size::new(columns as usize, rows as usize) {
            nav::play(app, Key::sliding(size, variant));
        }
    }));
}

pub fn show(app: &App) {
    let session = app.session.borrow();
    let summary = session.summary();
    let unfinished: BTreeSet<Key> = session.unfinished().map(|(key, _)| key).collect();
    let entry = |key: &Key| {
        let record = summary.record(*key);
        let (best_time, fewest_moves) = bests(record);
        SizeEntry {
            columns: key.size.width() as i32,
            rows: key.size.height() as i32,
            kind: match key.variant {
                Variant::Classic => BoardKind::Numbers,
                Variant::Picture => BoardKind::Picture,
                Variant::Given => BoardKind::Given,
            },
            solves: record.solves.try_into().unwrap_or(i32::MAX),
            best_time,
            fewest_moves,
            unfinished: unfinished.contains(key),
        }
    };
    let ladder: Vec<Key> =
        LEVELS.flat_map(|side| Size::new(side, side)).map(Key::classic).collect();
    let solved = |variant| {
        let keys = summary.by_size().into_iter().map(|(key, _)| key);
        keys.filter(|key| key.variant == variant).collect::<Vec<Key>>()
    };
    let (numbers, pictures) = (solved(Variant::Classic), solved(Variant::Picture));
    let played: BTreeSet<&Key> = numbers.iter().chain(&unfinished).collect();

    let progress = app.ui.global::<Progress>();
    progress.set_ladder(model(ladder.iter().map(entry)));
    progress.set_others(model(played.into_iter().filter(|key| !ladder.contains(key)).map(entry)));
    let solves = numbers.iter().chain(&pictures).map(|key| entry(key).solves);
    progress.set_solves(solves.fold(0, i32::saturating_add));
    progress.set_records(model(numbers.iter().map(entry)));
    progress.set_picture_records(model(pictures.iter().map(entry)));
    progress.set_pictures_finished(summary.pictures.len() as i32);
    progress.set_highest_level(summary.highest_level().unwrap_or(0) as i32);
}

/// The best time and the fewest moves, each empty if there is none.
pub fn bests(record: Record) -> (SharedString, SharedString) {
    let time = record.best_time().map(precise_text);
    let moves = record.fewest_moves.map(|moves| moves.to_string());
    (time.unwrap_or_default().into(), moves.unwrap_or_default().into())
}
