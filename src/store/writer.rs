//! The thread that writes. What fails stays queued, and is tried again until it works.

use std::collections::{BTreeMap, HashMap};
use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::folder::Folder;
use super::ledger::Ledger;
use super::load::{self, Loaded, Shelf};
use super::{Edit, Edited, News, Place, Problem, Unsaved, Watcher, edit, format};
use crate::panics;
use crate::play::{Address, GameId, Settings, Slot};
use crate::progress::GameResult;

/// How soon a failed write is tried again, and a deleted folder is noticed.
const ROUND: Duration = Duration::from_secs(1);

/// A change to be saved.
pub enum Change {
    Settings(Settings),
    Place(Place),
    /// The slot, its clock stopped, or `None` once its game has ended.
    Slot(Address, Option<Box<Slot>>),
    Result(Box<GameResult>),
    /// Pars for results that are already in the history.
    Pars(HashMap<GameId, u32>),
}

pub enum Job {
    Save(Vec<Change>),
    /// Answered once everything before it has been tried.
    Flush(Sender<Result<(), Unsaved>>),
    Edit(Edit, Sender<io::Result<Edited>>),
    /// Reads the games in these files.
    Read(Vec<String>, Sender<Vec<(Address, Slot)>>),
    /// A reader has met damage in the history.
    Mend,
    Stop,
}

/// For the jobs that were sent before it was taken.
pub struct Receipt(Receiver<Result<(), Unsaved>>);

impl Receipt {
    pub(super) fn take(jobs: &Sender<Job>) -> Self {
        let (done, wait) = mpsc::channel();
        jobs.send(Job::Flush(done)).ok();
        Self(wait)
    }

    /// Waits until they have been tried. The first call says whether all is on disk.
    pub fn wait(&self) -> Result<(), Unsaved> {
        self.0
            .recv()
            .unwrap_or_else(|closed| Err(Unsaved::Failing(io::Error::other(closed).into())))
    }
}

pub struct Writer {
    folder: Folder,
    ledger: Ledger,
    /// The newest content of each file that is waiting; `None` removes the file.
    files: BTreeMap<String, Option<Vec<u8>>>,
    results: Vec<GameResult>,
    pars: Option<HashMap<GameId, u32>>,
    watcher: Watcher,
    failure: Option<Arc<io::Error>>,
    /// Progress belonged in a file that must not be written.
    barred: bool,
}

impl Writer {
    pub fn new(folder: Folder, loaded: &Loaded, watcher: Watcher) -> Self {
        let ledger = Ledger::new(&folder, loaded);
        let (files, results, pars, failure) = Default::default();
        let mut writer =
            Self { folder, ledger, files, results, pars, watcher, failure, barred: false };
        for address in &loaded.outdated {
            let slot = loaded.saved.slots.get(address).cloned().map(Box::new);
            writer.queue(Change::Slot(address.clone(), slot));
        }
        writer
    }

    pub fn run(mut self, jobs: &Receiver<Job>) {
        self.folder.sweep();
        let (mut stop, mut pause) = (false, ROUND);
        while !stop {
            let watching = self.failure.is_some() || self.folder.is_locked();
            let first = match jobs.recv_timeout(if watching { pause } else { Duration::MAX }) {
                Err(RecvTimeoutError::Disconnected) => return,
                first => first.ok(),
            };
            let (started, mut waiting) = (Instant::now(), Vec::new());
            for job in first.into_iter().chain(jobs.try_iter()) {
                match job {
                    Job::Save(changes) => {
                        changes.into_iter().for_each(|change| self.guard(|it| it.queue(change)));
                    }
                    Job::Flush(done) => waiting.push(done),
                    Job::Edit(edit, reply) => {
                        let edited = panics::catch(|| self.edit(edit));
                        self.tell();
                        reply.send(edited.unwrap_or_else(|it| Err(io::Error::other(it)))).ok();
                    }
                    Job::Read(files, reply) => self.guard(|it| {
                        let found = files.iter().filter_map(|file| it.folder.slot(file)).collect();
                        it.tell();
                        reply.send(found).ok();
                    }),
                    Job::Mend => self.guard(|it| {
                        it.watch().ok();
                        it.ledger.mend(&mut it.folder);
                    }),
                    Job::Stop => stop = true,
                }
            }
            // With nothing left to write, a folder that is deleted as we close stays deleted.
            if !(stop && self.files.is_empty() && self.results.is_empty() && self.pars.is_none()) {
                self.try_writing();
            }
            waiting.into_iter().for_each(|done| _ = done.send(self.outcome()));
            // A try that copies a long history and fails must not keep the disk busy.
            pause = ROUND.max(started.elapsed() * if self.failure.is_some() { 5 } else { 0 });
        }
    }

    fn try_writing(&mut self) {
        let written = panics::catch(|| self.write()).unwrap_or_else(|it| Err(io::Error::other(it)));
        let failure = written.err().map(Arc::new);
        self.tell();
        if failure.as_ref().map(Arc::to_string) != self.failure.as_ref().map(Arc::to_string) {
            self.failure.clone_from(&failure);
            (self.watcher)(News::Failure(failure));
        }
    }

    fn outcome(&self) -> Result<(), Unsaved> {
        let failing = self.failure.clone().map(Unsaved::Failing);
        failing.or(self.barred.then_some(Unsaved::Barred)).map_or(Ok(()), Err)
    }

    fn guard(&mut self, job: impl FnOnce(&mut Self)) {
        if let Err(panic) = panics::catch(|| job(self)) {
            self.folder.report(Problem::Panic(panic.0));
        }
    }

    fn tell(&mut self) {
        self.folder.take_problems().into_iter().map(News::Problem).for_each(&self.watcher);
    }

    fn queue(&mut self, change: Change) {
        let (file, bytes) = match change {
            Change::Result(result) => return self.results.push(*result),
            Change::Pars(pars) => return self.pars.get_or_insert_default().extend(pars),
            Change::Settings(settings) => {
                (format::SETTINGS.into(), Some(format::encode(&settings)))
            }
            Change::Place(place) => (format::PLACE.into(), Some(format::encode_place(&place))),
            Change::Slot(address, slot) => {
                let file = format::slot_file(&address);
                let played = slot.as_ref().is_some_and(|slot| slot.holds_progress());
                self.barred |= played && !self.folder.may_write(&file);
                (file, slot.map(|slot| format::encode_slot(&address.key, &slot)))
            }
        };
        self.files.insert(file, bytes);
    }

    fn edit(&mut self, edit: Edit) -> io::Result<Edited> {
        self.write()?;
        self.ledger.mend(&mut self.folder);
        let outcome = edit::apply(&mut self.folder, edit, self.ledger.summary().clone());
        // Even after a failure, so that the next summary covers the history as it now is.
        let loaded = load::load(&mut self.folder, Shelf::Now);
        self.ledger = Ledger::new(&self.folder, &loaded);
        Ok(Edited { saved: loaded.saved, added: outcome? })
    }

    /// Makes up for what others have done to the folder.
    fn watch(&mut self) -> io::Result<()> {
        // Before the lock, which another instance may have by now: this overwrites nothing.
        let files = self.folder.restore();
        let restored = files.and_then(|any| self.ledger.restore(&self.folder).map(|it| any || it));
        self.folder.keep_claim();
        if restored? {
            self.folder.report(Problem::Restored);
        }
        self.ledger.check(&mut self.folder);
        Ok(())
    }

    /// History, then games, then the summary. After a crash in between, the next launch finds the
    /// result past the summary's end, counts it once and drops its game.
    fn write(&mut self) -> io::Result<()> {
        self.watch()?;
        self.barred |= !self.results.is_empty() && !self.folder.may_write(format::HISTORY);
        let mut outcome = self.ledger.append(&self.folder, &mut self.results);
        // A game's file stays until its result, or its new file, is safe.
        for removing in [false, true] {
            let waits = removing && outcome.is_err();
            self.files.retain(|file, bytes| {
                let mut write = || self.folder.write(file, bytes.as_deref());
                waits
                    || bytes.is_none() != removing
                    || write().map_err(|error| outcome = Err(error)).is_err()
            });
        }
        outcome?;
        if let Some(pars) = &self.pars {
            self.ledger.add_pars(&mut self.folder, pars)?;
            self.pars = None;
        }
        self.ledger.write_summary(&mut self.folder)
    }
}
