//! Making a backup.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::{Error, MANIFEST, MAX_BYTES, MAX_TEXT, Manifest, PICTURES};
use crate::store::folder::Folder;
use crate::store::format::{self, Deleted, Fault};
use crate::store::{Library, Settings, history};

/// Writes all that is in `data` to `path`, or leaves `path` as it was. It changes nothing in
/// `data`, and leaves out what is damaged there, since that would bar the whole backup.
pub fn export(data: &Path, path: &Path) -> io::Result<()> {
    let (mut folder, library) = (Folder::visit(data), Library::in_folder(data));
    let settings: Settings = folder.read(format::SETTINGS, format::decode).unwrap_or_default();
    let deleted: Deleted = folder.read(format::DELETED, format::decode).unwrap_or_default();
    let mut results = history::lines(&folder)?;
    results.retain(|line| !matches!(format::decode_result(line), Err(Fault::Damaged)));
    let mut texts = vec![
        (format::SETTINGS.to_owned(), format::encode(&settings)),
        (format::DELETED.to_owned(), format::encode(&deleted)),
        (history::FILE.to_owned(), results.join(&b'\n')),
    ];
    for file in folder.list(format::GAMES) {
        let slot = folder
            .read(&file, format::decode_slot)
            .filter(|(key, _)| format::slot_file(*key) == file);
        texts.extend(slot.map(|(key, slot)| (file, format::encode_slot(key, &slot))));
    }

    let mut zip = ZipWriter::new(BufWriter::new(AtomicWriteFile::open(path)?));
    let (mut files, mut total) = (Vec::new(), 0);
    let mut add = |name: String, bytes: &[u8], method, limit| {
        // Some of the limit is kept for the archive's own records.
        total += bytes.len() as u64 + 1000;
        if total > limit {
            return Err(io::Error::other(Error::TooLarge));
        }
        zip.start_file(&name, SimpleFileOptions::default().compression_method(method))?;
        files.push(name);
        zip.write_all(bytes)
    };
    for (name, bytes) in texts {
        add(name, &bytes, CompressionMethod::Deflated, MAX_TEXT)?;
    }
    for id in library.list().into_iter().rev() {
        let bytes = library.path(&id).map(fs::read).transpose()?.unwrap_or_default();
        if Library::is_photo(&id, &bytes) {
            add(format!("{PICTURES}{}", id.0), &bytes, CompressionMethod::Stored, MAX_BYTES)?;
        }
    }
    zip.start_file(MANIFEST, SimpleFileOptions::default())?;
    zip.write_all(&format::encode(&Manifest { files, deleted_photos: library.deleted() }))?;
    zip.finish()?.into_inner()?.commit()
}
