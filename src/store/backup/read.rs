//! Checking a backup, and taking its photos out.

use std::io;
use std::path::Path;

use super::Error;
use super::manifest::{MANIFEST, MAX_MANIFEST, MAX_PHOTO, MAX_TEXT, Manifest, PICTURES};
use super::packed::Packed;
use super::unpacked::Unpacked;
use crate::picture::PictureId;
use crate::play::{Games, Key, Settings, Slot};
use crate::store::Library;
use crate::store::format::{self, Deleted, Fault};

/// Photos hardly compress, so a file is not unpacked to more than this past its own size.
const MAX_GROWTH: u64 = 1_000_000_000;

/// A backup that has been read to its end and found whole.
pub struct Backup {
    pub(in crate::store) results: Vec<Vec<u8>>,
    pub(in crate::store) slots: Vec<(Key, Slot)>,
    pub(in crate::store) settings: Settings,
    pub(in crate::store) deleted: Deleted,
    deleted_photos: Vec<PictureId>,
    photos: Vec<PictureId>,
    source: Source,
}

/// Where a backup's files are.
enum Source {
    Zip(Packed),
    Folder(Unpacked),
}

impl Source {
    fn open(path: &Path) -> Result<Self, Error> {
        if path.is_dir() {
            return Unpacked::in_folder(path).map(Self::Folder);
        }
        match Packed::open(path) {
            Err(Error::Foreign) => Unpacked::beside(path).map(Self::Folder),
            opened => opened.map(Self::Zip),
        }
    }

    /// How many bytes may be read from it in all.
    fn room(&self) -> u64 {
        match self {
            Self::Zip(zip) => zip.length + MAX_GROWTH,
            Self::Folder(_) => u64::MAX,
        }
    }

    fn entry(&mut self, name: &str, limit: u64) -> Result<Vec<u8>, Error> {
        match self {
            Self::Zip(zip) => zip.entry(name, limit),
            Self::Folder(folder) => folder.entry(name, limit),
        }
    }
}

impl Backup {
    /// Reads and checks all of the ZIP file or the folder at `path`. Changes nothing.
    pub fn read(games: Games, path: &Path) -> Result<Self, Error> {
        let mut source = Source::open(path)?;
        let manifest = source.entry(MANIFEST, MAX_MANIFEST)?;
        let Manifest { files, deleted_photos } =
            format::decode(&manifest).map_err(|fault| Error::in_file(MANIFEST, fault))?;
        let (mut room, mut text_room) = (source.room(), MAX_TEXT);
        let (results, slots, settings, deleted, photos) = Default::default();
        let mut backup = Self { results, slots, settings, deleted, deleted_photos, photos, source };
        for name in files {
            let is_photo = name.starts_with(PICTURES);
            let limit = room.min(if is_photo { MAX_PHOTO } else { text_room });
            let bytes = backup.source.entry(&name, limit)?;
            room = room.saturating_sub(bytes.len() as u64);
            text_room = text_room.saturating_sub(if is_photo { 0 } else { bytes.len() as u64 });
            backup.take(games, &name, &bytes).map_err(|fault| Error::in_file(&name, fault))?;
        }
        Ok(backup)
    }

    /// Names only choose a reader. No file is ever written under a name from the backup that has
    /// not been derived again from its content.
    fn take(&mut self, games: Games, name: &str, bytes: &[u8]) -> Result<(), Fault> {
        match (name, name.strip_prefix(PICTURES)) {
            (format::SETTINGS, _) => self.settings = format::decode(bytes)?,
            (format::DELETED, _) => self.deleted = format::decode(bytes)?,
            (format::HISTORY, _) => {
                let lines = bytes.split(|&byte| byte == b'\n');
                for line in lines.filter(|line| !line.trim_ascii().is_empty()) {
                    format::decode_result(games, line)?;
                    self.results.push(line.trim_ascii().to_vec());
                }
            }
            (_, Some(id)) => {
                let id = PictureId(id.to_owned());
                Library::is_photo(&id, bytes)
                    .then(|| self.photos.push(id))
                    .ok_or(Fault::Damaged)?;
            }
            _ => self.slots.push(format::decode_slot(games, bytes)?),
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
            let bytes = self.source.entry(&format!("{PICTURES}{}", id.0), MAX_PHOTO);
            library.add(id, &bytes.map_err(io::Error::other)?)?;
        }
        Ok(self.photos.len())
    }
}
