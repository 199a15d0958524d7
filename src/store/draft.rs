//! Writing a file beside its place, and clearing up after a kill in the middle of that.

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use atomic_write_file::AtomicWriteFile;

/// Where no lock keeps other writers out, a draft untouched for this long has none.
pub const ABANDONED: Duration = Duration::from_secs(60);

/// Leaves `path` either as it was or holding all of `bytes`, whatever happens.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut draft = AtomicWriteFile::open(path)?;
    draft.write_all(bytes)?;
    draft.commit()
}

/// Opens `path` as it is, or else makes it and its folder.
pub fn open_to_write(path: &Path) -> io::Result<fs::File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    // Windows neither locks nor shortens a file that is open only for appending.
    fs::File::options().create(true).read(true).write(true).truncate(false).open(path)
}

/// Removes the drafts in `folder`, of at least this `age`, of the files that `is_ours` names.
pub fn sweep(folder: &Path, age: Duration, is_ours: impl Fn(&str) -> bool) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let untouched = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_str().and_then(drafted).is_some_and(&is_ours)
            && untouched().unwrap_or_default() >= age
        {
            fs::remove_file(entry.path()).ok();
        }
    }
}

/// The NAME in `.NAME.XXXXXX`.
fn drafted(name: &str) -> Option<&str> {
    let (file, random) = name.strip_prefix('.')?.rsplit_once('.')?;
    (random.len() == 6 && random.bytes().all(|byte| byte.is_ascii_alphanumeric())).then_some(file)
}
