//! Checking a backup, and taking its photos out.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::Path;

use zip::ZipArchive;

use super::{Backup, Error, MANIFEST, MAX_BYTES, MAX_PHOTO, MAX_TEXT, Manifest, PICTURES};
use crate::picture::PictureId;
use crate::store::format::{self, Fault};
use crate::store::{Library, history};

type Archive = ZipArchive<BufReader<File>>;

/// A manifest of 1 GB of tiny photos would not be as long.
const MAX_MANIFEST: u64 = 16_000_000;

impl Backup {
    /// Reads and checks all of the file at `path`. Changes nothing.
    pub fn read(path: &Path) -> Result<Self, Error> {
        let mut archive = open(path)?;
        let manifest = entry(&mut archive, MANIFEST, MAX_MANIFEST)?;
        let Manifest { files, deleted_photos } = blame(MANIFEST, format::decode(&manifest))?;
        let (results, slots, settings, deleted, photos) = Default::default();
        let mut backup =
            Self { results, slots, settings, deleted, deleted_photos, photos, archive };
        let (mut room, mut text_room) = (MAX_BYTES, MAX_TEXT);
        for name in files {
            let is_photo = name.starts_with(PICTURES);
            let bytes = entry(
                &mut backup.archive,
                &name,
                room.min(if is_photo { MAX_PHOTO } else { text_room }),
            )?;
            room -= bytes.len() as u64;
            text_room -= if is_photo { 0 } else { bytes.len() as u64 };
            blame(&name, backup.take(&name, &bytes))?;
        }
        Ok(backup)
    }

    /// Names only choose a reader. No file is ever written under a name from the backup that has
    /// not been derived again from its content.
    fn take(&mut self, name: &str, bytes: &[u8]) -> Result<(), Fault> {
        match (name, name.strip_prefix(PICTURES)) {
            (format::SETTINGS, _) => self.settings = format::decode(bytes)?,
            (format::DELETED, _) => self.deleted = format::decode(bytes)?,
            (history::FILE, _) => {
                for line in
                    bytes.split(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty())
                {
                    format::decode_result(line)?;
                    self.results.push(line.trim_ascii().to_vec());
                }
            }
            (_, Some(id)) => {
                let id = PictureId(id.to_owned());
                Library::is_photo(&id, bytes)
                    .then(|| self.photos.push(id))
                    .ok_or(Fault::Damaged)?;
            }
            _ => self.slots.push(format::decode_slot(bytes)?),
        }
        Ok(())
    }

    /// Adds the photos that `library` neither has nor has deleted, and returns how many.
    pub(in crate::store) fn copy_photos(&mut self, library: &Library) -> io::Result<usize> {
        let known = [library.list(), library.deleted()].concat();
        for id in self.deleted_photos.iter().filter(|id| !known.contains(id)) {
            library.mark_deleted(id)?;
        }
        self.photos.retain(|id| !known.contains(id));
        for id in &self.photos {
            let bytes = entry(&mut self.archive, &format!("{PICTURES}{}", id.0), MAX_PHOTO);
            library.add(id, &bytes.map_err(io::Error::other)?)?;
        }
        Ok(self.photos.len())
    }
}

/// Whether the file at `path` is no backup at all, not even a damaged one. Unpacks nothing.
#[cfg(feature = "desktop")]
pub fn is_foreign(path: &Path) -> bool {
    matches!(open(path), Err(Error::Foreign))
}

fn open(path: &Path) -> Result<Archive, Error> {
    // Before opening it, which on a pipe would wait for ever.
    let facts = fs::metadata(path)?;
    if !facts.is_file() {
        return Err(Error::Foreign);
    }
    if facts.len() > MAX_BYTES {
        return Err(Error::TooLarge);
    }
    let (mut file, mut start) = (File::open(path)?, Vec::new());
    file.by_ref().take(4).read_to_end(&mut start)?;
    if start != b"PK\x03\x04" {
        return Err(Error::Foreign);
    }
    let archive = ZipArchive::new(BufReader::new(file)).or(Err(Error::Truncated))?;
    archive.index_for_name(MANIFEST).map(|_| archive).ok_or(Error::Foreign)
}

fn entry(archive: &mut Archive, name: &str, limit: u64) -> Result<Vec<u8>, Error> {
    let file = blame(name, archive.by_name(name).or(Err(Fault::Damaged)))?;
    let (stated, mut bytes) = (file.size(), Vec::new());
    if stated > limit {
        return Err(Error::TooLarge);
    }
    // One byte more reaches the end, where the checksum is tested.
    let read =
        file.take(stated + 1).read_to_end(&mut bytes).is_ok_and(|length| length as u64 == stated);
    blame(name, read.then_some(bytes).ok_or(Fault::Damaged))
}

fn blame<T>(name: &str, outcome: Result<T, Fault>) -> Result<T, Error> {
    outcome.map_err(|fault| match fault {
        Fault::Damaged => {
            Error::Damaged(name.chars().filter(|it| !it.is_control()).take(60).collect())
        }
        Fault::Newer => Error::Newer,
    })
}
