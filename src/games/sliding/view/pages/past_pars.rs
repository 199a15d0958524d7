//! Working out, in the background, the pars that past results lack.

use std::time::Duration;

use huarong_core::play::GameId;
use huarong_view::{Effect, Job, Worker, bind};
use slint::Timer;

use super::Cx;
use crate::sliding::rules::SlidingPuzzle;
use crate::sliding::view::play::par_of;

/// Results are rated this many at a time, so that closing the app loses little work.
const BATCH: usize = 100;

#[derive(Default)]
pub struct PastPars {
    solver: Worker,
    /// The first result of the last batch.
    rated: Option<GameId>,
    /// A game has ended, perhaps before it had its par. Adding that rewrites the history, so it waits until the
    /// player leaves the board.
    pub is_due: bool,
}

impl PastPars {
    pub fn new(cx: &Cx) -> Self {
        // After the first frame, which must not wait for a core while the history is read.
        Timer::single_shot(Duration::ZERO, bind!(cx, |pages| pages.past_pars.catch_up(cx)));
        Self::default()
    }

    pub fn catch_up(&self, cx: &Cx) {
        self.solver.cancel();
        if cx.session().summary().all_rated {
            return;
        }
        let rate = Job::new((), |tools, ()| {
            tools.archive.find_pars::<SlidingPuzzle>(BATCH, |play| par_of(play.start(), tools.stop))
        });
        self.solver.run(cx, rate.reading_history(), |pages, cx, results| {
            cx.change(|session, _| session.rate(&results, results.len() < BATCH));
            cx.save();
            cx.emit(Effect::ShowProgress);
            // The same batch again means that the history cannot be written.
            let first = results.first().map(|result| result.game.id);
            if results.len() == BATCH
                && std::mem::replace(&mut pages.past_pars.rated, first) != first
            {
                pages.past_pars.catch_up(cx);
            }
        });
    }
}
