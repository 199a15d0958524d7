//! The list of what a backup holds, and the limits on that.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::picture::PictureId;
use crate::store::Label;

pub const MANIFEST: &str = "huarong-backup.json";
/// Enough to list 80,000 photos.
pub const MAX_MANIFEST: u64 = 16_000_000;
/// The most that is unpacked of the unfinished games and the settings, which are held in memory.
pub const MAX_TEXT: u64 = 256_000_000;
/// A photo of the library's largest size stays well below this.
pub const MAX_PHOTO: u64 = 32_000_000;

#[derive(Serialize, Deserialize)]
pub struct Manifest {
    /// The names of all the backup's other files, so that none can go missing unnoticed.
    pub files: Vec<String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub labels: BTreeMap<PictureId, Label>,
}
