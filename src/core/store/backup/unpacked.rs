//! Finding a backup's files in a folder, such as a browser leaves when it unzips a download.

use std::io::Read;
use std::path::{Component, Path};

use super::Error;
use super::manifest::{MANIFEST, MAX_MANIFEST, Manifest};
use crate::store::disk::{Directory, Disk, open_file};
use crate::store::format::{self, Fault};

pub struct Unpacked(Directory);

impl Unpacked {
    /// The backup in `folder`, or else in the only subfolder that has a backup.
    pub fn in_folder(folder: &Path) -> Result<Self, Error> {
        let has_backup = |folder: &Path| open_file(&folder.join(MANIFEST)).is_ok();
        if has_backup(folder) {
            return Ok(Self(Directory(folder.into())));
        }
        let inner =
            Directory(folder.into()).list("")?.into_iter().map(|entry| folder.join(entry.name));
        let mut found = inner.filter(|inner| has_backup(inner));
        match (found.next(), found.next()) {
            (None, _) => Err(Error::Foreign),
            (Some(only), None) => Ok(Self(Directory(only))),
            _ => Err(Error::Several),
        }
    }

    /// The backup whose manifest is `file`. The player picks the manifest, since a file dialog cannot pick a folder.
    pub fn beside(file: &Path) -> Result<Self, Error> {
        let is_manifest = |bytes: Vec<u8>| format::decode::<Manifest>(&bytes).is_ok();
        match file.parent() {
            Some(folder) if file.ends_with(MANIFEST) => Ok(Self(Directory(folder.into()))),
            // Android hands over a copy of the one file, under another name.
            _ if open_file(file).and_then(|it| it.up_to(MAX_MANIFEST)).is_ok_and(is_manifest) => {
                Err(Error::Part)
            }
            _ => Err(Error::Foreign),
        }
    }

    /// The file `name`, and its length.
    pub fn entry(&self, name: &str) -> Result<(Box<dyn Read>, u64), Error> {
        // The name comes from the manifest, and must not lead out of the folder.
        let is_inside =
            Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
        let disk: &dyn Disk = &self.0;
        let found = if is_inside { disk.find(name)? } else { None };
        let opened = found.ok_or_else(|| Error::in_file(name, Fault::Damaged))?;
        Ok((opened.bytes, opened.length))
    }
}
