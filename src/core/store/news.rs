//! What the store has to tell the app.

use std::io;
use std::sync::Arc;

use super::Saved;
use crate::progress::Summary;
use crate::tr;

/// Something about the saved files that the player must be told.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Problem {
    #[error("{file} was damaged and is kept as {kept}")]
    SetAside { file: String, kept: String },
    #[error("{file} is damaged; what could be read is used")]
    Damaged { file: String },
    #[error("{file} is from a newer version of Huarong and is left untouched")]
    Newer { file: String },
    #[error("{file} cannot be read: {cause}")]
    Unreadable { file: String, cause: Arc<io::Error> },
    #[error("some past games are missing from the history; the records are kept")]
    HistoryShort,
    #[error("another Huarong is using the data folder")]
    InUse,
    #[error("saved files were deleted, and have been written again")]
    Restored,
    #[error("a change was not saved, through a fault of Huarong's own ({0})")]
    Panic(String),
}

#[derive(Debug, thiserror::Error)]
pub enum EditRefusal {
    #[error("{}", tr!("the saved files are unreadable, from a newer version, or in use by another copy of Huarong"))]
    Barred,
    #[error("{}", tr!("the list of deleted results was damaged, so importing again may bring them back"))]
    Forgotten,
}

/// Why some progress is not on disk.
#[derive(Clone, Debug)]
pub enum Unsaved {
    /// Writing fails with this error, and is still being retried.
    Failing(Arc<io::Error>),
    /// The file belongs to another instance or a newer version, or cannot be read.
    Barred,
}

/// What the writer finds after the launch.
pub enum News {
    /// Why saving fails, or `None` when it works again.
    Failure(Option<Arc<io::Error>>),
    Problem(Problem),
    /// The records, recounted to include what the history had lost.
    Records(Box<Summary>),
    /// The other instance has closed, and this one has taken the folder over.
    Freed(Box<Saved>),
}

/// Called on the writer's thread.
pub type Watcher = Box<dyn Fn(News) + Send>;
