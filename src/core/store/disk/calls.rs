//! All that the store asks of a place to keep files. A name is a path with `/`, such as `games/a.json`.

use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::time::SystemTime;

pub trait Disk: Send + Sync {
    /// Opens `file` as it is now. Replacing it later does not change what is read.
    fn read(&self, file: &str) -> io::Result<Opened>;

    /// Replaces `file` atomically: whatever happens, the file is either unchanged or holds all that `fill` writes.
    fn replace(&self, file: &str, fill: Fill) -> io::Result<()>;

    /// Appends all of `bytes` or none. Only a crash can leave a part of them.
    fn append(&self, file: &str, bytes: &[u8]) -> io::Result<()>;

    /// A file that is not there is no error.
    fn remove(&self, file: &str) -> io::Result<()>;

    /// What is directly in `folder`. A folder that is not there is empty.
    fn list(&self, folder: &str) -> io::Result<Vec<Listed>>;

    /// Keeps other instances out until the lock is dropped. `None` on a disk that has no locks.
    fn lock(&self) -> Result<Option<Box<dyn Lock>>, InUse> {
        Ok(None)
    }
}

pub type Fill<'a> = &'a mut dyn FnMut(&mut dyn Write) -> io::Result<()>;

pub trait Stream: Read + Seek + Send {}
impl<T: Read + Seek + Send> Stream for T {}

pub struct Opened {
    pub length: u64,
    pub bytes: Box<dyn Stream>,
}

pub struct Listed {
    pub name: String,
    pub modified: SystemTime,
}

/// Another instance has the folder.
pub struct InUse;

pub trait Lock: Send {
    /// Whether the lock has stopped keeping others out, as it does when its folder is deleted.
    fn is_lost(&self) -> bool;
}

impl dyn Disk + '_ {
    pub fn write(&self, file: &str, bytes: &[u8]) -> io::Result<()> {
        self.replace(file, &mut |out| out.write_all(bytes))
    }

    /// `None` if the file is not there.
    pub fn find(&self, file: &str) -> io::Result<Option<Opened>> {
        self.read(file)
            .map(Some)
            .or_else(|error| if is_absent(&error) { Ok(None) } else { Err(error) })
    }

    /// 0 if the file is not there.
    pub fn length(&self, file: &str) -> io::Result<u64> {
        Ok(self.find(file)?.map_or(0, |opened| opened.length))
    }

    pub fn copy(&self, from: &str, to: &str) -> io::Result<()> {
        let mut bytes = self.read(from)?.bytes;
        self.replace(to, &mut |out| io::copy(&mut bytes, out).map(drop))
    }

    /// Removes the files in `folder` for which `doomed` is true.
    pub fn clear(&self, folder: &str, doomed: impl Fn(&Listed) -> bool) -> io::Result<()> {
        let slash = if folder.is_empty() { "" } else { "/" };
        let mut files = self.list(folder)?.into_iter().filter(doomed);
        files.try_for_each(|file| self.remove(&format!("{folder}{slash}{}", file.name)))
    }
}

impl Opened {
    /// What the file held from byte `from` on, without what has been appended since.
    pub fn rest(mut self, from: u64) -> io::Result<impl Read> {
        self.bytes.seek(SeekFrom::Start(from))?;
        Ok(self.bytes.take(self.length.saturating_sub(from)))
    }

    /// The file's first `limit` bytes, or all if it has fewer.
    pub fn up_to(self, limit: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.bytes.take(limit).read_to_end(&mut bytes).map(|_| bytes)
    }
}

impl Listed {
    /// The NAME in `.NAME.XXXXXX`. Such a draft is left behind if the app is killed while it replaces a file.
    pub fn draft_of(&self) -> Option<&str> {
        let (file, random) = self.name.strip_prefix('.')?.rsplit_once('.')?;
        (random.len() == 6 && random.bytes().all(|byte| byte.is_ascii_alphanumeric()))
            .then_some(file)
    }

    /// Whether a draft has lain untouched for a minute. Where there are no locks, this is the sign that
    /// its writer has died.
    pub fn is_abandoned(&self) -> bool {
        self.modified.elapsed().is_ok_and(|age| age.as_secs() >= 60)
    }
}

pub fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}
