//! A file that stores its first error instead of returning it.
//!
//! After an error, a `ZipWriter` would try again as it is dropped, and print that failure raw.

use std::cell::OnceCell;
use std::io::{self, Seek, SeekFrom, Write};

/// Once `failure` is set, a fuse only pretends to write and seek.
pub struct Fuse<'a, W> {
    file: W,
    failure: &'a OnceCell<io::Error>,
    position: u64,
    length: u64,
}

impl<'a, W> Fuse<'a, W> {
    pub fn new(empty_file: W, failure: &'a OnceCell<io::Error>) -> Self {
        Self { file: empty_file, failure, position: 0, length: 0 }
    }

    fn attempt<T>(&mut self, action: impl FnOnce(&mut W) -> io::Result<T>) {
        if self.failure.get().is_none()
            && let Err(error) = action(&mut self.file)
        {
            self.failure.set(error).ok();
        }
    }
}

impl<W: Write> Write for Fuse<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.attempt(|file| file.write_all(bytes));
        self.position += bytes.len() as u64;
        self.length = self.length.max(self.position);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.attempt(W::flush);
        Ok(())
    }
}

impl<W: Seek> Seek for Fuse<'_, W> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.attempt(|file| file.seek(to));
        self.position = match to {
            SeekFrom::Start(position) => position,
            SeekFrom::Current(step) => self.position.saturating_add_signed(step),
            SeekFrom::End(step) => self.length.saturating_add_signed(step),
        };
        Ok(self.position)
    }
}
