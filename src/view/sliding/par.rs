//! Working out pars in the background: the current board's, and those that past results lack.

use std::cell::Cell;

use crate::play::GameId;
use crate::progress::GameResult;
use crate::puzzle::sliding::solver;
use crate::view::work::Worker;
use crate::view::{App, progress};

/// Past results are rated this many at a time, so that closing the app loses little work.
const BATCH: usize = 100;

#[derive(Default)]
pub struct State {
    current: Worker,
    asked: Cell<Option<GameId>>,
    past: Worker,
    /// The first result of the last batch.
    rated: Cell<Option<GameId>>,
}

/// Has the current game's par worked out, unless it has one or that is under way.
pub fn ensure(app: &App) {
    let (state, session) = (&app.sliding.par, app.session.borrow());
    let game = session.game();
    if game.board().is_none()
        || game.terms.par.is_some()
        || state.asked.replace(Some(game.id)) == Some(game.id)
    {
        return;
    }
    state.current.cancel();
    let (id, start, stop) = (game.id, game.start().clone(), state.current.stopper());
    state.current.run(
        app,
        move |()| solver::par_of_all(start.boards(), &stop),
        move |app, solution| {
            app.sliding.par.asked.take();
            if let Some(solution) = solution {
                app.change(|session, _| session.set_par(id, solution.moves.len() as u32));
            }
        },
    );
}

/// Gives a par to the results that were recorded without one.
pub fn catch_up(app: &App) {
    let (state, session) = (&app.sliding.par, app.session.borrow());
    state.past.cancel();
    if session.summary().all_rated {
        return;
    }
    let (archive, stop) = (session.archive(), state.past.stopper());
    let rate = move |(): &mut ()| {
        let rated = |mut result: GameResult| {
            result.game.terms.par =
                Some(solver::par_of_all(result.game.start().boards(), &stop)?.moves.len() as u32);
            Some(result)
        };
        archive.without_par(BATCH).into_iter().map_while(rated).collect::<Vec<_>>()
    };
    state.past.run(app, rate, |app, results| {
        app.change(|session, _| session.rate(&results, results.len() < BATCH));
        app.save();
        progress::show(app);
        // The same batch again means that the history cannot be written.
        let first = results.first().map(|result| result.game.id);
        if results.len() == BATCH && app.sliding.par.rated.replace(first) != first {
            catch_up(app);
        }
    });
}
