//! The progress at one size: averages and charts.

use std::sync::Arc;
use std::time::Duration;

use huarong_core::picture::chart::{Chart, Style};
use huarong_core::play::{AnyMode, clock_text};
use huarong_core::progress::Trend;
use huarong_view::show::{attempt_text, game_mode, model, read_mode, rgb, text};
use huarong_view::ui::{Average, ChartMeasures, ChartView, Detail, GameMode, Screen};
use huarong_view::{Bitmap, Effect, Worker, bind};
use slint::SharedString;

use super::Cx;

#[derive(Default)]
pub struct ModeDetail {
    mode: Option<AnyMode>,
    trend: Option<Arc<Trend>>,
    measures: Option<ChartMeasures>,
    reader: Worker,
    painter: Worker,
}

impl ModeDetail {
    pub fn new(cx: &Cx) -> Self {
        let shown = cx.global::<Detail>();
        shown.on_open(bind!(cx, |shell, mode| shell.detail.open(cx, &mode)));
        shown.on_measured(bind!(cx, |shell, measures| {
            if shell.detail.measures.replace(measures.clone()) != Some(measures) {
                shell.detail.paint(cx);
            }
        }));
        Self::default()
    }

    pub fn stop_reading(&self) {
        self.reader.cancel();
    }

    fn open(&mut self, cx: &Cx, mode: &GameMode) {
        let (Some(mode), shown) = (read_mode(cx, mode), cx.global::<Detail>()) else { return };
        shown.set_mode(game_mode(&mode));
        shown.set_loaded(false);
        shown.set_time(ChartView::default());
        shown.set_effort(ChartView::default());
        (self.mode, self.trend) = (Some(mode), None);
        self.painter.cancel();
        cx.emit(Effect::Go(Screen::Detail));
    }

    pub fn read(&self, cx: &mut Cx) {
        cx.save();
        let (Some(mode), archive) = (self.mode.clone(), cx.session().archive()) else { return };
        let read = move |(): &mut ()| {
            let games = archive.at(&mode);
            (Trend::of(&games), games)
        };
        self.reader.run(cx, read, |shell, cx, (trend, games)| {
            shell.past.list(cx, games, shell.detail.mode.as_ref());
            show_figures(cx, &trend);
            shell.detail.trend = Some(Arc::new(trend));
            shell.detail.paint(cx);
        });
    }

    fn paint(&self, cx: &Cx) {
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
        self.painter.run(cx, job, |_, cx, charts| {
            let [time, effort] = charts.map(|(picture, marks)| ChartView {
                picture: picture.map(Bitmap::into_image).unwrap_or_default(),
                marks: model(marks.map(SharedString::from)),
            });
            cx.global::<Detail>().set_time(time);
            cx.global::<Detail>().set_effort(effort);
        });
    }
}

fn show_figures(cx: &Cx, trend: &Trend) {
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
