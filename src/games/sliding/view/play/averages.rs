//! The speed-solver's session at the mode in play, beside the board. Its figures come from the summary.

use chrono::TimeDelta;
use huarong_core::play::{AnyMode, HeldPlay, Puzzle, Settings, TimeStyle};
use huarong_core::progress::{Lap, latest_average};
use huarong_core::session::Session;
use huarong_view::show::{attempt_text, model, rate_text, short_attempt, text};
use huarong_view::ui::{Averages, LastSolve, SlidingMessages};
use huarong_view::{Effect, Job, Worker, bind, clipboard};

use super::{Cx, SlidingController};
use crate::sliding::rules::{Board, SlidingPuzzle};

const DOZEN: usize = 12;

#[derive(Default)]
pub struct LiveAverages {
    reader: Worker,
    /// What is shown: the mode, its count of attempts, how many of those are in the session, and the settings.
    pub shown: Option<(AnyMode, u32, usize, Settings, TimeStyle)>,
}

impl LiveAverages {
    pub fn new(cx: &Cx) -> Self {
        let shown = cx.global::<Averages>();
        shown.on_copy(bind!(cx, |game| {
            cx.close_dialog();
            game.averages.read(cx, DOZEN, |cx, games| {
                if let Some(text) = dozen(cx.session(), games) {
                    clipboard::put(
                        cx,
                        text,
                        cx.global::<SlidingMessages>().invoke_average_copied(),
                    );
                }
            });
        }));
        shown.on_review(bind!(cx, |game, index| game.averages.read(
            cx,
            index as usize + 1,
            |cx, games| {
                games.last().into_iter().for_each(|held| {
                    cx.emit(Effect::LookBack(SlidingPuzzle::KIND, held.play().game.clone().into()))
                });
            }
        )));
        Self::default()
    }

    pub fn show(&mut self, cx: &Cx) {
        let (session, shown, now) = (cx.session(), cx.global::<Averages>(), cx.now());
        let (form, settings) = (session.summary().form(session.mode()), session.settings());
        let played = TimeDelta::from_std(cx.play().clock().elapsed(now.steady)).ok();
        let begun =
            played.and_then(|played| now.date.checked_sub_signed(played)).unwrap_or(now.date);
        let is_open = settings.speed_solving && !session.place().opens_session;
        let count = if is_open { form.session_length(begun) } else { 0 };
        let wanted =
            Some((session.mode().clone(), form.attempts, count, settings, session.time_style()));
        if self.shown == wanted {
            return;
        }
        self.shown = wanted;
        let laps = &form.laps[form.laps.len().saturating_sub(count)..];
        let (times, time) = (Vec::from_iter(laps.iter().map(|lap| lap.time())), |attempt| {
            short_attempt(session, attempt)
        });
        let row = |lap: &Lap| LastSolve {
            time: time(lap.time()),
            moves: lap.moves as i32,
            rate: text(lap.rate().map(rate_text)),
        };
        shown.set_applies(session.mode().sets_records());
        shown.set_last(model(laps.iter().rev().take(DOZEN).map(row)));
        shown.set_count(count as i32);
        shown.set_of_five(text(latest_average(&times, 5).map(time)));
        shown.set_of_twelve(text(latest_average(&times, DOZEN).map(time)));
    }

    /// Hands `take` the last `count` attempts, newest first, if the history has their moves.
    fn read(&self, cx: &mut Cx, count: usize, take: fn(&Cx, &[HeldPlay<SlidingPuzzle>])) {
        cx.save();
        let mode = cx.mode();
        let read = Job::new((count, AnyMode::from(mode)), |tools, (count, mode)| {
            tools.archive.last_attempts::<SlidingPuzzle>(count, &mode)
        });
        self.reader.run(cx, read.reading_history(), move |_: &mut SlidingController, cx, games| {
            if games.len() == count && cx.mode() == mode {
                take(cx, &games);
            }
        });
    }
}

/// The average of `games`, and then a line for each, oldest first. The two that it drops are in brackets.
fn dozen(session: &Session, games: &[HeldPlay<SlidingPuzzle>]) -> Option<String> {
    let games: Vec<_> = games.iter().rev().map(HeldPlay::play).collect();
    let attempt = |index: usize| Lap::of_game(games[index].game).time();
    let order = || (0..DOZEN).map(|index| (attempt(index), index));
    let dropped = [order().min()?.1, order().max()?.1];
    let line = |index: usize| {
        let boards =
            Vec::from_iter(games[index].start().starts().iter().map(Board::to_string)).join(", ");
        let (number, time) = (index + 1, attempt_text(session, attempt(index)));
        match dropped.contains(&index) {
            true => format!("\n{number}. ({time})\t{boards}"),
            false => format!("\n{number}. {time}\t{boards}"),
        }
    };
    let average =
        attempt_text(session, latest_average(&Vec::from_iter((0..DOZEN).map(attempt)), DOZEN)?);
    let (mode, lines) = (session.mode(), String::from_iter((0..DOZEN).map(line)));
    Some(format!("Huarong {} {}, Ao12: {average}{lines}", mode.size(), mode.variant()))
}
