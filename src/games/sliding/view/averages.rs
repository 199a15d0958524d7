//! The latest solves at the size in play: beside the board, and for a win to be set against.

use std::time::Duration;

use slint::{Timer, TimerMode};

use super::figures;
use crate::games::sliding::rules::{Board, Course, splits};
use crate::play::{Game, Key, Params};
use crate::progress::{Form, GameResult};
use crate::session::Session;
use crate::view::show::{attempt_text, model, short_attempt, short_time, text};
use crate::view::ui::{Averages, BestAverage, LastSolve, Screen, SlidingMessages, Split, Win};
use crate::view::{Context, Event, View, Worker, bind, clipboard};

const DOZEN: usize = 12;

#[derive(Default)]
pub struct AveragesView {
    reader: Worker,
    delay: Timer,
    /// The key that was last read, and how many results the session had added by then.
    asked: Option<(Key, usize)>,
    form: Form,
}

/// What the history adds to the game that has just been won.
#[derive(Default)]
struct Verdict {
    /// Each average that it made the best, by its count.
    best: Vec<(usize, Duration)>,
    /// When each row and column is usually finished.
    usual: Vec<Duration>,
}

impl View for AveragesView {
    fn show_game(&mut self, cx: &Context) {
        let session = cx.session();
        let wanted = (session.key().clone(), session.recorded());
        if cx.screen != Screen::Game || self.asked.as_ref() == Some(&wanted) {
            return;
        }
        if self.asked.replace(wanted).is_none_or(|(key, _)| key != *session.key()) {
            self.form = Form::default();
            self.show(cx);
        }
        show_verdict(cx, &Verdict::default());
        self.reader.cancel();
        // After the frame, which at a launch must not wait for a core while the history is read.
        self.delay.start(TimerMode::SingleShot, Duration::ZERO, bind!(cx, |view| view.read(cx)));
    }

    fn hear(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Reloaded => self.asked = None,
            // The way that times are written may have changed.
            Event::Arrived if cx.screen == Screen::Game => self.show(cx),
            _ => {}
        }
    }
}

impl AveragesView {
    pub fn new(cx: &Context) -> Self {
        cx.global::<Averages>().on_copy(bind!(cx, |view| {
            cx.close_dialog();
            if let Some(text) = view.dozen(cx.session()) {
                clipboard::put(cx, text, cx.global::<SlidingMessages>().invoke_average_copied());
            }
        }));
        Self::default()
    }

    fn read(&mut self, cx: &mut Context) {
        if figures::key(cx.session()).is_none_or(|key| !key.sets_records()) {
            return;
        }
        cx.save();
        let session = cx.session();
        let (key, archive) = (session.key().clone(), session.archive());
        let won = Some(session.game()).filter(|game| game.is_won()).map(|game| game.id);
        let read = move |(): &mut ()| {
            let form = archive.forms(|at| *at == key).remove(&key).unwrap_or_default();
            let counts = form.latest.last().is_some_and(|last| Some(last.game.id) == won);
            let best = |count| Some((count, form.best_average(count)?));
            let best = [5, DOZEN, 100].into_iter().filter(|_| counts).filter_map(best).collect();
            let earlier = form.solves().filter(|it| won.is_some_and(|id| id != it.game.id));
            let lines: Vec<_> = earlier.take(DOZEN).map(|it| lines(&it.game)).collect();
            (Verdict { best, usual: splits::usual(&lines) }, form)
        };
        self.reader.run(cx, read, |view: &mut Self, cx, (verdict, form)| {
            view.form = form;
            view.show(cx);
            show_verdict(cx, &verdict);
        });
    }

    fn show(&self, cx: &Context) {
        let (session, shown) = (cx.session(), cx.global::<Averages>());
        let time = |attempt| short_attempt(session, attempt);
        let last = self.form.latest.iter().rev().zip(self.form.times.iter().rev()).take(DOZEN);
        shown.set_applies(session.key().sets_records());
        shown.set_last(model(last.map(|(result, &attempt)| LastSolve {
            time: time(attempt),
            moves: result.game.moves() as i32,
        })));
        shown.set_count(self.form.times.len() as i32);
        shown.set_of_five(text(self.form.average(5).map(time)));
        shown.set_of_twelve(text(self.form.average(DOZEN).map(time)));
        shown.set_speed(text(self.form.trend().moves_a_second.map(|it| format!("{it:.1}"))));
    }

    /// The average, and then a line for each game. The two that it drops are in brackets.
    fn dozen(&self, session: &Session) -> Option<String> {
        let time = |attempt| attempt_text(session, attempt);
        let (times, games) =
            (self.form.times.last_chunk::<DOZEN>()?, self.form.latest.last_chunk::<DOZEN>()?);
        let order = || (0..DOZEN).map(|index| (times[index], index));
        let dropped = [order().min()?.1, order().max()?.1];
        let line = |(index, GameResult { game, .. }): (usize, &GameResult)| {
            let boards = game.position().map_or(&[][..], Course::starts);
            let boards = boards.iter().map(Board::to_string).collect::<Vec<_>>().join(", ");
            let (number, time) = (index + 1, time(times[index]));
            match dropped.contains(&index) {
                true => format!("\n{number}. ({time})\t{boards}"),
                false => format!("\n{number}. {time}\t{boards}"),
            }
        };
        let lines: String = games.iter().enumerate().map(line).collect();
        let (size, average) = (session.key().size(), time(self.form.average(DOZEN)?));
        Some(format!("Huarong {size} {}, Ao12: {average}{lines}", session.key().variant()))
    }
}

/// When each row and column of a won game of one board was finished.
fn lines(game: &Game) -> Vec<Duration> {
    let whole = |course: &Course| course.starts().len() == 1 && course.goal().is_empty();
    let log = game.log().filter(|log| game.is_won() && whole(&log.start));
    log.map(splits::of_lines).unwrap_or_default()
}

fn show_verdict(cx: &Context, Verdict { best, usual }: &Verdict) {
    let (session, shown) = (cx.session(), cx.global::<Win>());
    let best = best.iter().map(|&(count, time)| BestAverage {
        count: count as i32,
        time: session.time_text(time).into(),
    });
    shown.set_best_averages(model(best));
    let split = |(line, time): (usize, Duration)| Split {
        time: short_time(session, time),
        compared: line < usual.len(),
        lead: usual.get(line).map_or(0.0, |usual| usual.as_secs_f32() - time.as_secs_f32()),
        ..Split::default()
    };
    shown.set_lines(model(lines(session.game()).into_iter().enumerate().map(split)));
}
