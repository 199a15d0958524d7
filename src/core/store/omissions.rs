//! Reads every result without changing anything, and notes what an export would lack.

use std::collections::HashSet;
use std::io;

use serde::{Deserialize, Serialize};

use super::Problem;
use super::folder::Folder;
use super::format::{self, Entry, HISTORY, TALLY};
use super::history::{Records, each_entry, recount};
use crate::progress::{Counted, Recount, Summary};

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Omissions {
    /// At least this many past games are missing. They are unreadable, or count in the records but
    /// have lost their moves.
    pub results: usize,
    /// Some lines of the history could not be read.
    pub damaged_history: bool,
    /// Files and photos that are damaged, unreadable or from a newer version.
    pub files: Vec<String>,
    /// There was no room for the photos.
    pub photos: bool,
}

impl Omissions {
    pub fn is_empty(&self) -> bool {
        self.results == 0 && self.files.is_empty() && !self.photos
    }
}

/// Calls `visit` with each entry of the history and its line, and then with the other entries that the records count.
pub fn read_results(
    folder: &mut Folder,
    mut visit: impl FnMut(&Entry, &[u8]) -> io::Result<()>,
) -> io::Result<(Summary, Omissions)> {
    let (games, disk) = (folder.games, folder.disk.clone());
    // The summary, the tally and the history are opened in this order, because a running app writes them
    // in the reverse order.
    let known = Records::read(folder).known;
    let tally = disk.find(TALLY)?.filter(|_| known.is_some());
    let mut found = Recount::default();
    let faults = each_entry(games, &*disk, HISTORY, 0, |entry, line| {
        found.add(&entry.counted);
        visit(&entry, line)
    })?;
    let (tallied, _) = recount(games, tally)?;
    if tallied.count > 0 && tallied.checksum != found.checksum {
        let mut seen = HashSet::new();
        for file in [HISTORY, TALLY] {
            each_entry(games, &*disk, file, 0, |entry, line| {
                if !seen.insert(entry.counted.id()) || file == HISTORY {
                    return Ok(());
                }
                found.add(&entry.counted);
                visit(&entry, line)
            })?;
        }
    }
    if let Some(remnant) = known.and_then(|known| found.unexplained(&known)) {
        let entry = Entry { counted: Counted::Remnant(remnant), result: None };
        found.add(&entry.counted);
        visit(&entry, format::encode_tally(games, &entry.counted).trim_ascii())?;
    }
    if faults.newer > 0 {
        folder.report(Problem::Newer { file: HISTORY.into() });
    } else if faults.damaged > 0 {
        folder.report(Problem::Damaged { file: HISTORY.into() });
    }
    let unreadable = faults.damaged + faults.newer;
    let (results, damaged_history) = (found.lost().max(unreadable), unreadable > 0);
    Ok((found.total(), Omissions { results, damaged_history, ..Omissions::default() }))
}
