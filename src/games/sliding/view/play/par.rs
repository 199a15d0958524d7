//! Working out the current board's par in the background.

use huarong_core::play::{GameId, GameOptions};
use huarong_view::{Job, Worker};

use super::Cx;
use crate::sliding::rules::{BoardSequence, solver};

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
        self.solver.run(
            cx,
            Job::new(play.start().clone(), |tools, start| par_of(&start, tools.stop)),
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

pub fn par_of(start: &BoardSequence, stop: &dyn Fn() -> bool) -> Option<u32> {
    Some(solver::par_of_all(start.starts(), stop)?.moves.len() as u32)
}
