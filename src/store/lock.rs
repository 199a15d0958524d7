//! The lock that lets one instance write to a data folder.

use std::fs::TryLockError;
use std::io::ErrorKind;
use std::path::Path;

use same_file::Handle;

use super::draft::open_to_write;

const FILE: &str = "lock";

/// Another instance has the folder.
pub struct InUse;

pub struct Lock {
    file: Handle,
    /// False where the system has no locks: Android, which runs one instance anyway.
    pub excludes: bool,
}

impl Lock {
    /// `None` in a folder that cannot be written, which the first save reports.
    pub fn take(folder: &Path) -> Result<Option<Self>, InUse> {
        let Ok(file) = open_to_write(&folder.join(FILE)).and_then(Handle::from_file) else {
            return Ok(None);
        };
        match file.as_file().try_lock() {
            Err(TryLockError::WouldBlock) => Err(InUse),
            outcome => Ok(Some(Self { file, excludes: outcome.is_ok() })),
        }
    }

    /// Whether the file has been deleted or replaced, so that it keeps no one out of `folder`.
    pub fn is_lost(&self, folder: &Path) -> bool {
        match Handle::from_path(folder.join(FILE)) {
            Ok(there) => there != self.file,
            Err(error) => error.kind() == ErrorKind::NotFound,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    #[test]
    fn the_lock_has_the_access_that_windows_asks_for_and_keeps_others_out() {
        let folder = tempfile::tempdir().unwrap();
        let Ok(Some(lock)) = Lock::take(folder.path()) else { panic!("a free folder") };
        assert_eq!(lock.file.as_file().read(&mut [0]).ok(), Some(0));
        assert!(lock.excludes && Lock::take(folder.path()).is_err());
    }
}
