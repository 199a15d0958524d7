//! Checking a backup, and taking its photos out.

use std::io;
use std::path::Path;

use super::Error;
use super::manifest::{MANIFEST, MAX_PHOTO, MAX_TEXT, Manifest, PICTURES};
use super::packed::{Packed, blame};
use crate::picture::PictureId;
use crate::play::{Games, Key, Settings, Slot};
use crate::store::Library;
use crate::store::format::{self, Deleted, Fault};

/// Enough to list 300,000 photos.
const MAX_MANIFEST: u64 = 16_000_000;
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
    packed: Packed,
}

impl Backup {
    /// Reads and checks all of the file at `path`. Changes nothing.
    pub fn read(games: Games, path: &Path) -> Result<Self, Error> {
        let mut packed = Packed::open(path)?;
        let manifest = packed.entry(MANIFEST, MAX_MANIFEST)?;
        let Manifest { files, deleted_photos } = blame(MANIFEST, format::decode(&manifest))?;
        let (mut room, mut text_room) = (packed.length + MAX_GROWTH, MAX_TEXT);
        let (results, slots, settings, deleted, photos) = Default::default();
        let mut backup = Self { results, slots, settings, deleted, deleted_photos, photos, packed };
        for name in files {
            let is_photo = name.starts_with(PICTURES);
            let limit = room.min(if is_photo { MAX_PHOTO } else { text_room });
            let bytes = backup.packed.entry(&name, limit)?;
            room -= bytes.len() as u64;
            text_room -= if is_photo { 0 } else { bytes.len() as u64 };
            blame(&name, backup.take(games, &name, &bytes))?;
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
            let bytes = self.packed.entry(&format!("{PICTURES}{}", id.0), MAX_PHOTO);
            library.add(id, &bytes.map_err(io::Error::other)?)?;
        }
        Ok(self.photos.len())
    }
}
