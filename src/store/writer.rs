//! The thread that writes. What fails stays queued and is tried again with the next change.

use std::collections::{BTreeMap, HashMap};
use std::io;
use std::sync::mpsc::{self, Receiver, Sender};

use super::folder::Folder;
use super::load::{self, Loaded};
use super::{Change, Edit, Edited, Watcher, edit, format, history};
use crate::play::GameId;
use crate::progress::{GameResult, Summary};

pub enum Job {
    Save(Vec<Change>),
    /// Dropped once everything before it has been tried.
    Flush(Sender<()>),
    Edit(Edit, Sender<io::Result<Edited>>),
    Stop,
}

/// Waits until every job sent so far has been tried.
pub fn flush(jobs: &Sender<Job>) {
    let (done, wait) = mpsc::channel();
    jobs.send(Job::Flush(done)).ok();
    wait.recv().ok();
}

pub struct Writer {
    folder: Folder,
    /// The newest content of each file that is waiting; `None` removes the file.
    files: BTreeMap<String, Option<Vec<u8>>>,
    results: Vec<GameResult>,
    pars: Option<HashMap<GameId, u32>>,
    /// Covers exactly what the history holds.
    summary: Summary,
    summary_outdated: bool,
    watcher: Watcher,
    failure: Option<String>,
}

impl Writer {
    pub fn new(folder: Folder, loaded: &Loaded, watcher: Watcher) -> Self {
        let mut writer = Self {
            folder,
            files: BTreeMap::new(),
            results: Vec::new(),
            pars: None,
            summary: loaded.saved.summary.clone(),
            summary_outdated: loaded.summary_outdated,
            watcher,
            failure: None,
        };
        for &key in &loaded.outdated {
            writer.queue(Change::Slot(key, loaded.saved.slots.get(&key).cloned().map(Box::new)));
        }
        writer
    }

    pub fn run(mut self, jobs: &Receiver<Job>) {
        let mut stop = false;
        while !stop && let Ok(first) = jobs.recv() {
            let mut waiting = Vec::new();
            for job in std::iter::once(first).chain(jobs.try_iter()) {
                match job {
                    Job::Save(changes) => changes.into_iter().for_each(|change| self.queue(change)),
                    Job::Flush(done) => waiting.push(done),
                    Job::Edit(edit, reply) => _ = reply.send(self.edit(edit)),
                    Job::Stop => stop = true,
                }
            }
            let failure = self.write().err().map(|error| error.to_string());
            if failure != self.failure {
                self.failure.clone_from(&failure);
                (self.watcher)(failure);
            }
        }
    }

    fn queue(&mut self, change: Change) {
        let (file, bytes) = match change {
            Change::Result(result) => return self.results.push(*result),
            Change::Pars(pars) => return self.pars.get_or_insert_default().extend(pars),
            Change::Settings(settings) => {
                (format::SETTINGS.into(), Some(format::encode(&settings)))
            }
            Change::Place(place) => (format::PLACE.into(), Some(format::encode(&place))),
            Change::Slot(key, slot) => {
                (format::slot_file(key), slot.map(|slot| format::encode_slot(key, &slot)))
            }
        };
        self.files.insert(file, bytes);
    }

    fn edit(&mut self, edit: Edit) -> io::Result<Edited> {
        self.write()?;
        let outcome = edit::apply(&mut self.folder, edit, self.summary.clone());
        // Even after a failure, so that the next summary covers the history as it now is.
        let Loaded { saved, summary_outdated, .. } = load::load(&mut self.folder);
        (self.summary, self.summary_outdated) = (saved.summary.clone(), summary_outdated);
        Ok(Edited { saved, added: outcome? })
    }

    fn write_pars(&mut self) -> io::Result<()> {
        let Some(pars) = &self.pars else { return Ok(()) };
        if self.folder.may_write(history::FILE) && self.folder.may_write(format::SUMMARY) {
            self.summary_outdated = true;
            self.summary.all_rated =
                history::add_pars(&self.folder, pars, |result| self.summary.rate(result))?;
        }
        self.pars = None;
        Ok(())
    }

    /// History, then games, then the summary. After a crash in between, the next launch finds the
    /// result past the summary's end, counts it once and drops its game.
    fn write(&mut self) -> io::Result<()> {
        let mut outcome = history::append(&self.folder, &self.results);
        let recorded = outcome.is_ok();
        if recorded {
            for result in self.results.drain(..) {
                self.summary.add(&result);
                self.summary_outdated = true;
            }
        }
        self.files.retain(|file, bytes| {
            // A finished game's file stays until its result is safe.
            if bytes.is_none() && !recorded {
                return true;
            }
            self.folder.write(file, bytes.as_deref()).map_err(|error| outcome = Err(error)).is_err()
        });
        outcome?;
        self.write_pars()?;
        if self.summary_outdated && self.folder.may_write(history::FILE) {
            let bytes = format::encode_summary(&self.summary, history::length(&self.folder));
            self.folder.write(format::SUMMARY, Some(&bytes))?;
            self.summary_outdated = false;
        }
        Ok(())
    }
}
