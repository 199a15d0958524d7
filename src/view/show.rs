//! Between our values and the markup's.

use std::time::Duration;

use slint::{Color, LogicalPosition, Model, ModelRc, SharedString, VecModel};

use super::ui::{Area, GameKey, RecordRow};
use crate::input::{Bounds, Point};
use crate::play::{Games, Key};
use crate::progress::Attempt;
use crate::session::Session;

pub fn model<T: Clone + 'static>(rows: impl IntoIterator<Item = T>) -> ModelRc<T> {
    ModelRc::new(rows.into_iter().collect::<VecModel<T>>())
}

/// Makes `model` hold `rows`, touching only those that differ so that nothing else repaints.
pub fn update<T: Clone + PartialEq + 'static>(model: &VecModel<T>, rows: Vec<T>) {
    if model.row_count() != rows.len() {
        return model.set_vec(rows);
    }
    for (index, row) in rows.into_iter().enumerate() {
        if model.row_data(index).as_ref() != Some(&row) {
            model.set_row_data(index, row);
        }
    }
}

/// Empty for no figure.
pub fn text(figure: Option<impl ToString>) -> SharedString {
    figure.map(|it| it.to_string().into()).unwrap_or_default()
}

pub fn attempt_text(session: &Session, attempt: Attempt) -> String {
    attempt.figure().map_or("DNF".into(), |ms| session.time_text(Duration::from_millis(ms)))
}

/// A time among others, with no minutes until there are some.
pub fn short_time(session: &Session, time: Duration) -> SharedString {
    shortened(&session.time_text(time))
}

pub fn short_attempt(session: &Session, attempt: Attempt) -> SharedString {
    shortened(&attempt_text(session, attempt))
}

fn shortened(time: &str) -> SharedString {
    time.strip_prefix("0:0").or(time.strip_prefix("0:")).unwrap_or(time).into()
}

pub fn game_key(key: &Key) -> GameKey {
    let size = key.size();
    GameKey {
        game: key.kind().name.into(),
        label: if key.is_endless() { "∞".into() } else { size.replace('x', "×").into() },
        size: size.into(),
        variant: key.variant().into(),
        count: key.count() as i32,
        endless: key.is_endless(),
    }
}

pub fn read_key(games: Games, key: &GameKey) -> Option<Key> {
    games.iter().find(|kind| key.game == kind.name)?.key(&key.size, &key.variant)
}

/// What the player has done at `key`.
pub fn record_row(session: &Session, key: &Key) -> RecordRow {
    let record = session.summary().record(key);
    RecordRow {
        key: game_key(key),
        stars: record.stars.into(),
        solves: record.solves.try_into().unwrap_or(i32::MAX),
        best_time: text(record.best_time().map(|time| session.time_text_in(key.kind(), time))),
        fewest_moves: text(record.fewest_moves),
        best_score: text(record.best_score),
        unfinished: session.is_unfinished(key),
    }
}

pub fn rgb(colour: Color) -> [u8; 3] {
    [colour.red(), colour.green(), colour.blue()]
}

pub fn area(Bounds { x, y, width, height }: Bounds) -> Area {
    Area { x, y, width, height }
}

pub fn bounds(&Area { x, y, width, height }: &Area) -> Bounds {
    Bounds { x, y, width: width.max(1.0), height: height.max(1.0) }
}

pub fn point(LogicalPosition { x, y }: LogicalPosition) -> Point {
    Point { x, y }
}
