//! Progress by size, as home, the pickers and the records screen show it.

use std::collections::BTreeSet;
use std::rc::Rc;

use slint::{ComponentHandle, SharedString};

use super::ui::{self, BoardKind, Progress, RecordTable, SizeEntry, Totals};
use super::{App, bind, model, nav};

use crate::progress::{GameKind, Key, LEVELS, Scale, Variant, streak};
use crate::puzzle::seek;
use crate::puzzle::sliding::Size;
use crate::session::Session;

pub fn connect(app: &Rc<App>) {
    let progress = app.ui.global::<Progress>();
    progress.set_min_side(*Size::SIDES.start() as i32);
    progress.set_max_side(*Size::SIDES.end() as i32);
    progress.on_switched(bind!(app, || show(app)));
    progress.on_open(bind!(app, |scale, kind| {
        if let Some(key) = key(&scale, kind) {
            let unfinished = app.session.borrow().unfinished().any(|(held, _)| held == key);
            let dealt =
                key.size().filter(|_| !unfinished).map(|size| Key::dealt(size, key.variant));
            nav::play(app, dealt.unwrap_or(key));
        }
    }));
}

/// In the order in which their records are shown.
const KINDS: [(GameKind, Variant, BoardKind); 16] = [
    (GameKind::Sliding, Variant::Classic, BoardKind::Numbers),
    (GameKind::Sliding, Variant::Medium, BoardKind::Medium),
    (GameKind::Sliding, Variant::Easy, BoardKind::Easy),
    (GameKind::Sliding, Variant::Relay, BoardKind::Relay),
    (GameKind::Sliding, Variant::Marathon, BoardKind::Marathon),
    (GameKind::Sliding, Variant::Blind, BoardKind::Blind),
    (GameKind::Sliding, Variant::Picture, BoardKind::Picture),
    (GameKind::Sliding, Variant::TimeLimit, BoardKind::TimeLimit),
    (GameKind::Sliding, Variant::MoveLimit, BoardKind::MoveLimit),
    (GameKind::Sliding, Variant::Daily, BoardKind::Daily),
    (GameKind::Sliding, Variant::Exact, BoardKind::Exact),
    (GameKind::Sliding, Variant::Given, BoardKind::Given),
    (GameKind::Jigsaw, Variant::Classic, BoardKind::Upright),
    (GameKind::Jigsaw, Variant::Rotation, BoardKind::Rotation),
    (GameKind::Seek, Variant::Classic, BoardKind::Timed),
    (GameKind::Seek, Variant::Untimed, BoardKind::Untimed),
];

pub fn kind(key: Key) -> BoardKind {
    let row = KINDS.iter().find(|row| (row.0, row.1) == (key.game(), key.variant));
    row.map_or(BoardKind::Numbers, |row| row.2)
}

fn variant(kind: BoardKind) -> Variant {
    KINDS.iter().find(|row| row.2 == kind).map_or(Variant::Classic, |row| row.1)
}

pub fn scale(scale: Scale) -> ui::Scale {
    let (game, columns, rows) = match scale {
        Scale::Board(size) => (ui::GameKind::Sliding, size.width() as i32, size.height() as i32),
        Scale::Pieces(_) => (ui::GameKind::Jigsaw, 0, 0),
        Scale::Level(_) => (ui::GameKind::Seek, 0, 0),
    };
    ui::Scale { game, columns, rows, count: scale.count() as i32 }
}

pub fn key(scale: &ui::Scale, kind: BoardKind) -> Option<Key> {
    let scale = match scale.game {
        ui::GameKind::Sliding => {
            Scale::Board(Size::new(scale.columns as usize, scale.rows as usize).ok()?)
        }
        ui::GameKind::Jigsaw => Scale::Pieces(scale.count.try_into().ok()?),
        ui::GameKind::Seek => Scale::Level(scale.count.try_into().ok()?),
    };
    Some(Key { scale, variant: variant(kind) })
}

/// What the player has done at `key`.
pub fn entry(session: &Session, key: Key) -> SizeEntry {
    let record = session.summary().record(key);
    let text = |figure: Option<String>| SharedString::from(figure.unwrap_or_default());
    SizeEntry {
        scale: scale(key.scale),
        kind: kind(key),
        stars: record.stars.into(),
        solves: record.solves.try_into().unwrap_or(i32::MAX),
        best_time: text(record.best_time().map(|time| session.time_text(time))),
        fewest_moves: text(record.fewest_moves.map(|moves| moves.to_string())),
        best_score: text(record.best_score.map(|score| score.to_string())),
        unfinished: session.unfinished().any(|(held, _)| held == key),
    }
}

pub fn show(app: &App) {
    let (session, progress) = (app.session.borrow(), app.ui.global::<Progress>());
    let summary = session.summary();
    let entry = |key: Key| entry(&session, key);
    let by_size = summary.by_size();
    let solved =
        |of: BoardKind| by_size.iter().map(|&(key, _)| key).filter(move |&key| kind(key) == of);

    let strength = variant(progress.get_strength());
    let levels = LEVELS.flat_map(|side| Size::new(side, side));
    let dealt = levels.clone().map(|size| Key::dealt(size, strength));
    let ladder: Vec<Key> = dealt.filter(|key| key.variant == strength).collect();
    // Unfinished games of another strength are found under that strength.
    let elsewhere = |key: &Key| key.variant != strength && key.variant.is_strength();
    let others: BTreeSet<Key> = solved(progress.get_strength())
        .chain(session.unfinished().map(|(key, _)| key))
        .filter(|key| key.size().is_some() && !ladder.contains(key) && !elsewhere(key))
        .collect();
    progress.set_levels(model(levels.map(Key::classic).map(entry)));
    progress.set_ladder(model(ladder.into_iter().map(entry)));
    progress.set_others(model(others.into_iter().map(entry)));
    progress.set_highest_level(summary.highest_level().unwrap_or(0) as i32);

    let timed = !progress.get_untimed();
    progress.set_hunts(model(seek::LEVELS.map(|level| entry(Key::seek(level, timed)))));
    progress.set_next_hunt(summary.next_hunt(timed).into());

    let table = |&(_, variant, kind): &(GameKind, Variant, BoardKind)| {
        let entries: Vec<SizeEntry> = solved(kind).map(entry).collect();
        (variant.sets_records() && !entries.is_empty())
            .then(|| RecordTable { kind, entries: model(entries) })
    };
    progress.set_tables(model(KINDS.iter().filter_map(table)));
    let totals = |game: GameKind| {
        let records = || {
            summary
                .records
                .iter()
                .filter(move |(key, _)| key.game() == game && key.variant != Variant::Given)
        };
        let count = |sum: u64| sum.try_into().unwrap_or(i32::MAX);
        Totals {
            game: scale(Key::usual(game).scale).game,
            stars: records().map(|(_, record)| i32::from(record.stars)).sum(),
            solves: count(records().map(|(_, record)| u64::from(record.solves)).sum()),
            minutes: count(summary.played_ms.get(&game).map_or(0, |ms| ms.div_ceil(60_000))),
        }
    };
    let totals = [GameKind::Sliding, GameKind::Jigsaw, GameKind::Seek].map(totals);
    progress.set_solves(totals.iter().map(|it| it.solves).fold(0, i32::saturating_add));
    progress.set_totals(model(totals));
    progress.set_streak(streak::current(&summary.active, app.now().date.date_naive()) as i32);
    progress.set_pictures_finished(summary.pictures.len() as i32);
    progress.set_jigsaws_finished(summary.jigsaws.len() as i32);
}
