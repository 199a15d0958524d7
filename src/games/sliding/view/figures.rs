//! What stands round the board: its size, par and limit, and how the game ended.

use std::time::Duration;

use crate::games::sliding::rules::stars::three_star_moves;
use crate::games::sliding::rules::{Course, KIND, SlidingKey, Variant};
use crate::play::{Limit, Log};
use crate::session::Session;
use crate::view::ui::Sliding;
use crate::view::{Context, View};

pub struct FiguresView;

impl View for FiguresView {
    fn show_game(&mut self, cx: &Context) {
        let (session, shown) = (cx.session(), cx.global::<Sliding>());
        let (game, summary) = (session.game(), session.summary());
        // Not at the win itself, where dropping the newcomer's hint would move the board.
        if !game.is_over() {
            shown.set_newcomer(summary.records.keys().all(|key| *key.kind() != KIND));
        }
        shown.set_blind(is_blind(session));
        shown.set_par(game.terms.par.unwrap_or(0) as i32);
        shown.set_puzzle(game.terms.puzzle.unwrap_or(0).into());
        let most = if let Some(Limit::Moves(most)) = game.terms.limit { most } else { 0 };
        shown.set_move_limit(most as i32);
        let Some(log) = game.log::<Course>() else { return };
        let (course, size) = (&log.position, log.start.size());
        shown.set_columns(course.board().size().width() as i32);
        shown.set_rows(course.board().size().height() as i32);
        shown.set_leg(course.leg() as i32 + 1);
        shown.set_legs(course.starts().len() as i32);
        shown.set_has_next_size(size.grown(1).is_some());
        if game.is_over() {
            let splits: Vec<_> =
                splits(log).into_iter().map(|time| session.time_text(time)).collect();
            let is_top = *session.key() == Variant::Classic.at(size)
                && SlidingKey::highest_level(summary)
                    .is_some_and(|it| [size.width(), size.height()] == [it; 2]);
            shown.set_splits(splits.join(", ").into());
            let target = game.terms.par.map_or(0, |par| three_star_moves(size, par));
            shown.set_three_star_moves(target as i32);
            shown.set_new_level(session.beaten().first_solve && is_top);
        }
    }
}

/// Whether the current game's numbers are hidden.
pub fn is_blind(session: &Session) -> bool {
    session.key().get::<SlidingKey>().is_some_and(|key| key.variant == Variant::Blind)
        && session.game().is_under_way()
}

/// How long each finished board took, if there are several.
fn splits(log: &Log<Course>) -> Vec<Duration> {
    let (mut course, mut begun) = (log.start.clone(), Duration::ZERO);
    let split = |&(slide, at): &(_, Duration)| {
        let leg = course.leg();
        course.slide(slide);
        (course.leg() != leg || course.board().is_solved())
            .then(|| at.saturating_sub(std::mem::replace(&mut begun, at)))
    };
    log.steps.iter().filter(|_| log.start.starts().len() > 1).filter_map(split).collect()
}
