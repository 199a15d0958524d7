//! The data folder: versioned JSON, written atomically on a thread of its own.
//!
//! docs/save-format.md describes the files and what happens when one cannot be used.

mod archive;
pub mod backup;
mod draft;
mod edit;
mod folder;
pub mod format;
mod history;
mod ledger;
mod library;
mod load;
mod lock;
mod merge;
mod news;
mod omissions;
pub mod solves;
mod writer;

use std::path::Path;
use std::sync::mpsc;
use std::thread::JoinHandle;

pub use archive::Archive;
#[cfg(all(target_os = "linux", feature = "desktop"))]
pub use draft::write_atomically;
pub use edit::{Edit, EditRefusal, Edited};
use folder::Folder;
pub use format::Place;
pub use library::{ImportError, Library};
pub use load::Saved;
pub use merge::Added;
pub use news::{News, Problem, Unsaved, Watcher};
pub use omissions::Omissions;
pub use writer::{Change, Receipt};
use writer::{Job, Writer};

use crate::play::Games;

/// The writing end of a data folder. Dropping it finishes every write.
pub struct Store {
    archive: Archive,
    writer: Option<JoinHandle<()>>,
}

impl Store {
    /// Takes the folder at `path`, or only reads it if another instance has it.
    pub fn open(games: Games, path: &Path, watcher: Watcher) -> (Self, Saved, Vec<Problem>) {
        let mut folder = Folder::claim(games, path);
        let loaded = load::load(&mut folder, load::Shelf::Later);
        let problems = folder.take_problems();
        let (jobs, inbox) = mpsc::channel();
        let writer = Writer::new(folder, &loaded, watcher);
        let writer = Some(std::thread::spawn(move || writer.run(&inbox)));
        let archive = Archive { games, history: path.join(format::HISTORY), jobs };
        (Self { archive, writer }, loaded.saved, problems)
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
