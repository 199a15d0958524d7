//! The files of a data folder, and the rule that none is overwritten unless it was understood.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::draft::{self, write_atomically};
use super::format::{self, Fault};
use super::lock::{InUse, Lock};
use super::{Library, Problem};
use crate::play::{Address, Games, Slot};

/// No file that is read whole comes near this: a game of a million slides takes 5 MB.
const MAX_FILE: u64 = 64 << 20;

pub struct Folder {
    pub games: Games,
    path: PathBuf,
    writable: bool,
    /// Files that must stay as they are.
    spared: BTreeSet<String>,
    problems: Vec<Problem>,
    /// What each file holds, in case it is deleted under us.
    contents: BTreeMap<String, Vec<u8>>,
    lock: Option<Lock>,
}

impl Folder {
    /// The folder for reading only.
    pub fn visit(games: Games, path: &Path) -> Self {
        let (spared, problems, contents, lock) = Default::default();
        Self { games, path: path.to_owned(), writable: false, spared, problems, contents, lock }
    }

    /// The folder for writing, unless another instance has it.
    pub fn claim(games: Games, path: &Path) -> Self {
        let mut folder = Self { writable: true, ..Self::visit(games, path) };
        folder.keep_claim();
        folder
    }

    /// Takes the lock if it is not held, or no longer. If another instance was quicker, this one
    /// writes no more.
    pub fn keep_claim(&mut self) {
        if self.writable && self.lock.as_ref().is_none_or(|lock| lock.is_lost(&self.path)) {
            self.lock = Lock::take(&self.path).unwrap_or_else(|InUse| {
                self.writable = false;
                self.problems.push(Problem::InUse);
                None
            });
        }
    }

    /// Whether other instances are being kept out.
    pub fn is_locked(&self) -> bool {
        self.lock.as_ref().is_some_and(|lock| lock.excludes)
    }

    /// Writes again the files that someone has deleted, and says whether there were any.
    pub fn restore(&mut self) -> io::Result<bool> {
        let is_gone = |file: &str| fs::metadata(self.path(file)).is_err_and(|it| is_absent(&it));
        let mut restored = false;
        for (file, bytes) in &self.contents {
            if self.may_write(file) && is_gone(file) {
                write_atomically(&self.path(file), bytes)?;
                restored = true;
            }
        }
        Ok(restored)
    }

    /// Removes the drafts that kills have left.
    pub fn sweep(&self) {
        if self.writable {
            use format::{DELETED, HISTORY, PLACE, SETTINGS, SUMMARY};
            let top = [SETTINGS, PLACE, SUMMARY, DELETED, HISTORY];
            draft::sweep(&self.path, Duration::ZERO, |name| top.contains(&name));
            draft::sweep(&self.path(format::GAMES), Duration::ZERO, |name| name.ends_with(".json"));
            Library::in_folder(&self.path).sweep();
        }
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.path.join(file)
    }

    pub fn may_write(&self, file: &str) -> bool {
        self.writable && !self.spared.contains(file)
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

    /// What `result` holds. A missing file is `None`; an unreadable one is spared as well.
    pub fn readable<T>(&mut self, file: &str, result: io::Result<T>) -> Option<T> {
        match result {
            Ok(value) => return Some(value),
            Err(error) if is_absent(&error) => {}
            Err(error) => {
                self.spare(file, Problem::Unreadable { file: file.into(), cause: error.into() });
            }
        }
        None
    }

    /// The files that may hold unfinished games.
    pub fn slot_files(&mut self) -> BTreeSet<String> {
        let entries = fs::read_dir(self.path(format::GAMES));
        let entries = self.readable(format::GAMES, entries).into_iter().flatten().flatten();
        let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
        let names = names.filter(|name| name.ends_with(".json") && !name.starts_with('.'));
        names.map(|name| format!("{}/{name}", format::GAMES)).collect()
    }

    /// The game in `file`, at the address that names the file. From before the shelf, that is its
    /// key alone.
    pub fn slot(&mut self, file: &str) -> Option<(Address, Slot)> {
        let found = self.read_with_games(file, format::decode_slot).and_then(|(key, slot)| {
            let addresses = [Address::of(&key, &slot.game), key.into()];
            Some((addresses.into_iter().find(|it| format::slot_file(it) == file)?, slot))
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

    /// Reads and decodes `file`. One that cannot be used is set aside or spared.
    pub fn read<T>(
        &mut self,
        file: &str,
        decode: impl FnOnce(&[u8]) -> Result<T, Fault>,
    ) -> Option<T> {
        let mut bytes = Vec::new();
        let read =
            File::open(self.path(file)).and_then(|it| it.take(MAX_FILE).read_to_end(&mut bytes));
        self.readable(file, read)?;
        let decoded = decode(&bytes);
        self.remember(file, decoded.is_ok().then_some(bytes));
        match decoded {
            Ok(value) => return Some(value),
            Err(Fault::Newer) => self.spare(file, Problem::Newer { file: file.into() }),
            Err(Fault::Damaged) => {
                if !self.set_aside(file, |from, to| fs::rename(from, to)) {
                    self.spared.insert(file.to_owned());
                }
            }
        }
        None
    }

    /// As [`Self::read`], for a file that has keys in it.
    pub fn read_with_games<T>(
        &mut self,
        file: &str,
        decode: fn(Games, &[u8]) -> Result<T, Fault>,
    ) -> Option<T> {
        let games = self.games;
        self.read(file, |bytes| decode(games, bytes))
    }

    /// Has `keep` put `file` under an unused name in `damaged/`, and says whether it could.
    pub fn set_aside(
        &mut self,
        file: &str,
        keep: impl FnOnce(&Path, &Path) -> io::Result<()>,
    ) -> bool {
        let name = file.rsplit('/').next().unwrap_or(file);
        let mut names = (1_u32..).map(|count| format!("damaged/{name}.{count}"));
        let kept = names.find(|kept| !self.path(kept).exists()).unwrap_or_default();
        let moved = self.may_write(file)
            && fs::create_dir_all(self.path("damaged")).is_ok()
            && keep(&self.path(file), &self.path(&kept)).is_ok();
        self.report(match moved {
            true => Problem::SetAside { file: file.into(), kept },
            false => Problem::Damaged { file: file.into() },
        });
        moved
    }

    /// Replaces `file` with `bytes`, or removes it given `None`. A spared file is passed over.
    pub fn write(&mut self, file: &str, bytes: Option<&[u8]>) -> io::Result<()> {
        if !self.may_write(file) {
            return Ok(());
        }
        let path = self.path(file);
        match bytes {
            Some(bytes) => write_atomically(&path, bytes),
            None => fs::remove_file(path).or_else(|e| if is_absent(&e) { Ok(()) } else { Err(e) }),
        }?;
        self.remember(file, bytes.map(<[u8]>::to_vec));
        Ok(())
    }

    fn remember(&mut self, file: &str, bytes: Option<Vec<u8>>) {
        // Deleting the summary is the way to have it rebuilt.
        match bytes.filter(|_| self.writable && file != format::SUMMARY) {
            Some(bytes) => self.contents.insert(file.to_owned(), bytes),
            None => self.contents.remove(file),
        };
    }
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}
