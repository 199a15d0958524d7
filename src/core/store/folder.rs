//! The files of a data folder. A file is never overwritten unless it was understood.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::Arc;

use super::disk::{Disk, InUse, Listed, Lock};
use super::format::{self, DAMAGED, Fault};
use super::{Library, Problem};
use crate::play::{Address, Games, Slot};

/// No file that is read whole comes near this size. The largest is the list of deleted results, at 35 MB for a million.
const MAX_FILE: u64 = 256 << 20;

pub struct Folder {
    pub games: Games,
    pub disk: Arc<dyn Disk>,
    writable: bool,
    /// Files and folders that must stay as they are.
    spared: BTreeSet<String>,
    problems: Vec<Problem>,
    /// A copy of each file, from which to restore it if someone deletes it while the app runs.
    contents: BTreeMap<String, Vec<u8>>,
    lock: Option<Box<dyn Lock>>,
}

impl Folder {
    /// Opens the folder for reading only.
    pub fn visit(games: Games, disk: Arc<dyn Disk>) -> Self {
        let (spared, problems, contents, lock) = Default::default();
        Self { games, disk, writable: false, spared, problems, contents, lock }
    }

    /// Opens the folder for writing, or for reading only if another instance has it.
    pub fn claim(games: Games, disk: Arc<dyn Disk>) -> Self {
        let mut folder = Self { writable: true, ..Self::visit(games, disk) };
        folder.keep_claim();
        folder
    }

    /// Takes the lock, unless we hold it already. If another instance has taken it first, we stop writing.
    pub fn keep_claim(&mut self) {
        if self.writable && self.lock.as_ref().is_none_or(|lock| lock.is_lost()) {
            self.lock = self.disk.lock().unwrap_or_else(|InUse| {
                self.writable = false;
                self.problems.push(Problem::InUse);
                None
            });
        }
    }

    pub fn is_writable(&self) -> bool {
        self.writable
    }

    /// Whether other instances are being kept out.
    pub fn is_locked(&self) -> bool {
        self.lock.is_some()
    }

    /// Restores the files that someone has deleted, and returns whether there were any.
    pub fn restore(&mut self) -> io::Result<bool> {
        let mut restored = false;
        for (file, bytes) in &self.contents {
            if self.may_write(file) && matches!(self.disk.find(file), Ok(None)) {
                self.disk.write(file, bytes)?;
                restored = true;
            }
        }
        Ok(restored)
    }

    /// Removes the temporary files that killed runs have left. What cannot be removed now is tried
    /// again at the next launch.
    pub fn sweep(&self) {
        use format::{DELETED, DRAFTS, HISTORY, PLACE, SETTINGS, SUMMARY, TALLY};
        if self.writable {
            let top = [SETTINGS, DRAFTS, PLACE, SUMMARY, DELETED, HISTORY, TALLY];
            let is_draft = |file: &Listed| file.draft_of().is_some_and(|of| of.contains(".json"));
            self.disk.clear("", |file| file.draft_of().is_some_and(|of| top.contains(&of))).ok();
            self.disk.clear(format::GAMES, is_draft).ok();
            self.disk.clear(DAMAGED, is_draft).ok();
            self.disk.clear(format::SCRATCH, |file| file.name.contains(".part")).ok();
            Library::new(self.disk.clone()).sweep().ok();
        }
    }

    pub fn may_write(&self, file: &str) -> bool {
        let is_spared = |name| self.spared.contains(name);
        self.writable
            && !is_spared(file)
            && !file.split_once('/').is_some_and(|(folder, _)| is_spared(folder))
    }

    pub fn report(&mut self, problem: Problem) {
        if self.problems.iter().all(|known| known.to_string() != problem.to_string()) {
            self.problems.push(problem);
        }
    }

    pub fn take_problems(&mut self) -> Vec<Problem> {
        std::mem::take(&mut self.problems)
    }

    /// The files that could not be used, and are left as they are.
    pub fn spared(&self) -> impl Iterator<Item = String> {
        self.spared.iter().cloned()
    }

    /// Reports `problem` and never writes `file` again.
    pub fn spare(&mut self, file: &str, problem: Problem) {
        self.spared.insert(file.to_owned());
        self.report(problem);
    }

    /// Unwraps the result of reading `file`. On an error, reports it and never writes that file again.
    pub fn readable<T>(&mut self, file: &str, result: io::Result<T>) -> Option<T> {
        let unreadable =
            |error: io::Error| Problem::Unreadable { file: file.into(), cause: error.into() };
        result.map_err(|error| self.spare(file, unreadable(error))).ok()
    }

    /// The files that may hold unfinished games.
    pub fn slot_files(&mut self) -> BTreeSet<String> {
        let listed = self.readable(format::GAMES, self.disk.list(format::GAMES));
        let names = listed.into_iter().flatten().map(|file| file.name);
        let names = names.filter(|name| name.ends_with(".json") && !name.starts_with('.'));
        names.map(|name| format!("{}/{name}", format::GAMES)).collect()
    }

    /// The game in `file`, with the address that the file is named after. In older saves that
    /// address is the mode alone.
    pub fn slot(&mut self, file: &str) -> Option<(Address, Slot)> {
        let found = self.read_with_games(file, format::decode_slot).and_then(|(mode, slot)| {
            let addresses = [Address::of(&mode, &slot.game), mode.into()];
            Some((addresses.into_iter().find(|at| format::slot_file(at) == file)?, slot))
        });
        // A stray copy, such as a sync tool's, must not stand in for the game itself.
        if found.is_none() {
            self.remember(file, None);
        }
        found
    }

    /// Every unfinished game.
    pub fn slots(&mut self) -> Vec<(Address, Slot)> {
        self.slot_files().iter().filter_map(|file| self.slot(file)).collect()
    }

    /// Reads and decodes `file`. A damaged file is set aside. A newer or unreadable file is never written again.
    pub fn read<T>(
        &mut self,
        file: &str,
        decode: impl FnOnce(&[u8]) -> Result<T, Fault>,
    ) -> Option<T> {
        let read =
            self.disk.find(file).and_then(|found| found.map(|it| it.up_to(MAX_FILE)).transpose());
        let bytes = self.readable(file, read)??;
        let decoded = decode(&bytes);
        self.remember(file, decoded.is_ok().then_some(bytes));
        match decoded {
            Ok(value) => return Some(value),
            Err(Fault::Newer) => self.spare(file, Problem::Newer { file: file.into() }),
            Err(Fault::Damaged) => {
                if self.copy_aside(file).and_then(|()| self.disk.remove(file)).is_err() {
                    self.spared.insert(file.to_owned());
                }
            }
        }
        None
    }

    /// As [`Self::read`], for a file that has modes in it.
    pub fn read_with_games<T>(
        &mut self,
        file: &str,
        decode: fn(Games, &[u8]) -> Result<T, Fault>,
    ) -> Option<T> {
        let games = self.games;
        self.read(file, |bytes| decode(games, bytes))
    }

    /// Copies the damaged `file` to an unused name in `damaged/`. Reports the damage, whether or not the copy succeeds.
    pub fn copy_aside(&mut self, file: &str) -> io::Result<()> {
        let name = file.rsplit('/').next().unwrap_or(file);
        let copy = || {
            self.may_write(file).then_some(()).ok_or(io::ErrorKind::PermissionDenied)?;
            let taken: Vec<_> =
                self.disk.list(DAMAGED)?.into_iter().map(|file| file.name).collect();
            let free =
                (1_u32..).map(|count| format!("{name}.{count}")).find(|name| !taken.contains(name));
            let kept = format!("{DAMAGED}/{}", free.unwrap_or_default());
            self.disk.copy(file, &kept).map(|()| kept)
        };
        let copied = copy();
        self.report(match &copied {
            Ok(kept) => Problem::SetAside { file: file.into(), kept: kept.clone() },
            Err(_) => Problem::Damaged { file: file.into() },
        });
        copied.map(drop)
    }

    /// Replaces `file` with `bytes`, or removes it given `None`. Does nothing to a spared file.
    pub fn write(&mut self, file: &str, bytes: Option<&[u8]>) -> io::Result<()> {
        if self.may_write(file) {
            bytes.map_or_else(|| self.disk.remove(file), |bytes| self.disk.write(file, bytes))?;
            self.remember(file, bytes.map(<[u8]>::to_vec));
        }
        Ok(())
    }

    /// Adds `bytes` to a file that has been written before.
    pub fn append(&mut self, file: &str, bytes: &[u8]) -> io::Result<()> {
        if self.may_write(file) {
            self.disk.append(file, bytes)?;
            self.contents.entry(file.to_owned()).and_modify(|known| known.extend(bytes));
        }
        Ok(())
    }

    fn remember(&mut self, file: &str, bytes: Option<Vec<u8>>) {
        // The summary is never restored, because deleting it is the way to have it rebuilt.
        match bytes.filter(|_| self.writable && file != format::SUMMARY) {
            Some(bytes) => self.contents.insert(file.to_owned(), bytes),
            None => self.contents.remove(file),
        };
    }
}
