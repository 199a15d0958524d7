//! Checking a backup, and taking out what it holds.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use super::Error;
use super::manifest::{MANIFEST, MAX_MANIFEST, MAX_PHOTO, MAX_TEXT, Manifest};
use super::packed::Packed;
use super::unpacked::Unpacked;
use crate::picture::PictureId;
use crate::play::{Address, AllSettings, Drafts, Games, Slot};
use crate::store::disk::{Opened, open_file};
use crate::store::format::{self, Entry, Fault, HISTORY, MAX_LINE, MAX_SLOT, PICTURES};
use crate::store::history::each_line_of;
use crate::store::{Label, Library};

/// The most bytes by which the unpacked photos may exceed the ZIP file. Real photos hardly compress.
const MAX_GROWTH: u64 = 1_000_000_000;

/// A backup that has been read to its end and found whole. Its history and photos stay in the file.
pub struct Backup {
    pub(in crate::store) slots: Vec<(Address, Slot)>,
    pub(in crate::store) settings: AllSettings,
    pub(in crate::store) drafts: Drafts,
    pub(in crate::store) photos: Vec<PictureId>,
    pub(in crate::store) labels: BTreeMap<PictureId, Label>,
    has_history: bool,
    source: Source,
}

/// Where a backup's files are.
enum Source {
    Zip(Packed),
    Folder(Unpacked),
}

impl Source {
    fn open(path: &Path) -> Result<Self, Error> {
        match open_file(path).map(Packed::open) {
            Err(error) if error.kind() == ErrorKind::IsADirectory => {
                Unpacked::in_folder(path).map(Self::Folder)
            }
            Ok(Err(Error::Foreign)) => Unpacked::beside(path).map(Self::Folder),
            opened => opened?.map(Self::Zip),
        }
    }

    /// How many bytes of photos may be read from this source.
    fn room(&self) -> u64 {
        match self {
            Self::Zip(zip) => zip.length + MAX_GROWTH,
            Self::Folder(_) => u64::MAX,
        }
    }

    fn entry(&mut self, name: &str) -> Result<(Box<dyn Read + '_>, u64), Error> {
        match self {
            Self::Zip(zip) => zip.entry(name),
            Self::Folder(folder) => folder.entry(name),
        }
    }

    /// All of the file `name`, unless it has more than `limit` bytes.
    fn whole(&mut self, name: &str, limit: u64) -> Result<Vec<u8>, Error> {
        let ((file, stated), mut bytes) = (self.entry(name)?, Vec::new());
        if stated > limit {
            return Err(Error::TooLarge);
        }
        // Asking for one byte more reaches the entry's end, where the checksum is tested.
        let read = file.take(stated + 1).read_to_end(&mut bytes);
        read.is_ok_and(|it| it as u64 == stated)
            .then_some(bytes)
            .ok_or_else(|| Error::in_file(name, Fault::Damaged))
    }
}

impl Backup {
    /// Reads and checks all of the ZIP file or the folder at `path`. Changes nothing.
    pub fn read(games: Games, path: &Path) -> Result<Self, Error> {
        Self::check(games, Source::open(path)?)
    }

    /// As [`Self::read`], for a ZIP file that is open already.
    pub fn read_opened(games: Games, file: Opened) -> Result<Self, Error> {
        Self::check(games, Source::Zip(Packed::open(file)?))
    }

    #[cfg(test)]
    pub fn of(games: Games, bytes: &[u8]) -> Result<Self, Error> {
        let (length, bytes) = (bytes.len() as u64, Box::new(io::Cursor::new(bytes.to_vec())));
        Self::read_opened(games, Opened { length, bytes })
    }

    fn check(games: Games, mut source: Source) -> Result<Self, Error> {
        let manifest = source.whole(MANIFEST, MAX_MANIFEST)?;
        let Manifest { files, labels } =
            format::decode(&manifest).map_err(|fault| Error::in_file(MANIFEST, fault))?;
        let (mut photo_room, mut text_room, mut seen) =
            (source.room(), MAX_TEXT, HashSet::from([HISTORY]));
        let (slots, settings, drafts, photos) = Default::default();
        let has_history = files.iter().any(|name| name == HISTORY);
        let mut backup = Self { slots, settings, drafts, photos, labels, has_history, source };
        for name in files.iter().filter(|name| seen.insert(name)) {
            let (room, most) = if name.starts_with(PICTURES) {
                (&mut photo_room, MAX_PHOTO)
            } else {
                (&mut text_room, MAX_SLOT as u64)
            };
            let bytes = backup.source.whole(name, most.min(*room))?;
            *room -= bytes.len() as u64;
            backup.take(games, name, &bytes).map_err(|fault| Error::in_file(name, fault))?;
        }
        let checked = backup.each_entry(games, |_, _| Ok(()));
        checked.map_err(|error| {
            error.downcast().unwrap_or_else(|_| Error::in_file(HISTORY, Fault::Damaged))
        })?;
        Ok(backup)
    }

    /// Reads one file of the backup. Its `name` only chooses the reader. Files are written under names that are derived
    /// again from their content, never under a name that is taken from the backup on trust.
    fn take(&mut self, games: Games, name: &str, bytes: &[u8]) -> Result<(), Fault> {
        match (name, name.split_once('/')) {
            (format::SETTINGS, _) => self.settings = format::decode_settings(games, bytes)?,
            (format::DRAFTS, _) => self.drafts = format::decode(bytes)?,
            // Backups of formats 1 and 2 list deletions. Those apply only to the device that made them.
            (format::DELETED, _) => format::check_version(bytes)?,
            (_, Some((PICTURES, id))) => {
                let id = PictureId(id.to_owned());
                Library::is_photo(&id, bytes)
                    .then(|| self.photos.push(id))
                    .ok_or(Fault::Damaged)?;
            }
            _ => {
                let (mode, slot) = format::decode_slot(games, bytes)?;
                self.slots.extend(slot.split_v1_slot(&mode));
            }
        }
        Ok(())
    }

    /// Calls `visit` with each entry of the history, and its line.
    pub(in crate::store) fn each_entry(
        &mut self,
        games: Games,
        mut visit: impl FnMut(Entry, &[u8]) -> io::Result<()>,
    ) -> io::Result<()> {
        if !self.has_history {
            return Ok(());
        }
        each_line_of(self.source.entry(HISTORY).map_err(io::Error::other)?.0, |line| {
            let refusal = |fault| {
                if line.len() > MAX_LINE { Error::TooLarge } else { Error::in_file(HISTORY, fault) }
            };
            visit(
                format::decode_entry(games, line)
                    .map_err(|fault| io::Error::other(refusal(fault)))?,
                line,
            )
        })
    }

    pub(in crate::store) fn photo(&mut self, id: &PictureId) -> io::Result<Vec<u8>> {
        self.source.whole(&format!("{PICTURES}/{}", id.0), MAX_PHOTO).map_err(io::Error::other)
    }
}
