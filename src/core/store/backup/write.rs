//! Making a backup.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::io::{self, BufWriter, ErrorKind, Seek, Write};
use std::path::Path;
use std::sync::Arc;

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::Error;
use super::fuse::Fuse;
use super::manifest::{MANIFEST, MAX_PHOTO, MAX_TEXT, Manifest};
use crate::picture::PictureId;
use crate::play::{AllSettings, Drafts, Games};
use crate::store::disk::{Disk, replace_chosen};
use crate::store::folder::Folder;
use crate::store::format::{self, DRAFTS, HISTORY, SETTINGS};
use crate::store::omissions::read_results;
use crate::store::{Library, Omissions, history};

/// A history larger than this might outgrow the plain ZIP format, and gets ZIP64. More tools can read the plain format.
const LARGE: u64 = 1 << 30;

/// Names and contents.
type Texts = Vec<(String, Vec<u8>)>;

/// What the caller knows, but an export cannot find out for itself.
#[derive(Clone, Copy)]
pub struct Stakes {
    /// The backup takes the place of a file that holds something.
    pub replaces: bool,
    /// Some progress has not reached the disk.
    pub unsaved: bool,
}

/// What went into a backup.
pub struct Contents {
    pub omissions: Omissions,
    /// The backup holds no result, no photo and no game that the player would miss.
    is_empty: bool,
}

/// Writes a backup of all that is on `disk` to `path`, or leaves `path` as it was. An existing file is replaced only by
/// a backup that is complete and not empty.
pub fn export(
    games: Games,
    disk: Arc<dyn Disk>,
    path: &Path,
    stakes: Stakes,
) -> io::Result<Omissions> {
    let write = |photos: &[PictureId]| {
        replace_chosen(path, SETTINGS, |draft| match pack(games, disk.clone(), photos, draft)? {
            Contents { omissions, .. } if !stakes.replaces => Ok(omissions),
            Contents { omissions, .. } if stakes.unsaved || !omissions.is_empty() => {
                Err(io::Error::other(Error::Incomplete))
            }
            Contents { is_empty: true, .. } => Err(io::Error::other(Error::Empty)),
            Contents { omissions, .. } => Ok(omissions),
        })
    };
    let photos = Library::new(disk.clone()).stored()?;
    match write(&photos) {
        Err(error) if lacks_room(&error) && !photos.is_empty() && !stakes.replaces => {
            Ok(Omissions { photos: true, ..write(&[])? })
        }
        written => written,
    }
}

fn lacks_room(error: &io::Error) -> bool {
    use ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};
    matches!(error.kind(), StorageFull | QuotaExceeded | FileTooLarge)
}

/// Writes a backup with these `photos` to `out`, and changes nothing on `disk`. Leaves out any file that an import
/// would refuse, since one such file would make it refuse the whole backup.
pub fn pack(
    games: Games,
    disk: Arc<dyn Disk>,
    photos: &[PictureId],
    out: impl Write + Seek,
) -> io::Result<Contents> {
    let mut folder = Folder::visit(games, disk.clone());
    // The games are read before the history. Otherwise a game that is won in between would be missing from
    // both.
    let (texts, mut is_empty) = texts(&mut folder)?;
    let (failure, mut files) = (OnceCell::new(), Vec::new());
    let go_on = || failure.get().map_or(Ok(()), |error: &io::Error| Err(error.kind().into()));
    let mut zip = ZipWriter::new(Fuse::new(out, &failure));
    let mut fill = || {
        let deflated = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
        for (name, bytes) in &texts {
            zip.start_file(name, deflated)?;
            zip.write_all(bytes)?;
            files.push(name.clone());
        }
        zip.start_file(HISTORY, deflated.large_file(disk.length(HISTORY)? > LARGE))?;
        files.push(HISTORY.into());
        let mut lines = BufWriter::with_capacity(1 << 16, &mut zip);
        let (_, mut omissions) = read_results(&mut folder, |_, line| {
            is_empty = false;
            go_on().and_then(|()| history::put(&mut lines, line))
        })?;
        lines.into_inner().map_err(io::IntoInnerError::into_error)?;
        omissions.files.extend(folder.spared());
        for (id, name) in photos.iter().rev().filter_map(|id| Some((id, Library::file(id)?))) {
            go_on()?;
            match disk.read(&name).and_then(|it| it.up_to(MAX_PHOTO)) {
                Ok(bytes) if Library::is_photo(id, &bytes) => {
                    zip.start_file(&name, deflated.compression_method(CompressionMethod::Stored))?;
                    zip.write_all(&bytes)?;
                    files.push(name);
                }
                _ => omissions.files.push(name),
            }
        }
        zip.start_file(MANIFEST, deflated)?;
        let mut all = BTreeMap::from_iter(Library::new(disk.clone()).labels());
        let labels = photos.iter().filter_map(|id| all.remove_entry(id)).collect();
        zip.write_all(&format::encode(&Manifest { files: std::mem::take(&mut files), labels }))?;
        io::Result::Ok(Contents { omissions, is_empty: is_empty && photos.is_empty() })
    };
    let (contents, finished) = (fill(), zip.finish().map(drop));
    failure.into_inner().map_or(Ok(()), Err)?;
    contents.and_then(|contents| Ok(finished.map(|()| contents)?))
}

/// The names and contents of the small files, and whether they hold nothing that the player made.
fn texts(folder: &mut Folder) -> io::Result<(Texts, bool)> {
    let settings: AllSettings =
        folder.read_with_games(SETTINGS, format::decode_settings).unwrap_or_default();
    let drafts: Option<Drafts> = folder.read(DRAFTS, format::decode);
    let slots = folder.slots();
    let mut texts = vec![(SETTINGS.to_owned(), format::encode(&settings))];
    texts.extend(drafts.map(|drafts| (DRAFTS.to_owned(), format::encode(&drafts))));
    texts.extend(
        slots.iter().map(|(at, slot)| (format::slot_file(at), format::encode_slot(&at.mode, slot))),
    );
    if texts.iter().map(|(_, bytes)| bytes.len() as u64).sum::<u64>() > MAX_TEXT {
        return Err(io::Error::other(Error::TooLarge));
    }
    Ok((texts, !slots.iter().any(|(at, slot)| slot.is_players_work(&at.mode))))
}
