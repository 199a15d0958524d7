//! The records as a launch finds them. Normally a launch reads only the summary.

use std::io;

use super::lines::each_entry;
use crate::progress::{Counted, GameResult, Recount, Summary};
use crate::store::Problem;
use crate::store::disk::Disk;
use crate::store::folder::Folder;
use crate::store::format::{self, HISTORY, Mark, SUMMARY, TALLY};

/// What the summary file says. If there is no summary, the records come from the history alone. Deleting the
/// summary therefore rebuilds them, and after a crash no deleted result comes back from the tally.
pub type Known = Option<Summary>;

#[derive(Default)]
pub struct Records {
    pub known: Known,
    /// What the summary covers, unless a crash came in the middle of a rewrite.
    mark: Option<Mark>,
    pub(super) lengths: Mark,
    /// The summary comes from an older release, which counted less. The writer recounts, so that the
    /// launch need not wait.
    pub(super) is_older: bool,
}

impl Records {
    pub fn read(folder: &mut Folder) -> Self {
        let read = folder.read_with_games(SUMMARY, format::decode_summary);
        let is_older = matches!(read, Some((.., false)));
        let (known, mark) = read.map(|(summary, mark, _)| (summary, mark)).unzip();
        let lengths = readable(folder, lengths(&*folder.disk));
        let (mark, lengths) =
            (mark.flatten().filter(|_| lengths.is_some()), lengths.unwrap_or_default());
        if mark.is_some_and(|mark| lengths.history_bytes < mark.history_bytes) {
            folder.report(Problem::HistoryShort);
        }
        Self { known, mark, lengths, is_older }
    }

    /// Whether the summary covers just what the history and the tally hold.
    pub(super) fn is_settled(&self) -> bool {
        self.mark == Some(self.lengths) && !self.is_older
    }

    /// Whether the history ends in results that the summary has not counted, as happens after a crash.
    pub fn has_tail(&self) -> bool {
        self.mark.is_some_and(|mark| self.lengths.history_bytes > mark.history_bytes)
    }

    /// The records to show at launch. `visit` gets each result that had to be read to work them out.
    pub fn catch_up(&self, folder: &mut Folder, mut visit: impl FnMut(&GameResult)) -> Summary {
        let (games, disk) = (folder.games, folder.disk.clone());
        let (mut summary, mut recount) = (self.known.clone(), Recount::default());
        let from = match self.mark.filter(|_| self.has_tail()) {
            Some(mark) => mark.history_bytes,
            None if summary.is_none() => 0,
            None => return summary.unwrap_or_default(),
        };
        let read = each_entry(games, &*disk, HISTORY, from, |entry, _| {
            entry.result.iter().for_each(&mut visit);
            match (summary.as_mut().filter(|_| self.has_tail()), &entry.counted) {
                (Some(summary), Counted::Game(past)) => _ = summary.add(past),
                _ => recount.add(&entry.counted),
            }
            Ok(())
        });
        if readable(folder, read).is_some_and(|faults| faults.newer > 0) {
            folder.spare(HISTORY, Problem::Newer { file: HISTORY.into() });
        }
        let mut total = recount.total();
        if let Some(summary) = summary {
            total.all_rated &= summary.all_rated;
            total.absorb(summary);
        }
        total
    }
}

/// Reports an error in reading the history. Unlike other files, the history is not spared for good: writing to it
/// resumes once it can be read again.
fn readable<T>(folder: &mut Folder, result: io::Result<T>) -> Option<T> {
    result
        .map_err(|error| {
            folder.report(Problem::Unreadable { file: HISTORY.into(), cause: error.into() })
        })
        .ok()
}

pub(super) fn lengths(disk: &dyn Disk) -> io::Result<Mark> {
    Ok(Mark { history_bytes: disk.length(HISTORY)?, tally_bytes: disk.length(TALLY)? })
}
