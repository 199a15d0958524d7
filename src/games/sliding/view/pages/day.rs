//! One day of the calendar: its results, and sharing them.

use chrono::NaiveDate;
use huarong_core::progress::{PastGame, streak};
use huarong_view::show::model;
use huarong_view::ui::{Daily, DailyBoard, Dialog, SlidingMessages};
use huarong_view::{Context, Effect, Job, Worker, bind, clipboard};
use slint::SharedString;

use super::Cx;
use super::daily::{GENTLE_OR_NOT, board, calendar_day, read_date};
use crate::sliding::rules::{SlidingPuzzle, daily};
use crate::sliding::view::links;

#[derive(Default)]
pub struct ChosenDay {
    reader: Worker,
    /// The day, with the result that stands for each of its puzzles that was finished.
    chosen: Option<(NaiveDate, Vec<PastGame>)>,
}

impl ChosenDay {
    pub fn new(cx: &Cx) -> Self {
        let shown = cx.global::<Daily>();
        shown.on_choose(
            bind!(cx, |pages, date| read_date(&date).map(|day| pages.day.choose(cx, day)))
        );
        shown.on_share_chosen(bind!(cx, |pages, to_other_apps| if let Some((day, results)) =
            &pages.day.chosen
        {
            share_day(cx, *day, results, to_other_apps);
        }));
        Self::default()
    }

    fn choose(&mut self, cx: &mut Cx, day: NaiveDate) {
        self.reader.cancel();
        if !cx.session().of::<SlidingPuzzle>().progress().is_solved(day) {
            return self.open(cx, day, Vec::new());
        }
        cx.save();
        let read = Job::new(day, |tools, day| {
            tools.archive.solved_with::<SlidingPuzzle>(
                |mode| mode.variant.is_daily(),
                |options| options.day == Some(day),
            )
        })
        .reading_history();
        // The card waits for the results, so that no button moves under a finger.
        self.reader.run(cx, read, move |pages, cx, results| {
            if cx.shows_page::<SlidingPuzzle>("daily") {
                pages.day.open(cx, day, results);
            }
        });
    }

    /// The first unaided solve stands for a puzzle, or else the first with hints.
    fn open(&mut self, cx: &Cx, day: NaiveDate, results: Vec<PastGame>) {
        let standing = |gentle| {
            let finished =
                results.iter().filter(|past| past.is_finished() && is_gentle(past) == gentle);
            finished.min_by_key(|past| (past.assisted, past.ended)).cloned()
        };
        let results: Vec<_> = GENTLE_OR_NOT.into_iter().filter_map(standing).collect();
        let row = |gentle| DailyBoard {
            result: results
                .iter()
                .find(|past| is_gentle(past) == gentle)
                .map(|past| figures(cx, past))
                .unwrap_or_default(),
            ..board(cx, day, gentle)
        };
        cx.global::<Daily>().set_chosen(calendar_day(cx, day));
        cx.global::<Daily>().set_chosen_boards(model(GENTLE_OR_NOT.map(row)));
        self.chosen = Some((day, results));
        cx.emit(Effect::Dialog(Dialog::GameChoice));
    }
}

fn is_gentle(past: &PastGame) -> bool {
    past.mode.count() == daily::size(true).cells()
}

fn figures(cx: &Context, past: &PastGame) -> SharedString {
    let (stars, time) = ("★".repeat(past.stars.into()), cx.session().time_text(past.time));
    cx.global::<SlidingMessages>().invoke_daily_figures(
        stars.into(),
        past.moves as i32,
        time.into(),
        past.assisted,
        past.practice,
    )
}

/// The text has the streak as it stood on that day. It leaves the boards out, since others have them still to solve.
pub fn share_day(cx: &Context, day: NaiveDate, results: &[PastGame], to_other_apps: bool) {
    let (words, days) =
        (cx.global::<SlidingMessages>(), &cx.session().of::<SlidingPuzzle>().progress().days);
    let line = |past: &PastGame| match is_gentle(past) {
        true => words.invoke_gentle_figures(figures(cx, past)).to_string(),
        false => figures(cx, past).to_string(),
    };
    let (lines, streak) = (
        Vec::from_iter(results.iter().map(line)),
        if days.contains(&day) { streak::current(days, day) } else { 0 },
    );
    let text =
        words.invoke_daily_result(daily::title(day).into(), lines.join("\n").into(), streak as i32);
    let text =
        [text.into()].into_iter().chain(links::to_day(cx, day)).collect::<Vec<String>>().join("\n");
    if to_other_apps {
        cx.platform.share(&text);
    } else {
        clipboard::put(cx, text, words.invoke_daily_copied());
    }
}
