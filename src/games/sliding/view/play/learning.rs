//! A game's place on the learner's path, and where that leads.

use huarong_view::show::game_mode;
use huarong_view::ui::{DrillRound, Drills};
use huarong_view::{actions, bind};

use super::Cx;
use crate::sliding::opening;
use crate::sliding::rules::{Drill, Exercise, Round, SlidingMode, path};
use crate::sliding::view::pages::path_stop;

pub fn connect(cx: &Cx) {
    let shown = cx.global::<Drills>();
    shown.on_skip(bind!(cx, |_| skip(cx)));
    shown.on_go_on(bind!(cx, |_| match sequel(cx) {
        Some(next) if next != cx.mode() => go_to(cx, next),
        Some(_) => actions::new_game(cx),
        None => {}
    }));
}

pub fn show(cx: &Cx) {
    let (shown, summary) = (cx.global::<Drills>(), cx.session().summary());
    let Some(Exercise { drill, round }) = cx.mode().exercise() else {
        shown.set_first_steps(false);
        return shown.set_name("".into());
    };
    let ((series, place), play) = (drill.place(), cx.play());
    let is_last = play.is_won() && !play.assisted && drill.cases_solved(summary) == 0;
    shown.set_name(drill.name().into());
    shown.set_first_steps(drill.is_first_step());
    shown.set_place(place as i32 + 1);
    shown.set_count(series.len() as i32);
    shown.set_round(match round {
        Round::Shown => DrillRound::Shown,
        Round::Guided => DrillRound::Guided,
        Round::Alone => DrillRound::Alone,
    });
    shown.set_cases(Drill::CASES as i32);
    shown.set_cases_solved(if is_last { Drill::CASES } else { drill.cases_solved(summary) } as i32);
    shown.set_level(game_mode(&drill.level().into()));
    shown.set_sequel(sequel(cx).map(path_stop).unwrap_or_default());
}

/// What follows the drill in play, once its board is solved.
fn sequel(cx: &Cx) -> Option<SlidingMode> {
    let exercise = cx.mode().exercise().filter(|_| cx.play().is_won())?;
    Some(path::after(exercise, cx.play().assisted, cx.session().summary()))
}

/// Goes to the level that the drill in play prepares for. Whoever skips the first steps needs no 2×2 either.
fn skip(cx: &mut Cx) {
    cx.ui.invoke_reset_focus();
    match cx.mode().drill() {
        Some(drill) if drill.is_first_step() => actions::switch(cx, opening::skip_first_steps),
        Some(drill) => go_to(cx, drill.level()),
        None => {}
    }
}

fn go_to(cx: &mut Cx, mode: SlidingMode) {
    actions::switch(cx, |session, now| session.open(mode.into(), now));
}
