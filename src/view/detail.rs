//! The progress at one size: averages and charts.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use slint::{ComponentHandle, SharedString};

use super::bitmap::Bitmap;
use super::ui::{Average, ChartMeasures, ChartView, Detail, Screen};
use super::work::Worker;
use super::{App, bind, model, nav, past, progress, stage};
use crate::picture::chart::{Chart, Style};
use crate::play::clock_text;
use crate::progress::{Attempt, Key, Mark, Trend};

#[derive(Default)]
pub struct State {
    key: Cell<Option<Key>>,
    trend: RefCell<Option<Arc<Trend>>>,
    measures: RefCell<Option<ChartMeasures>>,
    painter: Worker,
}

pub fn connect(app: &Rc<App>) {
    let detail = app.ui.global::<Detail>();
    detail.on_open(bind!(app, |scale, kind| progress::key(&scale, kind).map(|key| open(app, key))));
    detail.on_open_current(bind!(app, || {
        let key = app.session.borrow().place().key;
        open(app, key);
    }));
    detail.on_measured(bind!(app, |measures| {
        if app.detail.measures.replace(Some(measures.clone())) != Some(measures) {
            paint(app);
        }
    }));
}

fn open(app: &Rc<App>, key: Key) {
    let detail = app.ui.global::<Detail>();
    app.detail.key.set(Some(key));
    app.detail.trend.take();
    app.detail.painter.cancel();
    detail.set_scale(progress::scale(key.scale));
    detail.set_kind(progress::kind(key));
    detail.set_loaded(false);
    detail.set_time(ChartView::default());
    detail.set_effort(ChartView::default());
    nav::go(app, Screen::Detail);
}

pub fn show(app: &App) {
    app.save();
    let (Some(key), archive) = (app.detail.key.get(), app.session.borrow().archive()) else {
        return;
    };
    let read = move |(): &mut ()| {
        let marks: Arc<[Mark]> = archive.at(key).into();
        (Trend::of(&marks), marks)
    };
    app.past.reader.run(app, read, |app, (trend, marks)| {
        past::list(app, marks);
        show_figures(app, &trend);
        app.detail.trend.replace(Some(Arc::new(trend)));
        paint(app);
    });
}

fn show_figures(app: &App, trend: &Trend) {
    let (detail, session) = (app.ui.global::<Detail>(), app.session.borrow());
    let time = |attempt: Option<Attempt>| match attempt {
        Some(Attempt::Done(ms)) => session.time_text(Duration::from_millis(ms)).into(),
        Some(Attempt::Dnf) => "DNF".into(),
        None => SharedString::new(),
    };
    let ratio = |ratio: Option<f64>| ratio.map(|it| format!("{it:.2}")).unwrap_or_default().into();
    detail.set_averages(model(trend.averages.map(|(count, current, best)| Average {
        count: count as i32,
        current: time(current),
        best: time(best),
    })));
    detail.set_solves(trend.solves as i32);
    detail.set_games(trend.time.games.len() as i32);
    detail.set_dates(model(trend.dates.iter().flatten().map(|date| date.to_string().into())));
    detail.set_speed(ratio(trend.moves_a_second));
    detail.set_against_par(ratio(trend.against_par));
    detail.set_loaded(true);
}

fn paint(app: &App) {
    let state = &app.detail;
    let (Some(trend), Some(measures)) =
        (state.trend.borrow().clone(), state.measures.borrow().clone())
    else {
        return;
    };
    let ChartMeasures { width, height, line, games, best, average } = measures;
    let inks = [games, best, average].map(stage::rgb);
    let style = Style { width: width.max(1) as u32, height: height.max(1) as u32, line, inks };
    let one = move |chart: &Chart, unit: u64, text: fn(u64) -> String| {
        // A wide range gets rounder figures.
        let (low, high) = chart.range(unit);
        let (low, high) = if high - low > 20 * unit { chart.range(5 * unit) } else { (low, high) };
        let picture = chart.paint((low, high), style).as_ref().map(Bitmap::clear);
        (picture, [high, low.midpoint(high), low].map(text))
    };
    let job = move |(): &mut ()| {
        [
            one(&trend.time, 1000, |ms| clock_text(Duration::from_millis(ms))),
            one(&trend.effort, 5, |count| count.to_string()),
        ]
    };
    state.painter.cancel();
    state.painter.run(app, job, |app, charts| {
        let [time, effort] = charts.map(|(picture, marks)| ChartView {
            picture: picture.map(Bitmap::into_image).unwrap_or_default(),
            marks: model(marks.map(SharedString::from)),
        });
        app.ui.global::<Detail>().set_time(time);
        app.ui.global::<Detail>().set_effort(effort);
    });
}
