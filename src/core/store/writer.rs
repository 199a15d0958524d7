//! Everything that writes to the data folder. A write that fails stays queued, and is tried again until it works.

use std::collections::{BTreeMap, HashMap};
use std::io;
use std::sync::Arc;

use super::disk::Disk;
use super::folder::Folder;
use super::history::{Ledger, Records};
use super::jobs::{Change, Job};
use super::journal::Journal;
use super::load::{self, Loaded, Shelf};
use super::{Edit, EditRefusal, Edited, News, Problem, Saved, Unsaved, Watcher, edit, format};
use crate::panics;
use crate::play::{Address, GameId, Games, Slot};
use crate::progress::{GameResult, PastGame};

/// When the writer wants to work again, if no job comes first.
pub enum Wish {
    Now,
    /// Another instance has the folder, and may close at any moment.
    TakeOver,
    /// Nothing is to be written, but someone may delete the files, which must then be restored.
    Watch,
    Retry,
    Rest,
    Stop,
}

pub struct Writer {
    folder: Folder,
    ledger: Ledger,
    journal: Journal,
    /// The newest content of each file and each slot that is waiting to be written. `None` removes a slot.
    files: BTreeMap<&'static str, Vec<u8>>,
    slots: BTreeMap<Address, Option<Box<Slot>>>,
    results: Vec<GameResult>,
    pars: Option<HashMap<GameId, u32>>,
    watcher: Watcher,
    failure: Option<Arc<io::Error>>,
    /// Some progress could not be saved, because its file must not be written.
    barred: bool,
    /// The writer has run at least once since it took the folder.
    begun: bool,
    stopped: bool,
}

impl Writer {
    /// Claims the folder on `disk` and reads it. If another instance has the folder, only the settings are read.
    pub fn open(
        games: Games,
        disk: Arc<dyn Disk>,
        watcher: Watcher,
    ) -> (Self, Saved, Vec<Problem>) {
        let folder = Folder::claim(games, disk);
        let ledger = Ledger::new(&folder, Records::default());
        let (journal, files, slots, results, pars, failure, barred, begun, stopped) =
            Default::default();
        let mut writer = Self {
            folder,
            ledger,
            journal,
            files,
            slots,
            results,
            pars,
            watcher,
            failure,
            barred,
            begun,
            stopped,
        };
        let saved = if writer.folder.is_writable() {
            writer.load(Shelf::Later)
        } else {
            let settings = writer
                .folder
                .read_with_games(format::SETTINGS, format::decode_settings)
                .unwrap_or_default();
            writer.folder.take_problems();
            Saved { settings, in_use: true, ..Saved::default() }
        };
        let problems = writer.folder.take_problems();
        (writer, saved, problems)
    }

    pub fn wish(&self) -> Wish {
        match &self.folder {
            _ if self.stopped => Wish::Stop,
            folder if !folder.is_writable() => Wish::TakeOver,
            _ if !self.begun && !self.ledger.is_settled() => Wish::Now,
            _ if self.failure.is_some() => Wish::Retry,
            folder if folder.is_locked() || !self.begun => Wish::Watch,
            _ => Wish::Rest,
        }
    }

    /// Does `jobs`, and then writes whatever is waiting.
    pub fn work(&mut self, jobs: impl IntoIterator<Item = Job>) {
        if self.folder.is_writable() && !std::mem::replace(&mut self.begun, true) {
            self.folder.sweep();
        }
        let mut waiting = Vec::new();
        for job in jobs {
            match job {
                Job::Save(changes) => {
                    changes.into_iter().for_each(|change| self.guard(|it| it.queue(change)));
                }
                Job::Flush(done) => waiting.push(done),
                Job::Edit(edit, reply) => {
                    let edited = panics::catch(|| self.edit(edit));
                    self.tell();
                    reply.send(edited.unwrap_or_else(|panic| Err(io::Error::other(panic)))).ok();
                }
                Job::Reload(reply) => self.guard(|writer| {
                    let saved = writer.load(Shelf::Now);
                    writer.tell();
                    reply.send(saved).ok();
                }),
                Job::Read(files, reply) => self.guard(|writer| {
                    let found = files.iter().filter_map(|file| writer.folder.slot(file)).collect();
                    writer.tell();
                    reply.send(found).ok();
                }),
                Job::Mend => self.guard(|writer| {
                    if writer.watch().is_ok() && writer.folder.may_write(format::HISTORY) {
                        writer.ledger.mend(&mut writer.folder).ok();
                    }
                }),
                Job::Stop => self.stopped = true,
            }
        }
        let is_idle = self.files.is_empty()
            && self.slots.is_empty()
            && self.results.is_empty()
            && self.pars.is_none();
        if !self.folder.is_writable() && !self.stopped {
            self.guard(Self::take_over);
        }
        // If the folder is deleted as the app closes and nothing is left to write, the folder stays deleted.
        if self.folder.is_writable() && !(self.stopped && is_idle) {
            self.try_writing();
        }
        waiting.into_iter().for_each(|done| _ = done.send(self.outcome()));
    }

    /// Reads the folder afresh, and queues a write for each slot whose file is out of date.
    fn load(&mut self, shelf: Shelf) -> Saved {
        let Loaded { saved, outdated, records } = load::load(&mut self.folder, shelf);
        (self.ledger, self.journal) = (Ledger::new(&self.folder, records), Journal::default());
        for address in outdated {
            let slot = saved.slots.get(&address).cloned().map(Box::new);
            self.queue(Change::Slot(address, slot));
        }
        saved
    }

    /// Takes the folder over if it has become free. Queued files and slots are dropped, since only
    /// results are sure to be new.
    fn take_over(&mut self) {
        let folder = Folder::claim(self.folder.games, self.folder.disk.clone());
        if folder.is_writable() {
            (self.folder, self.files, self.slots) = (folder, BTreeMap::new(), BTreeMap::new());
            (self.barred, self.begun) = (false, false);
            let mut saved = self.load(Shelf::Now);
            self.results.iter().for_each(|result| _ = saved.summary.add(&PastGame::of(result)));
            (self.watcher)(News::Freed(Box::new(saved)));
        }
    }

    fn try_writing(&mut self) {
        let written =
            panics::catch(|| self.write()).unwrap_or_else(|panic| Err(io::Error::other(panic)));
        let failure = written.err().map(Arc::new);
        self.tell();
        if failure.as_ref().map(Arc::to_string) != self.failure.as_ref().map(Arc::to_string) {
            self.failure.clone_from(&failure);
            (self.watcher)(News::Failure(failure));
        }
    }

    fn outcome(&self) -> Result<(), Unsaved> {
        let failing = self.failure.clone().map(Unsaved::Failing);
        let is_barred = self.barred || !self.results.is_empty();
        failing.or(is_barred.then_some(Unsaved::Barred)).map_or(Ok(()), Err)
    }

    fn guard(&mut self, job: impl FnOnce(&mut Self)) {
        if let Err(panic) = panics::catch(|| job(self)) {
            self.folder.report(Problem::Panic(panic.0));
        }
    }

    fn tell(&mut self) {
        let found = self.ledger.found.take().map(|summary| News::Records(Box::new(summary)));
        self.folder
            .take_problems()
            .into_iter()
            .map(News::Problem)
            .chain(found)
            .for_each(&self.watcher);
    }

    fn queue(&mut self, change: Change) {
        match change {
            Change::Result(result) => self.results.push(*result),
            Change::Pars(pars) => self.pars.get_or_insert_default().extend(pars),
            Change::Settings(settings) => {
                _ = self.files.insert(format::SETTINGS, format::encode(&settings))
            }
            Change::Drafts(drafts) => {
                _ = self.files.insert(format::DRAFTS, format::encode(&drafts))
            }
            Change::Place(place) => {
                _ = self.files.insert(format::PLACE, format::encode_place(&place))
            }
            Change::Slot(address, slot) => {
                let played = slot.as_ref().is_some_and(|slot| slot.holds_progress());
                self.barred |= played && !self.folder.may_write(&format::slot_file(&address));
                self.slots.insert(address, slot);
            }
        }
    }

    /// Makes `edit`, and reads the folder again. Even an edit that fails may have changed the folder.
    fn edit(&mut self, mut edit: Edit) -> io::Result<Edited> {
        self.write()?;
        if !self.folder.is_writable() {
            return Err(io::Error::other(EditRefusal::Barred));
        }
        let outcome = edit::apply(&mut self.folder, &mut self.ledger, &mut edit);
        Ok(Edited { saved: self.load(Shelf::Now), edit, outcome })
    }

    /// Repairs what other programs have done to the folder.
    fn watch(&mut self) -> io::Result<()> {
        // Restoring overwrites nothing, so it is safe before the lock is checked, although another instance
        // may have that by now.
        let files = self.folder.restore();
        let restored = files.and_then(|any| self.ledger.restore(&self.folder).map(|it| any || it));
        self.folder.keep_claim();
        if restored? {
            self.folder.report(Problem::Restored);
        }
        self.ledger.check(&mut self.folder, !self.results.is_empty() || self.pars.is_some());
        Ok(())
    }

    /// Writes the history, then the games, then the summary. After a crash in between, the next launch finds the result
    /// past the summary's end, counts it once and drops its game.
    fn write(&mut self) -> io::Result<()> {
        self.watch()?;
        if !self.folder.is_writable() {
            return Ok(());
        }
        self.barred |= !self.results.is_empty() && !self.folder.may_write(format::HISTORY);
        let mut outcome = self.ledger.append(&self.folder, &mut self.results);
        // A game's file is removed only once the game's result, or its new file, is safely written.
        let ending: Vec<_> =
            self.results.iter().map(|result| Address::of(&result.mode, &result.game)).collect();
        for removing in [false, true] {
            let waits = removing && outcome.is_err();
            self.slots.retain(|address, slot| {
                let mut save = || self.journal.save(&mut self.folder, address, slot.as_deref());
                waits
                    || slot.is_none() != removing
                    || ending.contains(address)
                    || save().map_err(|error| outcome = Err(error)).is_err()
            });
        }
        self.files.retain(|file, bytes| {
            self.folder.write(file, Some(bytes)).map_err(|error| outcome = Err(error)).is_err()
        });
        outcome?;
        if let Some(pars) = &self.pars {
            self.ledger.add_pars(&mut self.folder, pars)?;
            self.pars = None;
        }
        self.ledger.write_summary(&mut self.folder)
    }
}
