//! Progress by size, as home, the size picker and the records screen show it.

use std::collections::BTreeSet;
use std::rc::Rc;

use slint::{ComponentHandle, SharedString};

use super::ui::{BoardKind, Progress, RecordTable, SizeEntry};
use super::{App, bind, model, nav};
use crate::play::precise_text;
use crate::progress::{Key, LEVELS, Record, Variant};
use crate::puzzle::sliding::Size;

pub fn connect(app: &Rc<App>) {
    let progress = app.ui.global::<Progress>();
    progress.set_min_side(*Size::SIDES.start() as i32);
    progress.set_max_side(*Size::SIDES.end() as i32);
    progress.on_switched(bind!(app, || show(app)));
    progress.on_open(bind!(app, |columns, rows, kind| {
        if let Ok(size) = Size::new(columns as usize, rows as usize) {
            let key = Key::sliding(size, variant(kind));
            let unfinished = app.session.borrow().unfinished().any(|(held, _)| held == key);
            nav::play(app, if unfinished { key } else { Key::dealt(size, key.variant) });
        }
    }));
}

/// In the order in which their records are shown.
const KINDS: [(Variant, BoardKind); 9] = [
    (Variant::Classic, BoardKind::Numbers),
    (Variant::Medium, BoardKind::Medium),
    (Variant::Easy, BoardKind::Easy),
    (Variant::Picture, BoardKind::Picture),
    (Variant::TimeLimit, BoardKind::TimeLimit),
    (Variant::MoveLimit, BoardKind::MoveLimit),
    (Variant::Daily, BoardKind::Daily),
    (Variant::Exact, BoardKind::Exact),
    (Variant::Given, BoardKind::Given),
];

pub fn kind(variant: Variant) -> BoardKind {
    KINDS.iter().find(|pair| pair.0 == variant).map_or(BoardKind::Numbers, |pair| pair.1)
}

fn variant(kind: BoardKind) -> Variant {
    KINDS.iter().find(|pair| pair.1 == kind).map_or(Variant::Classic, |pair| pair.0)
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
            kind: kind(key.variant),
            stars: record.stars.into(),
            solves: record.solves.try_into().unwrap_or(i32::MAX),
            best_time,
            fewest_moves,
            unfinished: unfinished.contains(key),
        }
    };
    let progress = app.ui.global::<Progress>();
    let strength = variant(progress.get_strength());
    let levels = LEVELS.flat_map(|side| Size::new(side, side));
    let ladder: Vec<Key> = levels
        .clone()
        .map(|size| Key::dealt(size, strength))
        .filter(|key| key.variant == strength)
        .collect();
    let solved = |variant| {
        let keys = summary.by_size().into_iter().map(|(key, _)| key);
        keys.filter(|key| key.variant == variant).collect::<Vec<Key>>()
    };
    let custom = solved(strength);
    // Unfinished games of another strength are found under that strength.
    let elsewhere = |key: &Key| {
        key.variant != strength
            && matches!(key.variant, Variant::Classic | Variant::Medium | Variant::Easy)
    };
    let played: BTreeSet<&Key> = custom
        .iter()
        .chain(&unfinished)
        .filter(|key| !ladder.contains(key) && !elsewhere(key))
        .collect();
    let table = |&(variant, kind): &(Variant, BoardKind)| {
        let keys = solved(variant);
        (variant.sets_records() && !keys.is_empty())
            .then(|| RecordTable { kind, entries: model(keys.iter().map(entry)) })
    };

    progress.set_levels(model(levels.map(|size| entry(&Key::classic(size)))));
    progress.set_ladder(model(ladder.iter().map(entry)));
    progress.set_others(model(played.into_iter().map(entry)));
    let counted = summary.records.keys().filter(|key| key.variant != Variant::Given);
    progress.set_solves(counted.map(|key| entry(key).solves).fold(0, i32::saturating_add));
    progress.set_tables(model(KINDS.iter().filter_map(table)));
    progress.set_pictures_finished(summary.pictures.len() as i32);
    progress.set_highest_level(summary.highest_level().unwrap_or(0) as i32);
}

/// The best time and the fewest moves, each empty if there is none.
pub fn bests(record: Record) -> (SharedString, SharedString) {
    let time = record.best_time().map(precise_text);
    let moves = record.fewest_moves.map(|moves| moves.to_string());
    (time.unwrap_or_default().into(), moves.unwrap_or_default().into())
}
