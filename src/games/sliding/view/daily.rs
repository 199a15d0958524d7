//! The daily puzzle's streak and calendar.

use chrono::{Datelike, Months};

use crate::games::sliding::opening;
use crate::progress::streak;
use crate::view::show::model;
use crate::view::ui::{CalendarDay, Daily};
use crate::view::{Context, View, actions, bind, forward};

#[derive(Default)]
pub struct DailyView {
    months_back: u32,
}

impl View for DailyView {
    fn show_records(&mut self, cx: &Context) {
        let (shown, session) = (cx.global::<Daily>(), cx.session());
        let (solved, today) = (&session.summary().days, cx.now().date.date_naive());

        shown.set_done(solved.contains(&today));
        let mut days = session.unfinished().map(|(_, slot)| slot.game.terms.day);
        shown.set_under_way(days.any(|day| day == Some(today)));
        shown.set_streak(streak::current(solved, today) as i32);
        shown.set_longest(streak::longest(solved) as i32);

        let first =
            today.with_day(1).and_then(|it| it.checked_sub_months(Months::new(self.months_back)));
        let Some(first) = first else { return };
        shown.set_year(first.year());
        shown.set_month(first.month0() as i32);
        shown.set_first_weekday(first.weekday().num_days_from_monday() as i32);
        shown.set_has_earlier(solved.first().is_some_and(|&day| day < first));
        shown.set_has_later(self.months_back > 0);
        let days = first.iter_days().take_while(|day| day.month() == first.month());
        let day = |day| CalendarDay { solved: solved.contains(&day), today: day == today };
        shown.set_days(model(days.map(day)));
    }
}

impl DailyView {
    pub fn new(cx: &Context) -> Self {
        let shown = cx.global::<Daily>();
        shown.on_start(forward!(cx, => actions::enter(cx, opening::today)));
        shown.on_turn_back(bind!(cx, |view, months| {
            view.months_back = view.months_back.saturating_add_signed(months);
            view.show_records(cx);
        }));
        Self::default()
    }
}
