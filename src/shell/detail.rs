//! The progress at one size: its trend, averages, sessions and charts.

use std::sync::Arc;
use std::time::Duration;

use huarong_core::lang;
use huarong_core::picture::chart::{Chart, Style};
use huarong_core::play::{AnyMode, Filing, clock_text};
use huarong_core::progress::{Attempt, Order, Trend};
use huarong_view::show::{
    attempt_text, date, game_mode, model, rate_text, read_mode, record_row, rgb, text, usual,
};
use huarong_view::ui::{Average, ChartMeasures, ChartView, Detail, GameMode, Screen, SessionView};
use huarong_view::{Bitmap, Effect, Job, Worker, bind};
use slint::SharedString;

use super::Cx;

const CLOCK: &str = "%H:%M";

#[derive(Default)]
pub struct ModeDetail {
    mode: Option<AnyMode>,
    trend: Option<Arc<Trend>>,
    /// How many sessions are later than the session in view.
    sessions_back: usize,
    measures: Option<ChartMeasures>,
    reader: Worker,
    painter: Worker,
}

impl ModeDetail {
    pub fn new(cx: &Cx) -> Self {
        let shown = cx.global::<Detail>();
        shown.on_open(bind!(cx, |shell, mode| {
            shell.past.clear(cx);
            shell.detail.open(cx, &mode)
        }));
        shown.on_turn_session(bind!(cx, |shell, step| {
            shell.detail.sessions_back =
                shell.detail.sessions_back.saturating_add_signed(-step as isize);
            shell.detail.show_session(cx);
        }));
        shown.on_open_session(bind!(cx, |shell| shell.detail.mode.clone().map(|mode| {
            cx.change(|session, now| session.open_session(mode, now));
            cx.emit(Effect::Go(Screen::Game));
        })));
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
        (self.mode, self.trend, self.sessions_back) = (Some(mode), None, 0);
        self.reader.cancel();
        self.painter.cancel();
        cx.emit(Effect::Go(Screen::Detail));
    }

    /// Shows the figures that come from the summary, which need no reading.
    pub fn show(&self, cx: &Cx) {
        let (Some(mode), shown) =
            (self.mode.as_ref().filter(|_| cx.screen == Screen::Detail), cx.global::<Detail>())
        else {
            return;
        };
        let records = cx.session().summary().by_size(mode.kind());
        let ways = records.into_iter().map(|(way, _)| way).filter(|way| way.size() == mode.size());
        shown.set_ways(model(ways.filter(|way| way.sets_records()).map(game_mode)));
        shown.set_playable(
            mode.filing() == Filing::One && mode.fallback_mode().is_none_or(|dealt| dealt == *mode),
        );
        shown.set_record(record_row(cx, mode));
        shown.set_usual(usual(cx, mode));
    }

    /// Starts reading the other figures from the history, and lists the games in this `order`.
    pub fn read(&self, cx: &mut Cx, order: Order) {
        cx.save();
        let Some(mode) = self.mode.clone() else { return };
        let read = Job::new((mode, order), |tools, (mode, order)| {
            let games = tools.archive.at(|other| *other == mode);
            (Trend::of(&games), order.sorted(games))
        });
        self.reader.run(cx, read.reading_history(), |shell, cx, (trend, games)| {
            shell.past.list(cx, games, shell.detail.mode.as_ref());
            show_figures(cx, &trend);
            shell.detail.trend = Some(Arc::new(trend));
            shell.detail.show_session(cx);
            shell.detail.paint(cx);
        });
    }

    fn show_session(&mut self, cx: &Cx) {
        let Some(sessions) = self.trend.as_ref().map(|trend| &trend.sessions) else { return };
        self.sessions_back = self.sessions_back.min(sessions.len().saturating_sub(1));
        let Some((index, session)) = sessions.iter().enumerate().nth_back(self.sessions_back)
        else {
            return;
        };
        // Rows for the mean, the best, and each average that the session is long enough for.
        let rows = session.time.len().min(2 + session.time[2..].iter().flatten().count());
        let column = |figures: &[Option<Attempt>], write: &dyn Fn(u64) -> String| {
            let cell = |figure: &Option<Attempt>| {
                text(figure.map(|it| it.figure().map_or("DNF".into(), write)))
            };
            model(figures[..rows].iter().map(cell))
        };
        cx.global::<Detail>().set_session(SessionView {
            number: index as i32 + 1,
            date: date(session.date.date_naive()),
            clock: session.date.format(CLOCK).to_string().into(),
            attempts: session.attempts as i32,
            solves: session.solves as i32,
            time: column(&session.time, &|ms| cx.session().time_text(Duration::from_millis(ms))),
            moves: column(&session.moves, &|tenths| (tenths as f64 / 10.0).to_string()),
            rate: column(&session.rate, &rate_text),
        });
    }

    fn paint(&self, cx: &Cx) {
        let (Some(trend), Some(measures)) = (self.trend.clone(), &self.measures) else { return };
        let ChartMeasures { width, height, line, games, best, usual } = *measures;
        let inks = [games, best, usual].map(rgb);
        let style = Style { width: width.max(1) as u32, height: height.max(1) as u32, line, inks };
        let job = Job::new((trend, style), |_, (trend, style)| {
            let one = |chart: &Chart, unit: u64, text: fn(u64) -> String| {
                // A wide range gets rounder figures.
                let (low, high) = chart.range(unit);
                let (low, high) =
                    if high - low > 20 * unit { chart.range(5 * unit) } else { (low, high) };
                let picture = chart.paint((low, high), style).as_ref().map(Bitmap::clear);
                (picture, [high, low.midpoint(high), low].map(text))
            };
            [
                one(&trend.time, 1000, |ms| clock_text(Duration::from_millis(ms))),
                one(&trend.effort, 5, |count| count.to_string()),
            ]
        });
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
    let average = |&(count, current, best): &(usize, Option<Attempt>, Option<Attempt>)| {
        Some(Average {
            count: count as i32,
            current: time(current?).into(),
            best: time(best?).into(),
        })
    };
    let ends = || trend.ends.iter().flatten();
    shown.set_averages(model(trend.averages.iter().map_while(average)));
    shown.set_solves(trend.solves as i32);
    shown.set_sessions(trend.sessions.len() as i32);
    shown.set_dates(model(ends().map(|end| date(end.date_naive()))));
    shown.set_clocks(model(ends().map(|end| end.format(CLOCK).to_string().into())));
    shown.set_against_par(text(trend.against_par.map(|ratio| lang::decimal(ratio, 2))));
    shown.set_loaded(true);
}
