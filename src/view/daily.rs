//! The daily puzzle's streak and calendar.

use std::rc::Rc;

use chrono::{Datelike, Months};
use slint::ComponentHandle;

use super::ui::{CalendarDay, Daily};
use super::{App, bind, model, play};
use crate::progress::streak;
use crate::session::Session;

pub fn connect(app: &Rc<App>) {
    let daily = app.ui.global::<Daily>();
    daily.on_play(bind!(app, || play::enter(app, Session::open_daily)));
    daily.on_turned(bind!(app, || show(app)));
}

pub fn show(app: &App) {
    let (daily, session, today) =
        (app.ui.global::<Daily>(), app.session.borrow(), app.now().date.date_naive());
    let solved = &session.summary().days;
    daily.set_done(solved.contains(&today));
    daily.set_under_way(session.unfinished().any(|(_, slot)| slot.game.terms.day == Some(today)));
    daily.set_streak(streak::current(solved, today) as i32);
    daily.set_longest(streak::longest(solved) as i32);

    let back = Months::new(daily.get_months_back() as u32);
    let Some(first) = today.with_day(1).and_then(|first| first.checked_sub_months(back)) else {
        return;
    };
    daily.set_year(first.year());
    daily.set_month(first.month0() as i32);
    daily.set_first_weekday(first.weekday().num_days_from_monday() as i32);
    daily.set_has_earlier(solved.first().is_some_and(|&day| day < first));
    let days = first.iter_days().take_while(|day| day.month() == first.month());
    daily.set_days(model(
        days.map(|day| CalendarDay { solved: solved.contains(&day), today: day == today }),
    ));
}
