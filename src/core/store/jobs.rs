//! What the app asks of the writer.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};

use super::{Edit, Edited, Place, Saved, Unsaved};
use crate::play::{Address, AllSettings, Drafts, GameId, Slot};
use crate::progress::GameResult;

/// A change to be saved.
pub enum Change {
    Settings(AllSettings),
    Drafts(Drafts),
    Place(Place),
    /// The slot, its clock stopped, or `None` once its game has ended.
    Slot(Address, Option<Box<Slot>>),
    Result(Box<GameResult>),
    /// Pars for results that are already in the history.
    Pars(HashMap<GameId, u32>),
}

pub enum Job {
    Save(Vec<Change>),
    /// Answered once every job before it has been tried.
    Flush(Sender<Result<(), Unsaved>>),
    Edit(Edit, Sender<io::Result<Edited>>),
    /// Reads the whole folder afresh.
    Reload(Sender<Saved>),
    /// Reads the games in these files.
    Read(Vec<String>, Sender<Vec<(Address, Slot)>>),
    /// A reader has met damage in the history.
    Mend,
    Stop,
}

/// Hands a job to the writer, wherever the writer runs. If the writer has stopped, the job is dropped.
pub type Post = Arc<dyn Fn(Job) + Send + Sync>;

/// A place in the writer's queue, for waiting until every job before that place is done.
pub struct Receipt(mpsc::Receiver<Result<(), Unsaved>>);

impl Receipt {
    pub(super) fn take(post: &Post) -> Self {
        let (done, wait) = mpsc::channel();
        post(Job::Flush(done));
        Self(wait)
    }

    /// Waits until the jobs before this receipt have been tried. Only the first call says whether
    /// everything is on disk.
    pub fn wait(&self) -> Result<(), Unsaved> {
        self.0
            .recv()
            .unwrap_or_else(|closed| Err(Unsaved::Failing(io::Error::other(closed).into())))
    }
}
