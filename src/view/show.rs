//! Converts between the values of Rust and those of the markup.

use std::time::Duration;

use chrono::{Datelike, NaiveDate};
use huarong_core::input::{Bounds, Point};
use huarong_core::lang;
use huarong_core::play::{AnyMode, Scoring};
use huarong_core::progress::{Attempt, USUAL_SOLVES, usual_text};
use huarong_core::session::Session;
use slint::{Color, LogicalPosition, Model, ModelRc, SharedString, VecModel};

use crate::ui::{Area, Date, GameMode, RecordRow, Usual};
use crate::{Context, Listing};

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

/// `figure` as text, or an empty text if there is no figure.
pub fn text(figure: Option<impl ToString>) -> SharedString {
    figure.map(|it| it.to_string().into()).unwrap_or_default()
}

pub fn attempt_text(session: &Session, attempt: Attempt) -> String {
    attempt.figure().map_or("DNF".into(), |ms| session.time_text(Duration::from_millis(ms)))
}

/// A time for a list. A time under a minute is written without its "0:".
pub fn short_time(session: &Session, time: Duration) -> SharedString {
    shortened(&session.time_text(time))
}

pub fn short_attempt(session: &Session, attempt: Attempt) -> SharedString {
    shortened(&attempt_text(session, attempt))
}

fn shortened(time: &str) -> SharedString {
    time.strip_prefix("0:0").or(time.strip_prefix("0:")).unwrap_or(time).into()
}

/// Writes moves a second. `rate` is in thousandths.
pub fn rate_text(rate: u64) -> String {
    lang::decimal(rate as f64 / 1000.0, if rate < 9_995 { 2 } else { 1 })
}

pub fn date(day: NaiveDate) -> Date {
    Date { year: day.year(), month: day.month() as i32, day: day.day() as i32 }
}

pub fn game_mode(mode: &AnyMode) -> GameMode {
    let size = mode.size();
    GameMode {
        game: mode.kind().name.into(),
        label: if mode.is_endless() { "∞".into() } else { size.replace('x', "×").into() },
        size: size.into(),
        variant: mode.variant().into(),
        count: mode.count() as i32,
        endless: mode.is_endless(),
    }
}

pub fn read_mode(cx: &Context, mode: &GameMode) -> Option<AnyMode> {
    Listing::named(cx.games, &mode.game)?.kind.mode(&mode.size, &mode.variant)
}

/// The time of a game at `mode`, as that game writes it.
pub fn time_at(cx: &Context, mode: &AnyMode, time: Duration) -> String {
    (cx.listing(mode).time_text)(cx.session(), time)
}

/// What the player has done at `mode`.
pub fn record_row(cx: &Context, mode: &AnyMode) -> RecordRow {
    let session = cx.session();
    let record = session.summary().record(mode);
    RecordRow {
        mode: game_mode(mode),
        stars: record.stars.into(),
        solves: record.finished().try_into().unwrap_or(i32::MAX),
        best_time: text(record.best_time().map(|time| time_at(cx, mode, time))),
        fewest_moves: text(record.fewest_moves),
        best_score: text(record.best_score),
        unfinished: session.is_unfinished(mode),
    }
}

/// The usual time at `mode`, and how it has changed. A mode that sets no records has no usual time.
pub fn usual(cx: &Context, mode: &AnyMode) -> Usual {
    const TRAIL: usize = 12;
    let form = cx.session().summary().form(mode);
    let (now, change, trail) = (form.usual(), form.change(), form.trail(TRAIL));
    let least = if mode.scoring() == Scoring::Ranked { *USUAL_SOLVES.start() } else { 0 };
    let slowest = trail.iter().copied().fold(1, u64::max) as f32;
    Usual {
        mode: game_mode(mode),
        solves: form.solves.try_into().unwrap_or(i32::MAX),
        needed: least.saturating_sub(form.solves as usize) as i32,
        time: text(now.map(usual_text)),
        earlier: text(change.map(|earlier| usual_text(earlier.usual))),
        on: change.and_then(|earlier| earlier.day).map(date).unwrap_or_default(),
        slower: change.is_some_and(|earlier| Some(earlier.usual) < now),
        first: text(
            form.first_usual().filter(|&first| Some(first - first / 20) > now).map(usual_text),
        ),
        trail: model(trail.into_iter().filter(|_| now.is_some()).map(|ms| ms as f32 / slowest)),
    }
}

pub fn rgb(colour: Color) -> [u8; 3] {
    [colour.red(), colour.green(), colour.blue()]
}

pub fn rgba(colour: Color) -> [u8; 4] {
    [colour.red(), colour.green(), colour.blue(), colour.alpha()]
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

/// The markup's value that `pairs` gives for ours.
pub fn shown_as<A: Copy + PartialEq, B: Copy, const N: usize>(pairs: [(A, B); N], ours: A) -> B {
    pairs.iter().find(|pair| pair.0 == ours).unwrap_or(&pairs[0]).1
}

/// Our value that `pairs` gives for the markup's.
pub fn read_as<A: Copy, B: Copy + PartialEq, const N: usize>(pairs: [(A, B); N], shown: B) -> A {
    shown_as(pairs.map(|(ours, shown)| (shown, ours)), shown)
}
