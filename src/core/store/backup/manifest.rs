//! The list of what a backup holds, and the limits on that.

use serde::{Deserialize, Serialize};

pub const MANIFEST: &str = "huarong-backup.json";
/// Enough to list 300,000 photos.
pub const MAX_MANIFEST: u64 = 16_000_000;
/// The most that is unpacked of the unfinished games and the settings, which are held in memory.
pub const MAX_TEXT: u64 = 256_000_000;
/// A photo of the library's largest size stays well below this.
pub const MAX_PHOTO: u64 = 32_000_000;

#[derive(Serialize, Deserialize)]
pub struct Manifest {
    /// Every other entry, so that none can go missing unnoticed.
    pub files: Vec<String>,
}
