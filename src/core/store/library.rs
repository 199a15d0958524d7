//! The player's own photos: copies in `pictures/`, named by their content.
//!
//! A name always means the same bytes, so any instance may add to the library without a lock.

use std::io::{self, BufReader};
use std::sync::{Arc, Mutex, PoisonError};

use chrono::{DateTime, Local};
use siphasher::sip128::SipHasher24;

use super::disk::{Disk, Listed};
use super::format::{self, GAMES, PICTURES};
use super::label::Label;
use crate::lang::cause;
use crate::picture::decode::{DecodeError, Decoded, decode_from};
use crate::picture::encode::{jpeg, png};
use crate::picture::{Crop, Picture, PictureId, art};
use crate::tr;

/// A drawing of up to this many pixels is kept as PNG. A larger picture is taken for a photo, whatever its format.
const LOSSLESS_PIXELS: u32 = 2_500_000;
const THUMBNAIL_SIDE: u32 = 400;
/// The folder that has an empty file for each deleted photo.
const DELETED: &str = "pictures/deleted";
const THUMBNAILS: &str = "pictures/thumbnails";
pub const LABELS: &str = "pictures/labels";
const MAX_LABEL: u64 = 10_000;

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error(transparent)]
    Decode(#[from] DecodeError),
    #[error("{}", tr!("its copy cannot be saved: {}", cause(.0)))]
    Save(#[from] io::Error),
}

type Opened = (PictureId, Arc<Picture>);

/// Nearly everything here reads or writes the disk, and so does not belong on the UI thread.
#[derive(Clone)]
pub struct Library {
    disk: Arc<dyn Disk>,
    /// The picture that was last imported, or given by [`Self::open_kept`].
    kept: Arc<Mutex<Option<Opened>>>,
}

impl Library {
    pub fn new(disk: Arc<dyn Disk>) -> Self {
        Self { disk, kept: Arc::default() }
    }

    /// Adds the picture that `decode` gives, under `label`. Only its pixels are copied. `progress` is called with the
    /// share that is done, from 0 to 1.
    pub fn import(
        &self,
        decode: impl FnOnce() -> Result<Decoded, DecodeError>,
        label: &Label,
        progress: impl Fn(f32),
    ) -> Result<PictureId, ImportError> {
        // Decoding needs the memory that the last photo holds.
        self.kept.lock().unwrap_or_else(PoisonError::into_inner).take();
        let Decoded { pixels, lossless } = decode()?;
        progress(0.6);
        let is_drawing = lossless && pixels.width() * pixels.height() <= LOSSLESS_PIXELS;
        let (bytes, extension) =
            if is_drawing { (png(&pixels)?, "png") } else { (jpeg(&pixels)?, "jpg") };
        progress(0.9);
        let id = Self::name(&bytes, extension);
        self.add(&id, &bytes)?;
        self.label(&id, label);
        // The photo is about to be shown, so it is kept decoded.
        let opened = (id.clone(), Picture::Photo(pixels).into());
        *self.kept.lock().unwrap_or_else(PoisonError::into_inner) = Some(opened);
        Ok(id)
    }

    pub fn name(bytes: &[u8], extension: &str) -> PictureId {
        PictureId(format!("{:032x}.{extension}", SipHasher24::new().hash(bytes).as_u128()))
    }

    /// Whether `bytes` are the photo that `id` names.
    pub(super) fn is_photo(id: &PictureId, bytes: &[u8]) -> bool {
        extension(id).is_some_and(|extension| Self::name(bytes, extension) == *id)
    }

    /// The photo's file, or `None` if `id` is not a photo's ID. This keeps a saved game from naming any other file.
    pub fn file(id: &PictureId) -> Option<String> {
        file_in(PICTURES, id)
    }

    /// The photo's file and its thumbnail's.
    pub fn files_of(id: &PictureId) -> Vec<String> {
        Self::file(id).into_iter().chain(thumbnail_file(id)).collect()
    }

    pub fn add(&self, id: &PictureId, bytes: &[u8]) -> io::Result<()> {
        file_in(DELETED, id).map_or(Ok(()), |marker| self.disk.remove(&marker))?;
        Self::file(id).map_or(Ok(()), |file| self.disk.write(&file, bytes))
    }

    /// Labels a photo, unless it has a label already. A failure loses only the name, since the photo's
    /// file has a date too.
    pub(super) fn label(&self, id: &PictureId, label: &Label) {
        if let Some(file) = label_file(id).filter(|_| self.label_of(id).is_none()) {
            self.disk.write(&file, &format::encode(label)).ok();
        }
    }

    /// Each photo on the disk with its label, oldest first. A photo without a label gets the date of its file.
    pub fn labels(&self) -> Vec<(PictureId, Label)> {
        let labelled = |Listed { name, modified }| {
            let id = Some(PictureId(name)).filter(|id| extension(id).is_some())?;
            let dated = || Label::new(None, DateTime::<Local>::from(modified).fixed_offset());
            Some((self.label_of(&id).unwrap_or_else(dated), modified, id))
        };
        let mut all: Vec<_> =
            self.disk.list(PICTURES).into_iter().flatten().filter_map(labelled).collect();
        all.sort_by_key(|(label, modified, id)| (label.added, *modified, id.clone()));
        all.into_iter().map(|(label, _, id)| (id, label)).collect()
    }

    fn label_of(&self, id: &PictureId) -> Option<Label> {
        format::decode(&self.disk.read(&label_file(id)?).ok()?.up_to(MAX_LABEL).ok()?).ok()
    }

    /// The photos that are on the disk, newest first. Some may be there only for unfinished games.
    pub fn stored(&self) -> io::Result<Vec<PictureId>> {
        self.photos_in(PICTURES)
    }

    /// The photos that were deleted here, which an import leaves out.
    pub(super) fn deleted(&self) -> io::Result<Vec<PictureId>> {
        self.photos_in(DELETED)
    }

    /// The photos that the player can choose from, newest first.
    pub fn list(&self) -> Vec<PictureId> {
        let deleted = self.deleted().unwrap_or_default();
        self.stored().into_iter().flatten().filter(|id| !deleted.contains(id)).collect()
    }

    /// Whether `id` is a photo that is no longer on the disk.
    pub fn lacks(&self, id: &PictureId) -> bool {
        Self::file(id).is_some_and(|file| matches!(self.disk.find(&file), Ok(None)))
    }

    /// A built-in picture or a photo. `None` if it is gone or damaged.
    pub fn open(&self, id: &PictureId) -> Option<Picture> {
        art::find(id).map(Picture::Art).or_else(|| self.read(&Self::file(id)?))
    }

    /// As [`Self::open`], but keeps the picture, so that drawing it at another size does not decode it again.
    pub fn open_kept(&self, id: &PictureId) -> Option<Arc<Picture>> {
        let mut kept = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        kept.take_if(|(open, _)| open != id || self.lacks(id));
        if kept.is_none() {
            *kept = Some((id.clone(), self.open(id)?.into()));
        }
        kept.as_ref().map(|(_, picture)| picture.clone())
    }

    /// Frees the picture that [`Self::open_kept`] keeps, unless another thread holds its lock.
    pub fn free_kept(&self) {
        if let Ok(mut kept) = self.kept.try_lock() {
            *kept = None;
        }
    }

    /// A version of the picture that is quick to draw small. For a photo that is a thumbnail, which is made
    /// on first use and kept.
    pub fn open_small(&self, id: &PictureId) -> Option<Picture> {
        let Some(file) = thumbnail_file(id) else { return self.open(id) };
        self.read(&file).or_else(|| {
            let thumbnail = self.open(id)?.draw(Crop::default(), THUMBNAIL_SIDE, THUMBNAIL_SIDE);
            // The thumbnail's file is only a cache. If the disk is full, the thumbnail is made again next time.
            jpeg(&thumbnail).and_then(|bytes| self.disk.write(&file, &bytes)).ok();
            Some(Picture::Photo(thumbnail))
        })
    }

    /// Takes the photo off the list. Its file stays for as long as an unfinished game uses it.
    pub fn hide(&self, id: &PictureId) -> io::Result<()> {
        file_in(DELETED, id).map_or(Ok(()), |marker| self.disk.write(&marker, &[]))
    }

    pub fn delete(&self, id: &PictureId) -> io::Result<()> {
        self.hide(id)?;
        [thumbnail_file(id), label_file(id), Self::file(id)]
            .iter()
            .flatten()
            .try_for_each(|file| self.disk.remove(file))
    }

    /// Removes the drafts that killed runs have left, and the hidden photos that no game uses any more.
    pub(super) fn sweep(&self) -> io::Result<()> {
        let is_ours =
            |name: &str| extension(&PictureId(name.trim_end_matches(".json").into())).is_some();
        for folder in [PICTURES, DELETED, THUMBNAILS, LABELS] {
            self.disk.clear(folder, |file| {
                file.draft_of().is_some_and(is_ours) && file.is_abandoned()
            })?;
        }
        let (mut unused, deleted) = (self.stored()?, self.deleted()?);
        unused.retain(|id| deleted.contains(id));
        for game in if unused.is_empty() { Vec::new() } else { self.disk.list(GAMES)? } {
            // The file is searched as text, since a game that this release cannot read still needs its photo.
            let bytes = self.disk.read(&format!("{GAMES}/{}", game.name))?.up_to(u64::MAX)?;
            let text = String::from_utf8_lossy(&bytes);
            unused.retain(|id| !text.contains(&id.0));
        }
        unused.iter().try_for_each(|id| self.delete(id))
    }

    fn photos_in(&self, folder: &str) -> io::Result<Vec<PictureId>> {
        let dated = |Listed { name, modified }| (modified, PictureId(name));
        let mut photos: Vec<_> = self.disk.list(folder)?.into_iter().map(dated).collect();
        photos.sort();
        Ok(photos
            .into_iter()
            .rev()
            .map(|(_, id)| id)
            .filter(|id| extension(id).is_some())
            .collect())
    }

    fn read(&self, file: &str) -> Option<Picture> {
        let bytes = BufReader::new(self.disk.read(file).ok()?.bytes);
        decode_from(Box::new(bytes), None).ok().map(|decoded| Picture::Photo(decoded.pixels))
    }
}

/// The extension of a photo's ID, or `None` if `id` is not a photo's.
fn extension(id: &PictureId) -> Option<&str> {
    let (hash, extension) = id.0.split_once('.')?;
    let is_hash = hash.len() == 32 && hash.bytes().all(|byte| byte.is_ascii_hexdigit());
    (is_hash && matches!(extension, "jpg" | "png")).then_some(extension)
}

fn file_in(folder: &str, id: &PictureId) -> Option<String> {
    extension(id).map(|_| format!("{folder}/{}", id.0))
}

fn thumbnail_file(id: &PictureId) -> Option<String> {
    file_in(THUMBNAILS, id).map(|file| file.replace(".png", ".jpg"))
}

fn label_file(id: &PictureId) -> Option<String> {
    file_in(LABELS, id).map(|file| file + ".json")
}
