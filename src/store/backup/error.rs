//! Why a file cannot be imported as a backup.

use std::io;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the file cannot be read: {0}")]
    Unreadable(#[from] io::Error),
    #[error("the file is not a Huarong backup")]
    Foreign,
    #[error("the backup is cut short: copy or download it again")]
    Truncated,
    #[error("the backup is damaged in {0}")]
    Damaged(String),
    #[error("the backup is from a newer Huarong: update this one first")]
    Newer,
    #[error("the backup is past the limit of 256 MB of games, or of 32 MB for a photo")]
    TooLarge,
    #[error("the file holds several backups: unzip it, and zip one of them alone")]
    Several,
}
