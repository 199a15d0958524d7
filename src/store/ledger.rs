//! The history and its summary, as the writer keeps them in step with each other and the disk.

use std::collections::HashMap;
use std::fs::File;
use std::io;

use super::folder::Folder;
use super::load::Loaded;
use super::{Problem, format, history};
use crate::play::GameId;
use crate::progress::{GameResult, Summary};

pub struct Ledger {
    /// Covers the history of `length` bytes, and results that it has lost.
    summary: Summary,
    length: u64,
    summary_outdated: bool,
    /// A launch does not wait to read the history, so that is done before the first write.
    checked: bool,
    /// On Unix a deleted file lives on while it is open. Windows might refuse to replace it.
    open: Option<File>,
}

impl Ledger {
    pub fn new(folder: &Folder, loaded: &Loaded) -> Self {
        let (summary, summary_outdated) = (loaded.saved.summary.clone(), loaded.summary_outdated);
        let mut ledger = Self { summary, length: 0, summary_outdated, checked: false, open: None };
        ledger.follow(folder);
        ledger
    }

    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// Writes the history again if someone has deleted it, and says whether it did.
    pub fn restore(&mut self, folder: &Folder) -> io::Result<bool> {
        let gone = folder.may_write(format::HISTORY) && !folder.path(format::HISTORY).exists();
        let Some(deleted) = self.open.as_ref().filter(|_| gone) else { return Ok(false) };
        history::restore(folder, deleted)?;
        self.summary_outdated = true;
        self.follow(folder);
        Ok(true)
    }

    /// Sees that the history is whole, of our version, and the one that the summary covers.
    pub fn check(&mut self, folder: &mut Folder) {
        if !folder.may_write(format::HISTORY) {
            return;
        }
        let length = history::length(folder);
        if length != self.length {
            if length < self.length {
                folder.report(Problem::HistoryShort);
            }
            let mut found = Summary::of_nothing();
            history::read(folder, 0, |result| _ = found.add(&result));
            let known = std::mem::replace(&mut self.summary, found);
            self.summary.absorb(known);
            self.summary_outdated = true;
            self.follow(folder);
        } else if !self.checked && !history::looks_whole(folder) {
            self.mend(folder);
        }
        self.checked = true;
    }

    /// Reads every result, and sets the history aside if any is damaged. The records stay.
    pub fn mend(&mut self, folder: &mut Folder) {
        if folder.spared().any(|file| file == format::HISTORY) {
            return;
        }
        history::read(folder, 0, drop);
        self.summary_outdated |= history::length(folder) != self.length;
        self.follow(folder);
        // At once: results appended after a stale mark would be read from the middle of a line.
        self.write_summary(folder).ok();
    }

    /// Moves `results` to the history, all or none.
    pub fn append(&mut self, folder: &Folder, results: &mut Vec<GameResult>) -> io::Result<()> {
        if !results.is_empty() {
            history::append(folder, results)?;
            self.follow(folder);
            self.summary_outdated = true;
            results.drain(..).for_each(|result| _ = self.summary.add(&result));
        }
        Ok(())
    }

    pub fn add_pars(&mut self, folder: &mut Folder, pars: &HashMap<GameId, u32>) -> io::Result<()> {
        if folder.may_write(format::HISTORY) && folder.may_write(format::SUMMARY) {
            self.summary_outdated = true;
            let complete = history::add_pars(folder, pars, |result| self.summary.rate(result));
            self.follow(folder);
            self.summary.all_rated = complete?;
        }
        Ok(())
    }

    pub fn write_summary(&mut self, folder: &mut Folder) -> io::Result<()> {
        if self.summary_outdated && folder.may_write(format::HISTORY) {
            history::write_summary(folder, &self.summary)?;
            self.summary_outdated = false;
        }
        Ok(())
    }

    /// Takes note of the history as we have just left it.
    fn follow(&mut self, folder: &Folder) {
        self.length = history::length(folder);
        let worth_keeping = cfg!(unix) && self.length > 0;
        self.open = worth_keeping.then(|| File::open(folder.path(format::HISTORY)).ok()).flatten();
    }
}
