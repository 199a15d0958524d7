//! The lock that lets one instance write to a folder of the file system.

use std::fs::{File, TryLockError};
use std::io::ErrorKind;
use std::path::PathBuf;

use same_file::Handle;

use super::{InUse, Lock};

pub struct LockFile {
    file: Handle,
    path: PathBuf,
}

impl LockFile {
    /// `None` where the system has no locks. That is Android, which runs only one instance anyway.
    pub fn take(file: File, path: PathBuf) -> Result<Option<Box<dyn Lock>>, InUse> {
        match file.try_lock().map(|()| Handle::from_file(file)) {
            Ok(Ok(file)) => Ok(Some(Box::new(Self { file, path }))),
            Err(TryLockError::WouldBlock) => Err(InUse),
            _ => Ok(None),
        }
    }
}

impl Lock for LockFile {
    fn is_lost(&self) -> bool {
        match Handle::from_path(&self.path) {
            Ok(there) => there != self.file,
            Err(error) => error.kind() == ErrorKind::NotFound,
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::store::disk::{Directory, Disk};

    #[test]
    fn the_lock_keeps_others_out_until_it_is_dropped() {
        let folder = tempfile::tempdir().unwrap();
        let disk = Directory(folder.path().into());
        let Ok(Some(lock)) = disk.lock() else { panic!("a free folder") };
        assert!(!lock.is_lost() && disk.lock().is_err());
        drop(lock);
        assert!(disk.lock().is_ok());
    }
}
