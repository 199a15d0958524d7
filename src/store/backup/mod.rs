//! Everything that a player has, as one ZIP file. docs/save-format.md describes it.

mod fuse;
mod packed;
mod read;
mod write;

use std::io;

#[cfg(feature = "desktop")]
pub use packed::is_foreign;
use serde::{Deserialize, Serialize};
pub use write::export;

use super::Settings;
use super::format::Deleted;
use crate::picture::PictureId;
use crate::play::Slot;
use crate::progress::Key;

const MANIFEST: &str = "huarong-backup.json";
const PICTURES: &str = "pictures/";
/// The most that is unpacked of all but the photos, since that is held in memory.
const MAX_TEXT: u64 = 256_000_000;
/// A photo of the library's largest size stays well below this.
const MAX_PHOTO: u64 = 32_000_000;

#[derive(Serialize, Deserialize)]
struct Manifest {
    /// Every other entry, so that none can go missing unnoticed.
    files: Vec<String>,
    deleted_photos: Vec<PictureId>,
}

/// A backup that has been read to its end and found whole.
pub struct Backup {
    pub(super) results: Vec<Vec<u8>>,
    pub(super) slots: Vec<(Key, Slot)>,
    pub(super) settings: Settings,
    pub(super) deleted: Deleted,
    deleted_photos: Vec<PictureId>,
    photos: Vec<PictureId>,
    packed: packed::Packed,
}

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
