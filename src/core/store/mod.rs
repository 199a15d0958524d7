//! The data folder: versioned JSON on a [`Disk`], written atomically on a thread of its own.
//!
//! docs/reference/save-format.md describes the files and what happens when one cannot be used.

mod archive;
pub mod backup;
pub mod disk;
mod edit;
mod folder;
pub mod format;
mod history;
mod jobs;
mod journal;
mod label;
mod library;
mod load;
mod merge;
mod news;
mod omissions;
mod saved;
pub mod solves;
mod thread;
mod writer;

use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;

pub use archive::Archive;
pub use disk::{Directory, Disk};
pub use edit::{Edit, Edited};
pub use format::Place;
#[cfg(feature = "packing")]
pub use history::packing;
use jobs::Job;
pub use jobs::{Change, Receipt};
pub use label::Label;
pub use library::{ImportError, LABELS, Library};
pub use merge::{Added, Counts, Import};
pub use news::{EditRefusal, News, Problem, Unsaved, Watcher};
pub use omissions::Omissions;
pub use saved::Saved;
use writer::Writer;

use crate::play::Games;

/// The writing end of a data folder. Dropping it finishes every write.
pub struct Store {
    archive: Archive,
    thread: Option<JoinHandle<()>>,
}

impl Store {
    /// Claims the folder on `disk` and reads it. If another instance has the folder, the writer takes it
    /// over once it is free.
    pub fn open(
        games: Games,
        disk: Arc<dyn Disk>,
        watcher: Watcher,
    ) -> (Self, Saved, Vec<Problem>) {
        let (writer, saved, problems) = Writer::open(games, disk.clone(), watcher);
        let (post, thread) = thread::spawn(writer);
        (Self { archive: Archive { games, disk, post }, thread: Some(thread) }, saved, problems)
    }

    /// As [`Self::open`], but each job runs on the thread that posts it.
    pub fn without_thread(
        games: Games,
        disk: Arc<dyn Disk>,
        watcher: Watcher,
    ) -> (Self, Saved, Vec<Problem>) {
        let (writer, saved, problems) = Writer::open(games, disk.clone(), watcher);
        let writer = Mutex::new(writer);
        let post = Arc::new(move |job| {
            writer.lock().unwrap_or_else(PoisonError::into_inner).work([job]);
        });
        (Self { archive: Archive { games, disk, post }, thread: None }, saved, problems)
    }

    /// Queues `changes`, to be written together, and returns at once.
    pub fn save(&self, changes: Vec<Change>) {
        (self.archive.post)(Job::Save(changes));
    }

    pub fn archive(&self) -> Archive {
        self.archive.clone()
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        (self.archive.post)(Job::Stop);
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}
