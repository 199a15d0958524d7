//! The daily puzzle's streak and calendar.

use std::time::Duration;

use chrono::{Datelike, Days, Months, NaiveDate};
use huarong_core::play::{Puzzle, Slot};
use huarong_core::progress::streak;
use huarong_view::show::{date, game_mode, model};
use huarong_view::ui::{CalendarDay, Daily, DailyBoard, Date, Screen};
use huarong_view::{Context, Effect, Page, actions, bind, forward};
use slint::{Timer, TimerMode};

use super::Cx;
use crate::sliding::opening;
use crate::sliding::rules::{Level, SlidingPuzzle, Variant, daily};

/// A day's two puzzles, as they are listed.
pub const GENTLE_OR_NOT: [bool; 2] = [true, false];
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
        shown.on_open(
            forward!(cx, date, gentle => read_date(&date).map(|day| open(cx, day, gentle))),
        );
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
        let (done, day) = (series.days.contains(&today), |day| calendar_day(cx, day));
        shown.set_done(done);
        shown.set_boards(model(GENTLE_OR_NOT.map(|gentle| board(cx, today, gentle))));
        shown.set_gentle_first(is_gentle_first(cx, today));
        shown.set_streak(streak::current(&series.days, today) as i32);
        shown.set_longest(streak::longest(&series.days) as i32);
        let week = (0..7).rev().filter_map(|back| today.checked_sub_days(Days::new(back)));
        shown.set_week(model(week.map(day)));
        shown.set_today(date(today));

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
        shown.set_pieces(days.clone().filter(|&day| series.is_solved(day)).count() as i32);
        shown.set_painting(daily::painting(first).0.into());
        shown.set_days(model(days.map(day)));
    }
}

fn local_date(cx: &Context) -> NaiveDate {
    cx.now().date.date_naive()
}

pub fn read_date(date: &Date) -> Option<NaiveDate> {
    NaiveDate::from_ymd_opt(date.year, date.month as u32, date.day as u32)
}

pub fn calendar_day(cx: &Context, day: NaiveDate) -> CalendarDay {
    let (series, today) = (cx.session().of::<SlidingPuzzle>().progress(), local_date(cx));
    CalendarDay {
        date: date(day),
        solved: series.days.contains(&day),
        late: series.is_solved(day) && !series.days.contains(&day),
        begun: GENTLE_OR_NOT.into_iter().any(|gentle| is_begun(cx, day, gentle)),
        today: day == today,
        open: day <= today,
    }
}

/// One puzzle of a day, without its result.
pub fn board(cx: &Context, day: NaiveDate, gentle: bool) -> DailyBoard {
    let size = game_mode(&Variant::Daily.at(daily::size(gentle)).into()).label;
    DailyBoard {
        gentle,
        size,
        begun: is_begun(cx, day, gentle),
        helped: was_helped(cx, day, gentle),
        result: Default::default(),
    }
}

fn was_helped(cx: &Context, day: NaiveDate, gentle: bool) -> bool {
    let slot = cx.session().slot_at(&opening::daily_address(Variant::Daily, day, gentle));
    slot.is_some_and(|slot| slot.game.assisted)
        || cx.session().of::<SlidingPuzzle>().progress().was_helped(day, gentle)
}

fn is_begun(cx: &Context, day: NaiveDate, gentle: bool) -> bool {
    let slot = |variant| cx.session().slot_at(&opening::daily_address(variant, day, gentle));
    [Variant::Daily, Variant::PastDaily].into_iter().filter_map(slot).any(Slot::holds_progress)
}

/// A puzzle that is under way comes first, then one that can still count, and then the 4×4 for a player who has
/// solved one.
fn is_gentle_first(cx: &Context, day: NaiveDate) -> bool {
    let highest = Level::highest(cx.session().summary()).map_or(0, Level::side);
    let is_new = highest < daily::size(false).width();
    let claim =
        |gentle| (is_begun(cx, day, gentle), !was_helped(cx, day, gentle), gentle == is_new);
    claim(true) > claim(false)
}

/// Goes to today's puzzle or, once that is solved, to the calendar with its streak.
pub fn open_today(cx: &mut Context) {
    open_day(cx, local_date(cx));
}

/// As [`open_today`], for any day up to today.
pub fn open_day(cx: &mut Context, day: NaiveDate) {
    if cx.session().of::<SlidingPuzzle>().progress().days.contains(&day) {
        return cx.emit(Effect::OpenPage(Page { game: SlidingPuzzle::KIND, name: "daily".into() }));
    }
    open(cx, day, is_gentle_first(cx, day));
}

fn open(cx: &mut Context, day: NaiveDate, gentle: bool) {
    actions::enter(cx, |session, now| opening::daily(session, day, gentle, now));
}
