//! The files of a data folder, and the rule that none is overwritten unless it was understood.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::Problem;
use super::format::Fault;

/// No file that is read whole comes near this: a game of a million slides takes 5 MB.
const MAX_FILE: u64 = 64 << 20;

pub struct Folder {
    path: PathBuf,
    writable: bool,
    /// Files that must stay as they are.
    spared: BTreeSet<String>,
    problems: Vec<Problem>,
    _lock: Option<File>,
}

impl Folder {
    /// The folder for reading only.
    pub fn visit(path: &Path) -> Self {
        let (spared, problems) = Default::default();
        Self { path: path.to_owned(), writable: false, spared, problems, _lock: None }
    }

    /// The folder for writing, unless another instance has it.
    pub fn claim(path: &Path) -> Self {
        let lock = fs::create_dir_all(path)
            .and_then(|()| File::options().create(true).append(true).open(path.join("lock")))
            .ok();
        // Any other error means no locks here (Android, which runs one instance anyway) or an
        // unwritable folder, which the first save reports.
        if let Some(Err(TryLockError::WouldBlock)) = lock.as_ref().map(File::try_lock) {
            return Self { problems: vec![Problem::InUse], ..Self::visit(path) };
        }
        Self { writable: true, _lock: lock, ..Self::visit(path) }
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.path.join(file)
    }

    pub fn may_write(&self, file: &str) -> bool {
        self.writable && !self.spared.contains(file)
    }

    pub fn report(&mut self, problem: Problem) {
        if !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }

    pub fn take_problems(&mut self) -> Vec<Problem> {
        std::mem::take(&mut self.problems)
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
                self.spare(
                    file,
                    Problem::Unreadable { file: file.into(), cause: error.to_string() },
                );
            }
        }
        None
    }

    /// The JSON files in the subfolder `name`.
    pub fn list(&self, name: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(name)).into_iter().flatten().flatten();
        let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
        let ours = names.filter(|file| file.ends_with(".json") && !file.starts_with('.'));
        ours.map(|file| format!("{name}/{file}")).collect()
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
        match decode(&bytes) {
            Ok(value) => return Some(value),
            Err(Fault::Newer) => self.spare(file, Problem::Newer { file: file.into() }),
            Err(Fault::Damaged) => self.set_aside(file, |from, to| fs::rename(from, to)),
        }
        None
    }

    /// Has `keep` put `file` under an unused name in `damaged/`. If it cannot, the file is spared.
    pub fn set_aside(&mut self, file: &str, keep: impl FnOnce(&Path, &Path) -> io::Result<()>) {
        let name = file.rsplit('/').next().unwrap_or(file);
        let mut names = (1_u32..).map(|count| format!("damaged/{name}.{count}"));
        let kept = names.find(|kept| !self.path(kept).exists()).unwrap_or_default();
        let moved = self.may_write(file)
            && fs::create_dir_all(self.path("damaged")).is_ok()
            && keep(&self.path(file), &self.path(&kept)).is_ok();
        if moved {
            self.report(Problem::SetAside { file: file.into(), kept });
        } else {
            self.spare(file, Problem::Damaged { file: file.into() });
        }
    }

    /// Replaces `file` with `bytes`, or removes it given `None`. A spared file is passed over.
    pub fn write(&self, file: &str, bytes: Option<&[u8]>) -> io::Result<()> {
        if !self.may_write(file) {
            return Ok(());
        }
        let path = self.path(file);
        let Some(bytes) = bytes else {
            return fs::remove_file(path).or_else(|e| if is_absent(&e) { Ok(()) } else { Err(e) });
        };
        write_atomically(&path, bytes)
    }
}

/// Leaves `path` either as it was or holding all of `bytes`, whatever happens.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut draft = AtomicWriteFile::open(path)?;
    draft.write_all(bytes)?;
    draft.commit()
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}
