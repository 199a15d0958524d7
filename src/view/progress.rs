//! Progress by size, as home, the size picker and the records screen show it.

use std::collections::BTreeSet;
use std::rc::Rc;

use slint::{ComponentHandle, SharedString};

use super::ui::{Progress, SizeEntry};
use super::{App, bind, model, nav};
use crate::play::precise_text;
use crate::progress::{Key, LEVELS, Record, Variant};
use crate::puzzle::sliding::Size;

pub fn connect(app: &Rc<App>) {
    let progress = app.ui.global::<Progress>();
    progress.set_min_side(*Size::SIDES.start() as i32);
    progress.set_max_side(*Size::SIDES.end() as i32);
    progress.on_open(bind!(app, |columns, rows, given| {
        let variant = if given { Variant::Given } else { Variant::Classic };
        if let Ok(size) = Size::new(columns as usize, rows as usize) {
            nav::play(app, Key::sliding(size, variant));
        }
    }));
}

pub fn show(app: &App) {
    let session = app.session.borrow();
    let summary = session.summary();
    let unfinished: BTreeSet<Key> = session.unfinished().collect();
    let entry = |key: &Key| {
        let record = summary.record(*key);
        let (best_time, fewest_moves) = bests(record);
        SizeEntry {
            columns: key.size.width() as i32,
            rows: key.size.height() as i32,
            given: key.variant == Variant::Given,
            solves: record.solves.try_into().unwrap_or(i32::MAX),
            best_time,
            fewest_moves,
            unfinished: unfinished.contains(key),
        }
    };
    let ladder: Vec<Key> =
        LEVELS.flat_map(|side| Size::new(side, side)).map(Key::classic).collect();
    let solved = summary.by_size().into_iter().map(|(key, _)| key);
    let solved: Vec<Key> = solved.filter(|key| key.variant == Variant::Classic).collect();
    let played: BTreeSet<&Key> = solved.iter().chain(&unfinished).collect();
    let records: Vec<SizeEntry> = solved.iter().map(entry).collect();

    let progress = app.ui.global::<Progress>();
    progress.set_ladder(model(ladder.iter().map(entry)));
    progress.set_others(model(played.into_iter().filter(|key| !ladder.contains(key)).map(entry)));
    progress.set_solves(records.iter().map(|entry| entry.solves).fold(0, i32::saturating_add));
    progress.set_records(model(records));
    progress.set_highest_level(summary.highest_level().unwrap_or(0) as i32);
}

/// The best time and the fewest moves, each empty if there is none.
pub fn bests(record: Record) -> (SharedString, SharedString) {
    let time = record.best_time().map(precise_text);
    let moves = record.fewest_moves.map(|moves| moves.to_string());
    (time.unwrap_or_default().into(), moves.unwrap_or_default().into())
}
