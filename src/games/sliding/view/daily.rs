//! The daily puzzle's streak and calendar, and its result as text.

use std::time::Duration;

use chrono::{Datelike, Days, Months, NaiveDate};
use slint::{Timer, TimerMode};

use crate::games::sliding::opening;
use crate::games::sliding::rules::{Size, Variant};
use crate::play::{Address, Game, Slot};
use crate::progress::{GameResult, Outcome, streak};
use crate::view::show::model;
use crate::view::ui::{CalendarDay, Daily, Date, Screen, SlidingMessages};
use crate::view::{Context, View, actions, bind, clipboard, forward};

/// The calendar goes back this many months, or to the first that has a solve or an unfinished game.
const MONTHS_OPEN: u32 = 12;
/// How often a screen that shows the date looks at it. A timer set for midnight would stand still
/// while a phone sleeps.
const GLANCE: Duration = Duration::from_secs(20);

#[derive(Default)]
pub struct DailyView {
    months_back: u32,
    watch: Timer,
}

impl View for DailyView {
    fn show_game(&mut self, cx: &Context) {
        let (game, shown, now) = (cx.session().game(), cx.global::<Daily>(), cx.now());
        shown.set_in_play(game.terms.day.map(date).unwrap_or_default());
        if !matches!(cx.screen, Screen::Home | Screen::Daily) {
            self.watch.stop();
        }
        if game.is_over() {
            shown.set_late(game.terms.late);
        } else {
            shown.set_late(game.is_late(now.steady, now.date));
            shown.set_at_stake(is_at_stake(cx));
        }
    }

    fn show_records(&mut self, cx: &Context) {
        let (shown, session) = (cx.global::<Daily>(), cx.session());
        let (summary, today) = (session.summary(), local_date(cx));
        if matches!(cx.screen, Screen::Home | Screen::Daily) {
            let glance = bind!(cx, |view| if local_date(cx) != today {
                view.show_records(cx)
            });
            self.watch.start(TimerMode::Repeated, GLANCE, glance);
        }
        let slot =
            |variant: Variant, day| session.slot_at(&Address::on(variant.at(Size::FIFTEEN), day));
        let game = slot(Variant::Daily, today).map(|it| &it.game);
        let done = summary.days.contains(&today);
        let helped = summary.days_helped.contains(&today) || game.is_some_and(|it| it.assisted);
        let day = |day: NaiveDate| CalendarDay {
            date: date(day),
            solved: summary.days.contains(&day),
            late: summary.days_late.contains(&day) && !summary.days.contains(&day),
            begun: [Variant::Daily, Variant::PastDaily]
                .iter()
                .any(|&it| slot(it, day).is_some_and(Slot::holds_progress)),
            today: day == today,
            open: day <= today,
        };
        shown.set_done(done);
        shown.set_forfeited(helped && !done);
        shown.set_under_way(game.is_some_and(Game::is_under_way));
        shown.set_streak(streak::current(&summary.days, today) as i32);
        shown.set_longest(streak::longest(&summary.days) as i32);
        let week = (0..7).rev().filter_map(|back| today.checked_sub_days(Days::new(back)));
        shown.set_week(model(week.map(day)));
        shown.set_today(date(today));

        let first =
            today.with_day(1).and_then(|it| it.checked_sub_months(Months::new(self.months_back)));
        let Some(first) = first else { return };
        let begun = session.unfinished().filter_map(|(_, slot)| slot.game.terms.day.as_ref());
        let played_before =
            summary.days.iter().chain(&summary.days_late).chain(begun).any(|&day| day < first);
        shown.set_first_weekday(first.weekday().num_days_from_monday() as i32);
        shown.set_has_earlier(self.months_back < MONTHS_OPEN || played_before);
        shown.set_has_later(self.months_back > 0);
        let days = first.iter_days().take_while(|day| day.month() == first.month());
        shown.set_days(model(days.map(day)));
    }
}

impl DailyView {
    pub fn new(cx: &Context) -> Self {
        let shown = cx.global::<Daily>();
        shown.on_start(forward!(cx, => open(cx, local_date(cx))));
        shown.on_open(forward!(cx, date => {
            let day = NaiveDate::from_ymd_opt(date.year, date.month as u32, date.day as u32);
            day.map(|day| open(cx, day))
        }));
        shown.on_share(forward!(cx, to_other_apps => share(cx, to_other_apps)));
        shown.on_turn_back(bind!(cx, |view, months| {
            view.months_back = view.months_back.saturating_add_signed(months);
            view.show_records(cx);
        }));
        Self::default()
    }
}

/// Whether solving the current game would add its day to the streak.
pub fn is_at_stake(cx: &Context) -> bool {
    let (game, solved, now) = (cx.session().game(), &cx.session().summary().days, cx.now());
    game.terms.day.is_some_and(|day| !solved.contains(&day))
        && !game.assisted
        && !game.is_late(now.steady, now.date)
}

fn local_date(cx: &Context) -> NaiveDate {
    cx.now().date.date_naive()
}

fn date(day: NaiveDate) -> Date {
    Date { year: day.year(), month: day.month() as i32, day: day.day() as i32 }
}

fn open(cx: &mut Context, day: NaiveDate) {
    actions::enter(cx, |session, now| opening::daily(session, day, now));
}

/// The text leaves the board out, since others have it still to solve.
fn share(cx: &Context, to_other_apps: bool) {
    let (session, words) = (cx.session(), cx.global::<SlidingMessages>());
    let (key, game) = (session.key().clone(), session.game().clone());
    let Some(day) = game.terms.day else { return };
    let result = GameResult { key, ended: cx.now().date, outcome: Outcome::of(&game), game };
    let text = words.invoke_daily_result(
        day.to_string().into(),
        "★".repeat(result.stars().into()).into(),
        session.time_text(result.game.time()).into(),
        streak::current(&session.summary().days, local_date(cx)) as i32,
    );
    if to_other_apps {
        cx.platform.share(&text);
    } else {
        clipboard::put(cx, text.into(), words.invoke_daily_copied());
    }
}
