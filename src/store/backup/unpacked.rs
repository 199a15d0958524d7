//! Finding a backup's files in a folder, as a browser leaves one that it has unzipped.

use std::fs;
use std::path::{Component, Path, PathBuf};

use super::Error;
use super::manifest::{MANIFEST, MAX_MANIFEST, Manifest};
use crate::store::format::{self, Fault};

pub struct Unpacked(PathBuf);

impl Unpacked {
    /// The backup in `folder`, or else in the only one of its folders that has a backup.
    pub fn in_folder(folder: &Path) -> Result<Self, Error> {
        let has_backup = |folder: &Path| folder.join(MANIFEST).is_file();
        if has_backup(folder) {
            return Ok(Self(folder.to_owned()));
        }
        let inner = fs::read_dir(folder)?.flatten().map(|entry| entry.path());
        let mut found = inner.filter(|inner| has_backup(inner));
        match (found.next(), found.next()) {
            (None, _) => Err(Error::Foreign),
            (Some(only), None) => Ok(Self(only)),
            _ => Err(Error::Several),
        }
    }

    /// The backup whose manifest is `file`, since a file dialog cannot pick a folder.
    pub fn beside(file: &Path) -> Result<Self, Error> {
        let is_manifest = |bytes: Vec<u8>| format::decode::<Manifest>(&bytes).is_ok();
        match file.parent() {
            Some(folder) if file.ends_with(MANIFEST) => Ok(Self(folder.to_owned())),
            // Android hands over a copy of the one file, under another name.
            _ if read(file, MANIFEST, MAX_MANIFEST).is_ok_and(is_manifest) => Err(Error::Part),
            _ => Err(Error::Foreign),
        }
    }

    /// The file `name`, unless it has more than `limit` bytes.
    pub fn entry(&self, name: &str, limit: u64) -> Result<Vec<u8>, Error> {
        // The name comes from the manifest, and must not lead out of the folder.
        if !Path::new(name).components().all(|part| matches!(part, Component::Normal(_))) {
            return Err(Error::in_file(name, Fault::Damaged));
        }
        read(&self.0.join(name), name, limit)
    }
}

fn read(path: &Path, name: &str, limit: u64) -> Result<Vec<u8>, Error> {
    // Before opening it, which on a pipe would wait for ever.
    match fs::metadata(path).ok().filter(fs::Metadata::is_file) {
        None => Err(Error::in_file(name, Fault::Damaged)),
        Some(facts) if facts.len() > limit => Err(Error::TooLarge),
        Some(_) => Ok(fs::read(path)?),
    }
}
