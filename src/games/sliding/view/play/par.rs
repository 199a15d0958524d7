//! Working out the current board's par in the background.

use huarong_core::play::{GameId, GameOptions, HeldPlay, Play};
use huarong_view::Worker;

use super::Cx;
use crate::sliding::rules::{SlidingPuzzle, solver};

#[derive(Default)]
pub struct ParFinder {
    solver: Worker,
    asked: Option<GameId>,
}

impl ParFinder {
    /// Has the current game's par worked out, unless it has one or that is under way.
    pub fn find(&mut self, cx: &Cx) {
        let (play, id) = (cx.play(), cx.play().id);
        if play.options.par.is_some() || self.asked.replace(id) == Some(id) {
            return;
        }
        self.solver.cancel();
        let (copy, stop) = (HeldPlay::from(play), self.solver.stopper());
        self.solver.run(
            cx,
            move |()| par_of(copy.play(), &stop),
            move |game, cx, par| {
                game.par.asked = None;
                if par.is_some() && cx.play().id == id {
                    let is_over = cx.play().is_over();
                    cx.change(|session, _| session.amend(|options| set_par(options, par, is_over)));
                }
            },
        );
    }
}

/// A limit on moves rises to the par, unless the game has been decided already.
fn set_par(options: &mut GameOptions, par: Option<u32>, is_over: bool) {
    options.par = par;
    if !is_over {
        options.limit = options.limit.map(|limit| limit.raised(par));
    }
}

pub fn par_of(play: Play<SlidingPuzzle>, stop: &dyn Fn() -> bool) -> Option<u32> {
    Some(solver::par_of_all(play.start().starts(), stop)?.moves.len() as u32)
}
