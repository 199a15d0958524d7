//! A folder of the file system, as a disk.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use atomic_write_file::AtomicWriteFile;

use super::calls::is_absent;
use super::lock::LockFile;
use super::{Disk, Fill, InUse, Listed, Lock, Opened};

pub struct Directory(pub PathBuf);

impl Directory {
    pub fn shared(path: &Path) -> Arc<dyn Disk> {
        Arc::new(Self(path.into()))
    }

    /// The path of `file`, whose folder is made if need be.
    fn prepare(&self, file: &str) -> io::Result<PathBuf> {
        let path = self.0.join(file);
        path.parent().map_or(Ok(()), fs::create_dir_all).map(|()| path)
    }

    fn open_to_write(&self, file: &str) -> io::Result<File> {
        // Windows neither locks nor shortens a file that is open only for appending.
        File::options()
            .create(true)
            .read(true)
            .write(true)
            .truncate(false)
            .open(self.prepare(file)?)
    }
}

impl Disk for Directory {
    fn read(&self, file: &str) -> io::Result<Opened> {
        open_file(&self.0.join(file))
    }

    fn replace(&self, file: &str, fill: Fill) -> io::Result<()> {
        let mut draft = BufWriter::new(AtomicWriteFile::open(self.prepare(file)?)?);
        fill(&mut draft)?;
        draft.into_inner()?.commit()
    }

    fn append(&self, file: &str, bytes: &[u8]) -> io::Result<()> {
        let mut file = self.open_to_write(file)?;
        let length = file.seek(SeekFrom::End(0))?;
        file.write_all(bytes).and_then(|()| file.sync_data()).inspect_err(|_| {
            file.set_len(length).ok();
        })
    }

    fn remove(&self, file: &str) -> io::Result<()> {
        fs::remove_file(self.0.join(file))
            .or_else(|error| if is_absent(&error) { Ok(()) } else { Err(error) })
    }

    fn list(&self, folder: &str) -> io::Result<Vec<Listed>> {
        let entries = match fs::read_dir(self.0.join(folder)) {
            Err(error) if is_absent(&error) => return Ok(Vec::new()),
            entries => entries?.collect::<io::Result<Vec<_>>>()?,
        };
        let listed = |entry: fs::DirEntry| {
            let modified = entry.metadata().ok()?.modified().ok()?;
            Some(Listed { name: entry.file_name().into_string().ok()?, modified })
        };
        Ok(entries.into_iter().filter_map(listed).collect())
    }

    /// A folder that cannot be written has no lock, and the first save reports that.
    fn lock(&self) -> Result<Option<Box<dyn Lock>>, InUse> {
        self.open_to_write("lock")
            .map_or(Ok(None), |file| LockFile::take(file, self.0.join("lock")))
    }
}

/// A pipe or a device reads as empty, since opening or reading one may never end.
pub fn open_file(path: &Path) -> io::Result<Opened> {
    match fs::metadata(path)? {
        facts if facts.is_dir() => Err(ErrorKind::IsADirectory.into()),
        facts if !facts.is_file() => Ok(Opened { length: 0, bytes: Box::new(io::empty()) }),
        _ => {
            let file = File::open(path)?;
            Ok(Opened { length: file.metadata()?.len(), bytes: Box::new(file) })
        }
    }
}
