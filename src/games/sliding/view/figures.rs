//! What stands round the board: its size, goal, par and limit.

use slint::SharedString;

use super::tiles;
use crate::games::sliding::rules::{Course, Drill, KIND, Size, SlidingKey, Variant};
use crate::play::Limit;
use crate::session::Session;
use crate::view::show::model;
use crate::view::ui::Sliding;
use crate::view::{Context, View};

#[derive(Default)]
pub struct FiguresView {
    /// The size and the tiles of the goal that is shown.
    goal: Option<(Size, Vec<u16>)>,
}

impl View for FiguresView {
    fn show_game(&mut self, cx: &Context) {
        let (session, shown) = (cx.session(), cx.global::<Sliding>());
        let game = session.game();
        // Not at the win itself, where dropping the newcomer's hint would move the board.
        if !game.is_over() {
            let mut solved = session.summary().records.keys();
            shown.set_newcomer(!solved.any(|key| *key.kind() == KIND && key.is_listed()));
        }
        shown.set_blind(is_blind(session));
        shown.set_par(game.terms.par.unwrap_or(0) as i32);
        shown.set_puzzle(game.terms.puzzle.unwrap_or(0).into());
        let most = if let Some(Limit::Moves(most)) = game.terms.limit { most } else { 0 };
        shown.set_move_limit(most as i32);
        let Some(course) = game.position::<Course>() else { return };
        let size = course.board().size();
        shown.set_columns(size.width() as i32);
        shown.set_rows(size.height() as i32);
        shown.set_leg(course.leg() as i32 + 1);
        shown.set_legs(course.starts().len() as i32);
        shown.set_has_next_size(course.size().grown(1).is_some());
        let goal = Some((size, course.goal().to_vec()));
        if self.goal != goal {
            self.goal = goal;
            shown.set_goal(model(tiles::goal(course)));
        }
    }
}

/// The current game's key, if it is a sliding one.
pub fn key(session: &Session) -> Option<SlidingKey> {
    session.key().get().copied()
}

/// The drill or first step that is in play.
pub fn drill(session: &Session) -> Option<Drill> {
    key(session)?.drill()
}

/// Whether the current game's numbers are hidden.
pub fn is_blind(session: &Session) -> bool {
    key(session).is_some_and(|key| key.variant == Variant::Blind) && session.game().is_under_way()
}

/// The variant that the markup calls `name`.
pub fn variant(name: &str) -> Variant {
    serde_json::from_value(name.into()).unwrap_or_default()
}

pub fn variant_name(variant: Variant) -> SharedString {
    variant.at(Size::STARTER).variant().into()
}
