//! Reading and changing past results, from any thread but the UI's.

use std::io;
use std::ops::ControlFlow;
use std::sync::{Arc, mpsc};

use super::format::{Fault, HISTORY, Label};
use super::jobs::{Job, Post, Receipt};
use super::writer::Writer;
use super::{Disk, Edit, Edited, Saved, Unsaved, format, history};
use crate::play::{Address, AnyMode, Games, HeldPlay, Play, Puzzle, Slot};
use crate::progress::{GameResult, PastGame};

#[derive(Clone)]
pub struct Archive {
    pub(super) games: Games,
    pub(super) disk: Arc<dyn Disk>,
    pub(super) post: Post,
}

impl Archive {
    /// An archive for a Web Worker, whose `disk` is a copy. Each edit there opens a writer of its own.
    pub fn of_copy(games: Games, disk: Arc<dyn Disk>) -> Self {
        let copy = disk.clone();
        let post = Arc::new(move |job| match job {
            Job::Edit(..) => Writer::open(games, copy.clone(), Box::new(drop)).0.work([job]),
            Job::Flush(done) => _ = done.send(Ok(())),
            _ => {}
        });
        Self { games, disk, post }
    }

    /// The last `count` listed results, oldest first.
    pub fn latest(&self, count: usize) -> Vec<PastGame> {
        self.last(count, |label| label.mode.is_listed()).iter().rev().map(PastGame::of).collect()
    }

    /// Every result at the `wanted` modes, oldest first.
    pub fn at(&self, wanted: impl Fn(&AnyMode) -> bool) -> Vec<PastGame> {
        self.gather(wanted, |result| Some(PastGame::of(&result)))
    }

    /// What `take` makes of each result at the `wanted` modes, oldest first.
    pub fn gather<T>(
        &self,
        wanted: impl Fn(&AnyMode) -> bool,
        take: impl Fn(GameResult) -> Option<T>,
    ) -> Vec<T> {
        let mut taken = Vec::new();
        self.read(|label, line| {
            if wanted(&label.mode) {
                taken.extend(take(format::decode_result(self.games, line)?));
            }
            Ok(())
        });
        taken
    }

    /// As [`Self::gather`], at one mode of one puzzle.
    pub fn gather_plays<P: Puzzle, T>(
        &self,
        mode: P::Mode,
        take: impl Fn(&PastGame, Play<P>) -> Option<T>,
    ) -> Vec<T> {
        let mode = AnyMode::from(mode);
        self.gather(|at| *at == mode, |it| take(&PastGame::of(&it), Play::recover(&it.game)?))
    }

    /// The last `count` attempts at one mode, newest first.
    pub fn last_attempts<P: Puzzle>(&self, count: usize, mode: &AnyMode) -> Vec<HeldPlay<P>> {
        self.last_plays(count, |label| label.is_attempt && label.mode == *mode)
    }

    /// The games of one puzzle that were solved at the `wanted` modes, and whose options are `chosen`. Newest first.
    pub fn solved_with<P: Puzzle>(
        &self,
        wanted: impl Fn(P::Mode) -> bool,
        chosen: impl Fn(&P::Options) -> bool,
    ) -> Vec<PastGame> {
        let is_chosen = |result: &GameResult| {
            Play::<P>::recover(&result.game).is_some_and(|play| chosen(&play.own_options()))
        };
        let is_wanted = |label: &Label| label.solved && label.mode.get().is_some_and(&wanted);
        self.last_such(usize::MAX, is_wanted, is_chosen).iter().map(PastGame::of).collect()
    }

    /// The last `count` unaided solves at the `wanted` modes of one game, leaving out practice. Newest first.
    pub fn last_solves<P: Puzzle>(
        &self,
        count: usize,
        wanted: impl Fn(&P::Mode) -> bool,
    ) -> Vec<HeldPlay<P>> {
        let is_wanted = |label: &Label| {
            label.solved && label.is_attempt && label.mode.get().is_some_and(|mode| wanted(&mode))
        };
        self.last_plays(count, is_wanted)
    }

    pub fn find(&self, past: &PastGame) -> Option<GameResult> {
        self.last_such(1, |label| label.game == past.game, |result| result.id() == past.id).pop()
    }

    /// The first `count` results of one game that lack a par, each with the par that `par` finds. Stops at the first
    /// result for which `par` gives up.
    pub fn find_pars<P: Puzzle>(
        &self,
        count: usize,
        par: impl Fn(Play<P>) -> Option<u32>,
    ) -> Vec<GameResult> {
        let rated = |mut result: GameResult| {
            result.game.options.par = Some(par(Play::recover(&result.game)?)?);
            Some(result)
        };
        let lacking = self.first(count, |label| label.lacks_par && label.mode.kind() == P::KIND);
        lacking.into_iter().map_while(rated).collect()
    }

    /// Asks the writer to read the unfinished games in `files`, and waits for them.
    pub fn slots(&self, files: Vec<String>) -> Vec<(Address, Slot)> {
        let (reply, answer) = mpsc::channel();
        (self.post)(Job::Read(files, reply));
        answer.recv().unwrap_or_default()
    }

    /// Asks the writer to make `edit`, and waits until that is done.
    pub fn edit(&self, edit: Edit) -> io::Result<Edited> {
        let (reply, answer) = mpsc::channel();
        (self.post)(Job::Edit(edit, reply));
        answer.recv().map_err(io::Error::other)?
    }

    /// Asks the writer to read the folder afresh after an edit, and waits for the answer.
    pub fn reload(&self) -> Option<Saved> {
        let (reply, answer) = mpsc::channel();
        (self.post)(Job::Reload(reply));
        answer.recv().ok()
    }

    /// Waits until every change so far is on disk, or has failed.
    pub fn flush(&self) -> Result<(), Unsaved> {
        self.receipt().wait()
    }

    /// A receipt with which to wait for every change so far, but not for any later change.
    pub fn receipt(&self) -> Receipt {
        Receipt::take(&self.post)
    }

    /// Asks the writer to set a damaged history aside and report the damage, and waits until that is done.
    pub fn mend(&self) {
        (self.post)(Job::Mend);
        self.flush().ok();
    }

    fn first(&self, count: usize, wanted: impl Fn(&Label) -> bool) -> Vec<GameResult> {
        let mut found = Vec::new();
        self.read(|label, line| {
            if found.len() < count && wanted(label) {
                found.push(format::decode_result(self.games, line)?);
            }
            Ok(())
        });
        found
    }

    fn last_plays<P: Puzzle>(
        &self,
        count: usize,
        wanted: impl Fn(&Label) -> bool,
    ) -> Vec<HeldPlay<P>> {
        self.last(count, wanted)
            .into_iter()
            .filter_map(|result| HeldPlay::recover(result.game))
            .collect()
    }

    fn last(&self, count: usize, wanted: impl Fn(&Label) -> bool) -> Vec<GameResult> {
        self.last_such(count, wanted, |_| true)
    }

    /// The last `count` results that are `wanted` and, once replayed, `chosen`. They come newest first, and no
    /// older line is read.
    fn last_such(
        &self,
        count: usize,
        wanted: impl Fn(&Label) -> bool,
        chosen: impl Fn(&GameResult) -> bool,
    ) -> Vec<GameResult> {
        self.flush().ok();
        let (mut found, mut whole) = (Vec::new(), true);
        let read = history::each_line_back(&*self.disk, HISTORY, |line| {
            whole &= self.visit(line, |label, line| {
                if found.len() < count && wanted(label) {
                    found.extend(Some(format::decode_result(self.games, line)?).filter(&chosen));
                }
                Ok(())
            });
            if found.len() < count { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        if !whole || read.is_err() {
            self.mend();
        }
        found
    }

    /// Visits the result on `line`, if the line holds its moves. Returns whether the line could be read.
    fn visit(&self, line: &[u8], visit: impl FnOnce(&Label, &[u8]) -> Result<(), Fault>) -> bool {
        match format::decode_label(self.games, line) {
            Some(label) => visit(&label, line).is_ok(),
            None => format::decode_tally(self.games, line).is_ok(),
        }
    }

    /// Visits the results that have their moves. Lines that cannot be read are skipped, and the history is then mended.
    fn read(&self, mut visit: impl FnMut(&Label, &[u8]) -> Result<(), Fault>) {
        self.flush().ok();
        let mut whole = true;
        let read = history::each_line(&*self.disk, HISTORY, 0, |line| {
            whole &= self.visit(line, &mut visit);
            Ok(())
        });
        if !whole || read.is_err() {
            self.mend();
        }
    }
}
