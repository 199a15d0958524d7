//! Reading and changing past results, from any thread but the UI's.

use std::collections::VecDeque;
use std::io;
use std::path::PathBuf;
use std::sync::mpsc;

use super::writer::{Job, flush};
use super::{Edit, Edited, format, history};
use crate::play::GameId;
use crate::progress::{GameResult, Key, Mark};

#[derive(Clone)]
pub struct Archive {
    pub(super) history: PathBuf,
    pub(super) jobs: mpsc::Sender<Job>,
}

impl Archive {
    /// The last `count` results, oldest first. Lines that cannot be read are passed over.
    pub fn latest(&self, count: usize) -> Vec<Mark> {
        let mut lines = VecDeque::new();
        self.each_line(|line| {
            lines.push_front(line.to_vec());
            lines.truncate(count);
        });
        lines
            .iter()
            .rev()
            .flat_map(|line| format::decode_result(line))
            .map(|it| Mark::of(&it))
            .collect()
    }

    /// Every result at `key`, oldest first.
    pub fn at(&self, key: Key) -> Vec<Mark> {
        let mut marks = Vec::new();
        self.each_line(|line| {
            if format::decode_label(line).is_some_and(|label| label.key == key) {
                marks.extend(format::decode_result(line).map(|it| Mark::of(&it)));
            }
        });
        marks
    }

    pub fn find(&self, id: GameId) -> Option<GameResult> {
        let mut found = None;
        self.each_line(|line| {
            if found.is_none() && format::decode_label(line).is_some_and(|label| label.id == id) {
                found = format::decode_result(line).ok();
            }
        });
        found
    }

    /// Has the writer make `edit`, and waits for it.
    pub fn edit(&self, edit: Edit) -> io::Result<Edited> {
        let (reply, answer) = mpsc::channel();
        self.jobs.send(Job::Edit(edit, reply)).ok();
        answer.recv().map_err(io::Error::other)?
    }

    /// Waits until every change so far is on disk, or has failed.
    pub fn flush(&self) {
        flush(&self.jobs);
    }

    /// The first `count` results that lack a par.
    pub fn without_par(&self, count: usize) -> Vec<GameResult> {
        let mut found = Vec::new();
        self.each_line(|line| {
            if found.len() < count {
                found.extend(format::decode_result(line).ok().filter(GameResult::lacks_par));
            }
        });
        found
    }

    fn each_line(&self, mut visit: impl FnMut(&[u8])) {
        self.flush();
        let visit = |line: &[u8]| {
            visit(line);
            Ok(())
        };
        // A history that cannot be read was reported at launch, and lists nothing here.
        history::each_line(&self.history, 0, visit).ok();
    }
}
