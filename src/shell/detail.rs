//! The progress at one size: averages and charts.

use std::sync::Arc;
use std::time::Duration;

use slint::SharedString;

use super::past::PastView;
use crate::picture::chart::{Chart, Style};
use crate::play::{Key, clock_text};
use crate::progress::Trend;
use crate::view::show::{attempt_text, game_key, model, read_key, rgb, text};
use crate::view::ui::{Average, ChartMeasures, ChartView, Detail, GameKey, Screen};
use crate::view::{Bitmap, Context, Event, Request, View, Worker, bind};

#[derive(Default)]
pub struct DetailView {
    key: Option<Key>,
    trend: Option<Arc<Trend>>,
    measures: Option<ChartMeasures>,
    reader: Worker,
    painter: Worker,
}

impl View for DetailView {
    fn hear(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Left(_) => self.reader.cancel(),
            Event::Arrived if cx.screen == Screen::Detail => self.read(cx),
            _ => {}
        }
    }
}

impl DetailView {
    pub fn new(cx: &Context) -> Self {
        let shown = cx.global::<Detail>();
        shown.on_open(bind!(cx, |view, key| view.open(cx, &key)));
        shown.on_measured(bind!(cx, |view, measures| {
            if view.measures.replace(measures.clone()) != Some(measures) {
                view.paint(cx);
            }
        }));
        Self::default()
    }

    fn open(&mut self, cx: &Context, key: &GameKey) {
        let (Some(key), shown) = (read_key(cx.games, key), cx.global::<Detail>()) else { return };
        shown.set_key(game_key(&key));
        shown.set_loaded(false);
        shown.set_time(ChartView::default());
        shown.set_effort(ChartView::default());
        (self.key, self.trend) = (Some(key), None);
        self.painter.cancel();
        cx.ask(Request::Go(Screen::Detail));
    }

    fn read(&self, cx: &mut Context) {
        cx.save();
        let (Some(key), archive) = (self.key.clone(), cx.session().archive()) else { return };
        let read = move |(): &mut ()| {
            let games = archive.at(&key);
            (Trend::of(&games), games)
        };
        self.reader.run(cx, read, |view: &mut Self, cx, (trend, games)| {
            let key = view.key.clone();
            cx.call(move |past: &mut PastView, cx| past.list(cx, games, key.as_ref()));
            show_figures(cx, &trend);
            view.trend = Some(Arc::new(trend));
            view.paint(cx);
        });
    }

    fn paint(&self, cx: &Context) {
        let (Some(trend), Some(measures)) = (self.trend.clone(), &self.measures) else { return };
        let ChartMeasures { width, height, line, games, best, average } = *measures;
        let inks = [games, best, average].map(rgb);
        let style = Style { width: width.max(1) as u32, height: height.max(1) as u32, line, inks };
        let one = move |chart: &Chart, unit: u64, text: fn(u64) -> String| {
            // A wide range gets rounder figures.
            let (low, high) = chart.range(unit);
            let (low, high) =
                if high - low > 20 * unit { chart.range(5 * unit) } else { (low, high) };
            let picture = chart.paint((low, high), style).as_ref().map(Bitmap::clear);
            (picture, [high, low.midpoint(high), low].map(text))
        };
        let job = move |(): &mut ()| {
            [
                one(&trend.time, 1000, |ms| clock_text(Duration::from_millis(ms))),
                one(&trend.effort, 5, |count| count.to_string()),
            ]
        };
        self.painter.cancel();
        self.painter.run(cx, job, |_: &mut Self, cx, charts| {
            let [time, effort] = charts.map(|(picture, marks)| ChartView {
                picture: picture.map(Bitmap::into_image).unwrap_or_default(),
                marks: model(marks.map(SharedString::from)),
            });
            cx.global::<Detail>().set_time(time);
            cx.global::<Detail>().set_effort(effort);
        });
    }
}

fn show_figures(cx: &Context, trend: &Trend) {
    let shown = cx.global::<Detail>();
    let time = |attempt| attempt_text(cx.session(), attempt);
    let ratio = |ratio: Option<f64>| text(ratio.map(|it| format!("{it:.2}")));
    shown.set_averages(model(trend.averages.map(|(count, current, best)| Average {
        count: count as i32,
        current: text(current.map(time)),
        best: text(best.map(time)),
    })));
    shown.set_solves(trend.solves as i32);
    shown.set_games(trend.time.games.len() as i32);
    shown.set_dates(model(trend.dates.iter().flatten().map(|date| date.to_string().into())));
    shown.set_speed(ratio(trend.moves_a_second));
    shown.set_against_par(ratio(trend.against_par));
    shown.set_loaded(true);
}
