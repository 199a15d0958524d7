//! Working out pars in the background: the current board's, and those that past results lack.

use std::time::Duration;

use slint::Timer;

use crate::games::sliding::rules::{Course, solver};
use crate::play::{Game, GameId};
use crate::progress::GameResult;
use crate::view::{Context, Event, View, Worker, bind};

/// Past results are rated this many at a time, so that closing the app loses little work.
const BATCH: usize = 100;

#[derive(Default)]
pub struct ParView {
    current: Worker,
    asked: Option<GameId>,
    past: Worker,
    /// The first result of the last batch.
    rated: Option<GameId>,
}

impl View for ParView {
    /// Has the current game's par worked out, unless it has one or that is under way.
    fn show_game(&mut self, cx: &Context) {
        let game = cx.session().game();
        let lacks_par = game.log::<Course>().is_some() && game.terms.par.is_none();
        if !lacks_par || self.asked.replace(game.id) == Some(game.id) {
            return;
        }
        self.current.cancel();
        let (id, game, stop) = (game.id, game.clone(), self.current.stopper());
        let search = move |(): &mut ()| par(&game, &stop);
        self.current.run(cx, search, move |view: &mut Self, cx, par| {
            view.asked = None;
            if let Some(par) = par {
                cx.change(|session, _| session.set_par(id, par));
            }
        });
    }

    fn hear(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Moved if cx.session().game().is_over() => self.catch_up(cx),
            Event::Reloaded => self.catch_up(cx),
            _ => {}
        }
    }
}

impl ParView {
    pub fn new(cx: &Context) -> Self {
        // After the first frame, which must not wait for a core while the history is read.
        Timer::single_shot(Duration::ZERO, bind!(cx, |view| view.catch_up(cx)));
        Self::default()
    }

    /// Gives a par to the results that were recorded without one.
    fn catch_up(&mut self, cx: &Context) {
        self.past.cancel();
        if cx.session().summary().all_rated {
            return;
        }
        let (archive, stop) = (cx.session().archive(), self.past.stopper());
        let rate = move |(): &mut ()| {
            let rated = |mut result: GameResult| {
                result.game.terms.par = Some(par(&result.game, &stop)?);
                Some(result)
            };
            archive.without_par(BATCH).into_iter().map_while(rated).collect::<Vec<_>>()
        };
        self.past.run(cx, rate, |view: &mut Self, cx, results| {
            cx.change(|session, _| session.rate(&results, results.len() < BATCH));
            cx.save();
            cx.show_records();
            // The same batch again means that the history cannot be written.
            let first = results.first().map(|result| result.game.id);
            if results.len() == BATCH && std::mem::replace(&mut view.rated, first) != first {
                view.catch_up(cx);
            }
        });
    }
}

fn par(game: &Game, stop: &dyn Fn() -> bool) -> Option<u32> {
    Some(solver::par_of_all(game.position::<Course>()?.starts(), stop)?.moves.len() as u32)
}
