//! The daily puzzle's streak and calendar.

use std::time::Duration;

use chrono::{Datelike, Days, Months, NaiveDate};
use huarong_core::play::{Game, Puzzle, Slot};
use huarong_core::progress::streak;
use huarong_view::show::model;
use huarong_view::ui::{CalendarDay, Daily, Date, Screen};
use huarong_view::{Context, Effect, Page, actions, bind, forward};
use slint::{Timer, TimerMode};

use super::Cx;
use crate::sliding::opening;
use crate::sliding::rules::{SlidingPuzzle, Variant};

/// The calendar goes back this many months, or to the first that has a solve or an unfinished game.
const MONTHS_OPEN: u32 = 12;
/// How often a screen that shows the date looks at it. A timer set for midnight would stand still
/// while a phone sleeps.
const GLANCE: Duration = Duration::from_secs(20);

#[derive(Default)]
pub struct Calendar {
    months_back: u32,
    watch: Timer,
}

impl Calendar {
    pub fn new(cx: &Cx) -> Self {
        let shown = cx.global::<Daily>();
        shown.on_start(forward!(cx, => open(cx, local_date(cx))));
        shown.on_open(forward!(cx, date => {
            let day = NaiveDate::from_ymd_opt(date.year, date.month as u32, date.day as u32);
            day.map(|day| open(cx, day))
        }));
        shown.on_turn_back(bind!(cx, |pages, months| {
            pages.calendar.months_back = pages.calendar.months_back.saturating_add_signed(months);
            pages.calendar.show(cx);
        }));
        Self::default()
    }

    /// A screen that does not show the date must not wake the phone for it.
    pub fn stop_watching(&self) {
        self.watch.stop();
    }

    pub fn show(&self, cx: &Cx) {
        let (shown, session) = (cx.global::<Daily>(), cx.session());
        let (series, today) = (session.of::<SlidingPuzzle>().progress(), local_date(cx));
        if cx.screen == Screen::Home || cx.shows_page::<SlidingPuzzle>("daily") {
            let glance = bind!(cx, |pages| if local_date(cx) != today {
                pages.calendar.show(cx)
            });
            self.watch.start(TimerMode::Repeated, GLANCE, glance);
        }
        let slot = |variant, day| session.slot_at(&opening::daily_address(variant, day));
        let game = slot(Variant::Daily, today).map(|it| &it.game);
        let done = series.days.contains(&today);
        let helped = series.days_helped.contains(&today) || game.is_some_and(|it| it.assisted);
        let day = |day: NaiveDate| CalendarDay {
            date: date_for_markup(day),
            solved: series.days.contains(&day),
            late: series.days_late.contains(&day) && !series.days.contains(&day),
            begun: [Variant::Daily, Variant::PastDaily]
                .iter()
                .any(|&it| slot(it, day).is_some_and(Slot::holds_progress)),
            today: day == today,
            open: day <= today,
        };
        shown.set_done(done);
        shown.set_forfeited(helped && !done);
        shown.set_under_way(game.is_some_and(Game::is_under_way));
        shown.set_streak(streak::current(&series.days, today) as i32);
        shown.set_longest(streak::longest(&series.days) as i32);
        let week = (0..7).rev().filter_map(|back| today.checked_sub_days(Days::new(back)));
        shown.set_week(model(week.map(day)));
        shown.set_today(date_for_markup(today));

        let first =
            today.with_day(1).and_then(|it| it.checked_sub_months(Months::new(self.months_back)));
        let Some(first) = first else { return };
        let begun = session
            .of::<SlidingPuzzle>()
            .unfinished()
            .filter_map(|(_, play)| play.own_options().day);
        let played_before = series
            .days
            .iter()
            .chain(&series.days_late)
            .copied()
            .chain(begun)
            .any(|day| day < first);
        shown.set_first_weekday(first.weekday().num_days_from_monday() as i32);
        shown.set_has_earlier(self.months_back < MONTHS_OPEN || played_before);
        shown.set_has_later(self.months_back > 0);
        let days = first.iter_days().take_while(|day| day.month() == first.month());
        shown.set_days(model(days.map(day)));
    }
}

fn local_date(cx: &Context) -> NaiveDate {
    cx.now().date.date_naive()
}

pub fn date_for_markup(day: NaiveDate) -> Date {
    Date { year: day.year(), month: day.month() as i32, day: day.day() as i32 }
}

/// Goes to today's puzzle or, once that is solved, to the calendar with its streak.
pub fn open_today(cx: &mut Context) {
    let today = local_date(cx);
    if cx.session().of::<SlidingPuzzle>().progress().days.contains(&today) {
        return cx.emit(Effect::OpenPage(Page { game: SlidingPuzzle::KIND, name: "daily".into() }));
    }
    open(cx, today);
}

fn open(cx: &mut Context, day: NaiveDate) {
    actions::enter(cx, |session, now| opening::daily(session, day, now));
}
