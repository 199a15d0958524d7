//! Making a backup.

use std::cell::OnceCell;
use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::Error;
use super::fuse::Fuse;
use super::manifest::{MANIFEST, MAX_PHOTO, MAX_TEXT, Manifest, PICTURES};
use crate::picture::PictureId;
use crate::play::{Games, Settings};
use crate::store::folder::Folder;
use crate::store::format::{self, Deleted};
use crate::store::omissions::read_results;
use crate::store::{Library, Omissions, draft};

/// Names and contents.
type Texts = Vec<(String, Vec<u8>)>;

/// Writes all that is in `data` to `path`, or leaves `path` as it was. It changes nothing in
/// `data`, and leaves out what an import would refuse, since that would bar the whole backup.
pub fn export(games: Games, data: &Path, path: &Path) -> io::Result<Omissions> {
    let (texts, mut omissions) = gather(games, data)?;
    if texts.iter().map(|(_, bytes)| bytes.len() as u64).sum::<u64>() > MAX_TEXT {
        return Err(io::Error::other(Error::TooLarge));
    }
    if let Some(folder) = std::path::absolute(path)?.parent() {
        draft::sweep(folder, draft::ABANDONED, |name| path.file_name() == Some(name.as_ref()));
    }
    let library = Library::in_folder(data);
    let photos = library.list();
    match write(path, &texts, &library, &photos) {
        Ok(damaged) => omissions.files.extend(damaged),
        Err(error) if lacks_room(&error) && !photos.is_empty() => {
            write(path, &texts, &library, &[])?;
            omissions.photos = true;
        }
        Err(error) => return Err(error),
    }
    Ok(omissions)
}

fn lacks_room(error: &io::Error) -> bool {
    use ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};
    matches!(error.kind(), StorageFull | QuotaExceeded | FileTooLarge)
}

/// Everything but the photos.
fn gather(games: Games, data: &Path) -> io::Result<(Texts, Omissions)> {
    let mut folder = Folder::visit(games, data);
    let settings: Settings = folder.read(format::SETTINGS, format::decode).unwrap_or_default();
    let deleted: Deleted = folder.read(format::DELETED, format::decode).unwrap_or_default();
    // Before the history, or a game that is won meanwhile would be in neither.
    let slots = folder.slots();
    let mut results = Vec::new();
    let mut omissions =
        read_results(games, data, |_, line| results.extend([line, b"\n"].concat()))?;
    omissions.files.extend(folder.spared());
    let mut texts = vec![
        (format::SETTINGS.to_owned(), format::encode(&settings)),
        (format::DELETED.to_owned(), format::encode(&deleted)),
        (format::HISTORY.to_owned(), results),
    ];
    let text = |(at, slot)| (format::slot_file(&at), format::encode_slot(&at.key, &slot));
    texts.extend(slots.into_iter().map(text));
    Ok((texts, omissions))
}

/// Returns the names of the photos that were left out.
fn write(
    path: &Path,
    texts: &Texts,
    library: &Library,
    photos: &[PictureId],
) -> io::Result<Vec<String>> {
    let (mut draft, failure) = (BufWriter::new(AtomicWriteFile::open(path)?), OnceCell::new());
    let mut zip = ZipWriter::new(Fuse::new(&mut draft, &failure));
    let mut add = |name: &str, bytes: &[u8], method| {
        zip.start_file(name, SimpleFileOptions::default().compression_method(method))?;
        zip.write_all(bytes).map(|()| name.to_owned())
    };
    let (mut files, mut damaged) = (Vec::new(), Vec::new());
    for (name, bytes) in texts {
        files.push(add(name, bytes, CompressionMethod::Deflated)?);
    }
    for id in photos.iter().rev().take_while(|_| failure.get().is_none()) {
        let name = format!("{PICTURES}{}", id.0);
        match whole_photo(library, id) {
            Some(bytes) => files.push(add(&name, &bytes, CompressionMethod::Stored)?),
            None => damaged.push(name),
        }
    }
    let manifest = Manifest { files, deleted_photos: library.deleted() };
    add(MANIFEST, &format::encode(&manifest), CompressionMethod::Deflated)?;
    zip.finish()?;
    failure.into_inner().map_or(Ok(()), Err)?;
    draft.into_inner()?.commit().map(|()| damaged)
}

fn whole_photo(library: &Library, id: &PictureId) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(library.path(id)?).ok()?.take(MAX_PHOTO).read_to_end(&mut bytes).ok()?;
    Library::is_photo(id, &bytes).then_some(bytes)
}
