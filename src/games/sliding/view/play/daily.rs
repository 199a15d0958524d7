//! Whether the daily puzzle in play still counts for the streak.

use huarong_view::show::date;
use huarong_view::ui::Daily;

use super::Cx;
use crate::sliding::rules::{SlidingPuzzle, Variant};

pub fn show(cx: &Cx) {
    let (options, shown) = (cx.play().own_options(), cx.global::<Daily>());
    shown.set_in_play(options.day.map(date).unwrap_or_default());
    if cx.play().is_over() {
        shown.set_late(options.late);
    } else {
        shown.set_late(is_late(cx));
        shown.set_at_stake(is_at_stake(cx));
    }
}

/// Called before each move, so that the result of the last one says whether it was in time.
pub fn note_lateness(cx: &mut Cx) {
    let late = is_late(cx);
    if late != cx.play().own_options().late && !cx.play().is_over() {
        cx.change_unseen(|session, _| {
            session.amend_own_options::<SlidingPuzzle>(|it| it.late = late)
        });
    }
}

/// Whether solving the current game would add its day to the streak.
pub fn is_at_stake(cx: &Cx) -> bool {
    let is_open = |day| !cx.session().of::<SlidingPuzzle>().progress().days.contains(&day);
    cx.play().own_options().day.is_some_and(is_open) && !cx.play().assisted && !is_late(cx)
}

fn is_late(cx: &Cx) -> bool {
    let (play, now) = (cx.play(), cx.now());
    cx.mode().variant == Variant::PastDaily
        || play.own_options().is_late(play.clock().elapsed(now.steady), now.date)
}
