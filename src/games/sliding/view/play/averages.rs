//! The latest solves at the size in play: beside the board, and for a win to be set against.

use std::time::Duration;

use huarong_core::play::{AnyMode, Mode, Play, Scoring};
use huarong_core::progress::RecentSolves;
use huarong_core::session::Session;
use huarong_view::show::{attempt_text, model, short_attempt, short_time, text};
use huarong_view::ui::{Averages, BestAverage, LastSolve, Screen, SlidingMessages, Split, Win};
use huarong_view::{Worker, bind, clipboard};
use slint::{Timer, TimerMode};

use super::Cx;
use crate::sliding::rules::{Board, SlidingPuzzle, splits};

const DOZEN: usize = 12;

#[derive(Default)]
pub struct LiveAverages {
    reader: Worker,
    delay: Timer,
    /// The mode that was last read, and how many results the session had added by then.
    asked: Option<(AnyMode, usize)>,
    recent: RecentSolves<SlidingPuzzle>,
}

/// What the history adds to the game that has just been won.
#[derive(Default)]
struct Verdict {
    /// Each average that it made the best, by its count.
    best: Vec<(usize, Duration)>,
    /// When each row and column is usually finished.
    usual: Vec<Duration>,
}

impl LiveAverages {
    pub fn new(cx: &Cx) -> Self {
        cx.global::<Averages>().on_copy(bind!(cx, |game| {
            cx.close_dialog();
            if let Some(text) = game.averages.dozen(cx.session()) {
                clipboard::put(cx, text, cx.global::<SlidingMessages>().invoke_average_copied());
            }
        }));
        Self::default()
    }

    pub fn show_game(&mut self, cx: &Cx) {
        let session = cx.session();
        let wanted = (session.mode().clone(), session.recorded());
        if cx.screen != Screen::Game || self.asked.as_ref() == Some(&wanted) {
            return;
        }
        if self.asked.replace(wanted).is_none_or(|(mode, _)| mode != *session.mode()) {
            self.recent = RecentSolves::default();
            self.show(cx);
        }
        show_verdict(cx, &Verdict::default());
        self.reader.cancel();
        // After the frame, which at a launch must not wait for a core while the history is read.
        self.delay.start(
            TimerMode::SingleShot,
            Duration::ZERO,
            bind!(cx, |game| game.averages.read(cx)),
        );
    }

    /// Has the history read again when the game is next shown.
    pub fn reload(&mut self) {
        self.asked = None;
    }

    fn read(&mut self, cx: &mut Cx) {
        let mode = cx.mode();
        if mode.scoring() != Scoring::Ranked {
            return;
        }
        cx.save();
        let (archive, won) = (cx.session().archive(), cx.play().is_won().then(|| cx.play().id));
        let read = move |(): &mut ()| {
            let recent = archive
                .recent_solves::<SlidingPuzzle>(|at| *at == mode)
                .remove(&mode)
                .unwrap_or_default();
            let counts = recent.latest().next_back().is_some_and(|last| Some(last.id) == won);
            let best = |count| Some((count, recent.best_average(count)?));
            let best = [5, DOZEN, 100].into_iter().filter(|_| counts).filter_map(best).collect();
            let earlier = recent.solves().filter(|solve| won.is_some_and(|id| id != solve.id));
            let lines: Vec<_> = earlier.take(DOZEN).map(lines).collect();
            (Verdict { best, usual: splits::usual(&lines) }, recent)
        };
        self.reader.run(cx, read, |game, cx, (verdict, recent)| {
            game.averages.recent = recent;
            game.averages.show(cx);
            show_verdict(cx, &verdict);
        });
    }

    pub fn show(&self, cx: &Cx) {
        let (session, shown) = (cx.session(), cx.global::<Averages>());
        let time = |attempt| short_attempt(session, attempt);
        let last = self.recent.latest().rev().zip(self.recent.times.iter().rev()).take(DOZEN);
        shown.set_applies(session.mode().sets_records());
        shown.set_last(model(last.map(|(play, &attempt)| LastSolve {
            time: time(attempt),
            moves: play.moves() as i32,
        })));
        shown.set_count(self.recent.times.len() as i32);
        shown.set_of_five(text(self.recent.average(5).map(time)));
        shown.set_of_twelve(text(self.recent.average(DOZEN).map(time)));
        shown.set_speed(text(self.recent.trend().moves_a_second.map(|it| format!("{it:.1}"))));
    }

    /// The average, and then a line for each game. The two that it drops are in brackets.
    fn dozen(&self, session: &Session) -> Option<String> {
        let time = |attempt| attempt_text(session, attempt);
        let times = self.recent.times.last_chunk::<DOZEN>()?;
        let latest: Vec<_> = self.recent.latest().collect();
        let games = latest.last_chunk::<DOZEN>()?;
        let order = || (0..DOZEN).map(|index| (times[index], index));
        let dropped = [order().min()?.1, order().max()?.1];
        let line = |(index, play): (usize, &Play<SlidingPuzzle>)| {
            let boards = play.start().starts();
            let boards = boards.iter().map(Board::to_string).collect::<Vec<_>>().join(", ");
            let (number, time) = (index + 1, time(times[index]));
            match dropped.contains(&index) {
                true => format!("\n{number}. ({time})\t{boards}"),
                false => format!("\n{number}. {time}\t{boards}"),
            }
        };
        let lines: String = games.iter().enumerate().map(line).collect();
        let (size, average) = (session.mode().size(), time(self.recent.average(DOZEN)?));
        Some(format!("Huarong {size} {}, Ao12: {average}{lines}", session.mode().variant()))
    }
}

/// When each row and column of a won game of one board was finished.
fn lines(play: Play<SlidingPuzzle>) -> Vec<Duration> {
    let is_whole = play.start().starts().len() == 1 && play.start().goal().is_empty();
    if play.is_won() && is_whole { splits::of_lines(play.log) } else { Vec::new() }
}

fn show_verdict(cx: &Cx, Verdict { best, usual }: &Verdict) {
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
    shown.set_lines(model(lines(cx.play()).into_iter().enumerate().map(split)));
}
