//! The data folder: versioned JSON, written atomically on a thread of its own.
//!
//! docs/save-format.md describes the files and what happens when one cannot be used.

mod archive;
pub mod backup;
mod draft;
mod edit;
mod folder;
mod format;
mod history;
mod ledger;
mod library;
mod load;
mod lock;
mod merge;
mod omissions;
pub mod solves;
mod writer;

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::sync::mpsc;
use std::thread::JoinHandle;

pub use archive::Archive;
pub use draft::write_atomically;
pub use edit::{Added, Edit, Edited};
use folder::Folder;
pub use format::{Colouring, Language, Place, Settings, ThemeChoice};
pub use library::Library;
pub use omissions::Omissions;
use writer::{Job, Writer};

use crate::play::{GameId, Slot};
use crate::progress::{GameResult, Key, Summary};

/// Everything that a launch needs.
#[derive(Default)]
pub struct Saved {
    pub settings: Settings,
    pub place: Option<Place>,
    pub summary: Summary,
    pub slots: BTreeMap<Key, Slot>,
}

/// Something about the saved files that the player must be told.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("{file} was damaged and is kept as {kept}")]
    SetAside { file: String, kept: String },
    #[error("{file} is damaged; what could be read is used")]
    Damaged { file: String },
    #[error("{file} is from a newer version of Huarong and is left untouched")]
    Newer { file: String },
    #[error("{file} cannot be read: {cause}")]
    Unreadable { file: String, cause: String },
    #[error("some past games are missing from the history; the records are kept")]
    HistoryShort,
    #[error("another Huarong is using the data folder")]
    InUse,
    #[error("saved files were deleted, and have been written again")]
    Restored,
    #[error("a change was not saved, through a fault of Huarong's own ({0})")]
    Panic(String),
}

/// Why some progress is not on disk.
#[derive(Clone, Debug)]
pub enum Unsaved {
    /// Writing fails for this cause, and is still being tried.
    Failing(String),
    /// Its file belongs to another instance or a newer version, or cannot be read.
    Barred,
}

/// A change to be saved.
pub enum Change {
    Settings(Settings),
    Place(Place),
    /// The slot, its clock stopped, or `None` once its game has ended.
    Slot(Key, Option<Box<Slot>>),
    Result(Box<GameResult>),
    /// Pars for results that are already in the history.
    Pars(HashMap<GameId, u32>),
}

/// What the writer finds after the launch.
pub enum News {
    /// Why saving fails, or `None` when it works again.
    Failure(Option<String>),
    Problem(Problem),
}

/// Called on the writer's thread.
pub type Watcher = Box<dyn Fn(News) + Send>;

/// The writing end of a data folder. Dropping it finishes every write.
pub struct Store {
    archive: Archive,
    writer: Option<JoinHandle<()>>,
}

impl Store {
    /// Takes the folder at `path`, or only reads it if another instance has it.
    pub fn open(path: &Path, watcher: Watcher) -> (Self, Saved, Vec<Problem>) {
        let mut folder = Folder::claim(path);
        let loaded = load::load(&mut folder);
        let problems = folder.take_problems();
        let (jobs, inbox) = mpsc::channel();
        let writer = Writer::new(folder, &loaded, watcher);
        let writer = Some(std::thread::spawn(move || writer.run(&inbox)));
        (
            Self { archive: Archive { history: path.join(history::FILE), jobs }, writer },
            loaded.saved,
            problems,
        )
    }

    /// Queues `changes`, to be written together, and returns at once.
    pub fn save(&self, changes: Vec<Change>) {
        // The writer outlives this sender, so sending cannot fail.
        self.archive.jobs.send(Job::Save(changes)).ok();
    }

    pub fn archive(&self) -> Archive {
        self.archive.clone()
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.archive.jobs.send(Job::Stop).ok();
        if let Some(writer) = self.writer.take() {
            writer.join().ok();
        }
    }
}
