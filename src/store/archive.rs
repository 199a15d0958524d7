//! Reading past results, from any thread but the UI's.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::mpsc;

use super::writer::{Job, flush};
use super::{format, history};
use crate::progress::GameResult;

#[derive(Clone)]
pub struct Archive {
    pub(super) history: PathBuf,
    pub(super) jobs: mpsc::Sender<Job>,
}

impl Archive {
    /// The last `count` results, newest first. Lines that cannot be read are passed over.
    pub fn newest(&self, count: usize) -> Vec<GameResult> {
        let mut lines = VecDeque::new();
        self.each_line(|line| {
            lines.push_front(line.to_vec());
            lines.truncate(count);
        });
        lines.iter().flat_map(|line| format::decode_result(line)).collect()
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
        flush(&self.jobs);
        let visit = |line: &[u8]| {
            visit(line);
            Ok(())
        };
        // A history that cannot be read was reported at launch, and lists nothing here.
        history::each_line(&self.history, 0, visit).ok();
    }
}
