//! Reading and changing past results, from any thread but the UI's.

use std::collections::{BTreeMap, VecDeque};
use std::io;
use std::sync::{Arc, mpsc};

use super::format::{Fault, HISTORY, Label};
use super::jobs::{Job, Post, Receipt};
use super::{Disk, Edit, Edited, Unsaved, format, history};
use crate::play::{Address, AnyMode, Games, HeldPlay, Play, Puzzle, Slot};
use crate::progress::{GameResult, PastGame, RecentSolves};

#[derive(Clone)]
pub struct Archive {
    pub(super) games: Games,
    pub(super) disk: Arc<dyn Disk>,
    pub(super) post: Post,
}

impl Archive {
    /// The last `count` listed results, oldest first.
    pub fn latest(&self, count: usize) -> Vec<PastGame> {
        self.last(count, |label| label.mode.is_listed()).iter().rev().map(PastGame::of).collect()
    }

    /// Every result at `mode`, oldest first.
    pub fn at(&self, mode: &AnyMode) -> Vec<PastGame> {
        let mut games = Vec::new();
        self.read(|label, line| {
            if label.mode == *mode {
                games.push(PastGame::of(&format::decode_result(self.games, line)?));
            }
            Ok(())
        });
        games
    }

    /// The attempts at each `wanted` mode of one game. Only the latest games are replayed.
    pub fn recent_solves<P: Puzzle>(
        &self,
        wanted: impl Fn(&P::Mode) -> bool,
    ) -> BTreeMap<P::Mode, RecentSolves<P>> {
        let mut found = BTreeMap::<P::Mode, (Vec<_>, VecDeque<(bool, Vec<u8>)>, usize)>::new();
        self.read(|label, line| {
            if let Some((attempt, mode)) = label.attempt.zip(label.mode.get().filter(&wanted)) {
                let (times, lines, solves) = found.entry(mode).or_default();
                times.push(attempt);
                lines.push_back((label.solved, line.to_vec()));
                *solves += usize::from(label.solved);
                while *solves > RecentSolves::<P>::SOLVES_KEPT {
                    *solves -= lines.pop_front().map_or(0, |(solved, _)| solved.into());
                }
            }
            Ok(())
        });
        let replayed = |(_, line): &(bool, Vec<u8>)| format::decode_result(self.games, line);
        let recent = found.into_iter().map(|(mode, (times, lines, _))| {
            (mode, RecentSolves::new(times, lines.iter().flat_map(replayed).collect()))
        });
        recent.collect()
    }

    /// The last `count` unaided solves at the `wanted` modes of one game, leaving out practice. Newest first.
    pub fn last_solves<P: Puzzle>(
        &self,
        count: usize,
        wanted: impl Fn(&P::Mode) -> bool,
    ) -> Vec<HeldPlay<P>> {
        let is_wanted = |label: &Label| {
            label.solved
                && label.attempt.is_some()
                && label.mode.get().is_some_and(|mode| wanted(&mode))
        };
        self.last(count, is_wanted)
            .into_iter()
            .filter_map(|result| HeldPlay::recover(result.game))
            .collect()
    }

    pub fn find(&self, past: &PastGame) -> Option<GameResult> {
        let endings = self.first(usize::MAX, |label| label.game == past.game);
        endings.into_iter().find(|result| result.id() == past.id)
    }

    /// The first `count` results of one game that lack a par, each with the one that `par` finds. It
    /// stops where `par` gives up.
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

    /// Has the writer read the unfinished games in `files`, and waits for it.
    pub fn slots(&self, files: Vec<String>) -> Vec<(Address, Slot)> {
        let (reply, answer) = mpsc::channel();
        (self.post)(Job::Read(files, reply));
        answer.recv().unwrap_or_default()
    }

    /// Has the writer make `edit`, and waits for it.
    pub fn edit(&self, edit: Edit) -> io::Result<Edited> {
        let (reply, answer) = mpsc::channel();
        (self.post)(Job::Edit(edit, reply));
        answer.recv().map_err(io::Error::other)?
    }

    /// Waits until every change so far is on disk, or has failed.
    pub fn flush(&self) -> Result<(), Unsaved> {
        self.receipt().wait()
    }

    /// For waiting on every change so far, and on nothing that comes later.
    pub fn receipt(&self) -> Receipt {
        Receipt::take(&self.post)
    }

    /// Has the writer set a damaged history aside and report that, and waits for it.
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

    /// The last `count` results that are `wanted`, newest first. Only those are replayed.
    fn last(&self, count: usize, wanted: impl Fn(&Label) -> bool) -> Vec<GameResult> {
        let mut lines = VecDeque::new();
        self.read(|label, line| {
            if wanted(label) {
                lines.push_front(line.to_vec());
            }
            lines.truncate(count);
            Ok(())
        });
        let found: Vec<_> =
            lines.iter().flat_map(|line| format::decode_result(self.games, line)).collect();
        if found.len() < lines.len() {
            self.mend();
        }
        found
    }

    /// Visits the results that have their moves. Lines that cannot be read are passed over, and then mended.
    fn read(&self, mut visit: impl FnMut(&Label, &[u8]) -> Result<(), Fault>) {
        self.flush().ok();
        let mut whole = true;
        let read = history::each_line(&*self.disk, HISTORY, 0, |line| {
            whole &= match format::decode_label(self.games, line) {
                Some(label) => visit(&label, line).is_ok(),
                None => format::decode_tally(self.games, line).is_ok(),
            };
            Ok(())
        });
        if !whole || read.is_err() {
            self.mend();
        }
    }
}
