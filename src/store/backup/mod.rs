//! Everything that a player has, as one ZIP file. docs/save-format.md describes it.

mod read;
mod write;

use std::fs::File;
use std::io::{self, BufReader};

#[cfg(feature = "desktop")]
pub use read::is_foreign;
use serde::{Deserialize, Serialize};
pub use write::export;
use zip::ZipArchive;

use super::Settings;
use super::format::Deleted;
use crate::picture::PictureId;
use crate::play::Slot;
use crate::progress::Key;

const MANIFEST: &str = "huarong-backup.json";
const PICTURES: &str = "pictures/";
/// The most bytes in the file, and unpacked from it.
const MAX_BYTES: u64 = 1_000_000_000;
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
    archive: ZipArchive<BufReader<File>>,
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
    #[error("the backup is past the limit of 1 GB, of which 256 MB may be games")]
    TooLarge,
}
