//! What a win has earned, and where it leads.

use super::figures;
use crate::games::sliding::rules::stars::three_star_moves;
use crate::games::sliding::rules::{Course, KIND, Level};
use crate::view::ui::Win;
use crate::view::{Context, Event, View};

pub struct WinView;

impl View for WinView {
    fn show_game(&mut self, cx: &Context) {
        let (session, game, shown) = (cx.session(), cx.session().game(), cx.global::<Win>());
        let solved = figures::key(session).filter(|_| game.is_won()).and_then(Level::of);
        let level = solved.filter(|_| !game.assisted);
        shown.set_withheld(solved.is_some_and(|level| level.solves(session.summary()) == 0));
        shown.set_level(level.map_or(0, Level::side) as i32);
        shown.set_painting(level.map_or("", Level::painting).into());
        shown.set_first_pass(level.is_some_and(|level| level.solves(session.summary()) == 1));
        if let (Some(course), Some(par)) = (game.position::<Course>(), game.terms.par) {
            shown.set_three_star_moves(three_star_moves(course.size(), par) as i32);
        }
    }

    fn hear(&mut self, event: &Event, cx: &mut Context) {
        // The result shows the ladder, the streak or the chapter as the game has left them.
        if matches!(event, Event::Moved) && cx.plays(&KIND) && cx.session().game().is_over() {
            cx.show_records();
        }
    }
}
