//! What stands round the board: its size, goal, par and limit.

use huarong_core::play::{Limit, Mode, Scoring};
use huarong_view::show::model;
use huarong_view::ui::Sliding;

use super::Cx;
use crate::sliding::rules::{Goal, Size, SlidingPuzzle, Variant};
use crate::sliding::view::tiles;

#[derive(Default)]
pub struct Figures {
    /// The size, the order and the tiles of the goal that is shown.
    goal: Option<(Size, Goal, Vec<u16>)>,
}

impl Figures {
    pub fn show(&mut self, cx: &Cx) {
        let (play, shown) = (cx.play(), cx.global::<Sliding>());
        // Not at the win itself, where dropping the newcomer's hint would move the board.
        if !play.is_over() {
            let mut solved = cx.session().summary().records_of::<SlidingPuzzle>();
            shown.set_newcomer(solved.all(|(mode, _)| mode.scoring() == Scoring::Hidden));
        }
        shown.set_blindfold(is_blind(cx));
        // Before the first move, par would tell which deals to pass over.
        let has_moved = play.has_moved();
        shown.set_memorising(cx.mode().variant == Variant::Blind && !has_moved);
        shown.set_par(play.options.par.filter(|_| has_moved).unwrap_or(0) as i32);
        shown.set_before(play.own_options().before.unwrap_or(0) as i32);
        shown.set_fewest(
            play.options.par.filter(|_| cx.mode().variant == Variant::Stage).unwrap_or(0) as i32,
        );
        shown.set_puzzle(play.own_options().puzzle.unwrap_or(0).into());
        let most = if let Some(Limit::Moves(most)) = play.options.limit { most } else { 0 };
        shown.set_move_limit(most as i32);

        let (sequence, size) = (play.position(), play.position().board().size());
        shown.set_columns(size.width() as i32);
        shown.set_rows(size.height() as i32);
        shown.set_leg(sequence.leg() as i32 + 1);
        shown.set_legs(sequence.starts().len() as i32);
        shown.set_has_next_size(sequence.size().grown(1).is_some());
        let goal = Some((size, sequence.board().goal(), sequence.asked().to_vec()));
        if self.goal != goal {
            self.goal = goal;
            shown.set_goal(model(tiles::goal(sequence)));
            shown.set_runs(model(tiles::runs(sequence.board())));
            shown.set_winding(sequence.board().goal() != Goal::Classic);
        }
    }
}

/// Whether the current game's numbers are hidden.
pub fn is_blind(cx: &Cx) -> bool {
    let play = cx.play();
    cx.mode().variant == Variant::Blind && play.has_moved() && !play.is_over()
}
