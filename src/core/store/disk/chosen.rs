//! Writing a file that the player has chosen, outside the data folder.

use std::fs::{File, TryLockError};
use std::io::{self, BufWriter};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use super::{Directory, Disk, Listed};

/// Replaces `path` by what `fill` writes, or leaves it as it was if `fill` fails. `start` is a text that every such
/// file has in its first bytes, by which abandoned drafts are recognised.
pub fn replace_chosen<T>(
    path: &Path,
    start: &str,
    fill: impl FnOnce(&mut BufWriter<AtomicWriteFile>) -> io::Result<T>,
) -> io::Result<T> {
    sweep_beside(&std::path::absolute(path)?, start).ok();
    let draft = AtomicWriteFile::open(path)?;
    // The lock tells a later sweep that this draft is still being written.
    draft.as_file().try_lock().ok();
    let mut draft = BufWriter::new(draft);
    let answer = fill(&mut draft)?;
    draft.into_inner()?.commit().map(|()| answer)
}

/// Removes the drafts that killed exports have left beside `path`, whichever file each was to become.
fn sweep_beside(path: &Path, start: &str) -> io::Result<()> {
    let Some(folder) = path.parent() else { return Ok(()) };
    let disk: &dyn Disk = &Directory(folder.into());
    let is_doomed = |file: &Listed| {
        let name = file.draft_of()?;
        let draft = disk.read(&file.name).ok()?;
        let lock = folder
            .join(&file.name)
            .is_file()
            .then(|| File::open(folder.join(&file.name)))?
            .ok()?
            .try_lock();
        let is_ours = name.starts_with("huarong-")
            || String::from_utf8_lossy(&draft.up_to(64).ok()?).contains(start);
        Some(match lock {
            Err(TryLockError::WouldBlock) => false,
            _ if path.ends_with(name) => lock.is_ok() || file.is_abandoned(),
            // Another program may be copying one of our files, and it takes no lock.
            _ => is_ours && file.is_abandoned(),
        })
    };
    disk.clear("", |file| is_doomed(file).unwrap_or(false))
}
