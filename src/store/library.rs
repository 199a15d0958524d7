//! The player's own photos: copies in `pictures/`, named by their content.
//!
//! A name always means the same bytes, so any instance may add to the library without a lock.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::SystemTime;

use siphasher::sip128::SipHasher24;

use super::draft::{self, write_atomically};
use crate::picture::decode::{DecodeError, Decoded, SystemDecoder, decode};
use crate::picture::encode::{jpeg, png};
use crate::picture::{Crop, Picture, PictureId, art};

/// A drawing up to this many pixels is kept as PNG. Larger ones are photos in all but format.
const LOSSLESS_PIXELS: u32 = 2_500_000;
const THUMBNAIL_SIDE: u32 = 400;
/// The folder that has an empty file for each deleted photo.
const DELETED: &str = "deleted";
const THUMBNAILS: &str = "thumbnails";

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error(transparent)]
    Decode(#[from] DecodeError),
    #[error("its copy cannot be saved: {0}")]
    Save(#[from] io::Error),
}

type Opened = (PictureId, Arc<Picture>);

/// Everything here reads or writes the disk, so none of it belongs on the UI thread.
#[derive(Clone)]
pub struct Library {
    folder: PathBuf,
    /// The picture that was last imported, or given by [`Self::open_kept`].
    kept: Arc<Mutex<Option<Opened>>>,
}

impl Library {
    pub fn in_folder(data: &Path) -> Self {
        Self::at(data.join("pictures"))
    }

    fn at(folder: PathBuf) -> Self {
        Self { folder, kept: Arc::default() }
    }

    /// Copies the picture at `path` in, pixels only. `progress` hears how far that is, 0 to 1.
    pub fn import(
        &self,
        path: &Path,
        system: Option<&SystemDecoder>,
        progress: impl Fn(f32),
    ) -> Result<PictureId, ImportError> {
        // Decoding needs the memory that the last photo holds.
        self.kept.lock().unwrap_or_else(PoisonError::into_inner).take();
        let Decoded { pixels, lossless } = decode(path, system)?;
        progress(0.6);
        let is_drawing = lossless && pixels.width() * pixels.height() <= LOSSLESS_PIXELS;
        let (bytes, extension) =
            if is_drawing { (png(&pixels)?, "png") } else { (jpeg(&pixels)?, "jpg") };
        progress(0.9);
        let id = PictureId(format!("{}.{extension}", hash(&bytes)));
        self.add(&id, &bytes)?;
        // It is about to be shown, and so need not be decoded again.
        let opened = (id.clone(), Picture::Photo(pixels).into());
        *self.kept.lock().unwrap_or_else(PoisonError::into_inner) = Some(opened);
        Ok(id)
    }

    /// Whether `bytes` are the photo that `id` names.
    pub(super) fn is_photo(id: &PictureId, bytes: &[u8]) -> bool {
        let hash = hash(bytes);
        ["jpg", "png"].map(|extension| format!("{hash}.{extension}")).contains(&id.0)
    }

    pub(super) fn add(&self, id: &PictureId, bytes: &[u8]) -> io::Result<()> {
        write_atomically(&self.folder.join(&id.0), bytes)?;
        self.deletion_marker(id).map_or(Ok(()), remove)
    }

    /// The photos that were deleted, and that no backup may bring back.
    pub(super) fn deleted(&self) -> Vec<PictureId> {
        Self::at(self.folder.join(DELETED)).list()
    }

    pub(super) fn mark_deleted(&self, id: &PictureId) -> io::Result<()> {
        self.deletion_marker(id).map_or(Ok(()), |marker| write_atomically(&marker, &[]))
    }

    /// Where the photo is kept, if `id` is a photo's. A saved game cannot name any other file.
    pub fn path(&self, id: &PictureId) -> Option<PathBuf> {
        let (hash, extension) = id.0.split_once('.')?;
        let is_hash = hash.len() == 32 && hash.bytes().all(|byte| byte.is_ascii_hexdigit());
        (is_hash && matches!(extension, "jpg" | "png")).then(|| self.folder.join(&id.0))
    }

    /// The photos, newest first.
    pub fn list(&self) -> Vec<PictureId> {
        let dated = |entry: fs::DirEntry| -> Option<(SystemTime, PictureId)> {
            let id = PictureId(entry.file_name().into_string().ok()?);
            self.path(&id)?;
            Some((entry.metadata().ok()?.modified().ok()?, id))
        };
        let mut photos: Vec<_> =
            fs::read_dir(&self.folder).into_iter().flatten().flatten().filter_map(dated).collect();
        photos.sort();
        photos.into_iter().rev().map(|(_, id)| id).collect()
    }

    /// A built-in picture or a photo. `None` if it is gone or damaged.
    pub fn open(&self, id: &PictureId) -> Option<Picture> {
        art::find(id).map(Picture::Art).or_else(|| read(&self.path(id)?))
    }

    /// As [`Self::open`], but kept, so that drawing it at another size does not decode it again.
    pub fn open_kept(&self, id: &PictureId) -> Option<Arc<Picture>> {
        let mut kept = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        let deleted = self.path(id).is_some_and(|path| !path.exists());
        kept.take_if(|(open, _)| open != id || deleted);
        if kept.is_none() {
            *kept = Some((id.clone(), self.open(id)?.into()));
        }
        kept.as_ref().map(|(_, picture)| picture.clone())
    }

    /// A picture that is quick to draw small. A photo's is made the first time, and kept.
    pub fn open_small(&self, id: &PictureId) -> Option<Picture> {
        let Some(path) = self.thumbnail_path(id) else { return self.open(id) };
        read(&path).or_else(|| {
            let thumbnail = self.open(id)?.draw(Crop::default(), THUMBNAIL_SIDE, THUMBNAIL_SIDE);
            // Only a cache: on a full disk it is made again next time.
            jpeg(&thumbnail).and_then(|bytes| write_atomically(&path, &bytes)).ok();
            Some(Picture::Photo(thumbnail))
        })
    }

    pub fn delete(&self, id: &PictureId) -> io::Result<()> {
        [self.thumbnail_path(id), self.path(id)].into_iter().flatten().try_for_each(remove)?;
        self.mark_deleted(id)
    }

    /// Removes the drafts that kills have left.
    pub(super) fn sweep(&self) {
        let is_ours = |name: &str| self.path(&PictureId(name.to_owned())).is_some();
        for folder in ["", DELETED, THUMBNAILS] {
            draft::sweep(&self.folder.join(folder), draft::ABANDONED, is_ours);
        }
    }

    fn deletion_marker(&self, id: &PictureId) -> Option<PathBuf> {
        Self::at(self.folder.join(DELETED)).path(id)
    }

    fn thumbnail_path(&self, id: &PictureId) -> Option<PathBuf> {
        self.path(id).map(|_| self.folder.join(THUMBNAILS).join(&id.0).with_extension("jpg"))
    }
}

fn hash(bytes: &[u8]) -> String {
    format!("{:032x}", SipHasher24::new().hash(bytes).as_u128())
}

fn remove(path: PathBuf) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        _ => Ok(()),
    }
}

fn read(path: &Path) -> Option<Picture> {
    decode(path, None).ok().map(|decoded| Picture::Photo(decoded.pixels))
}
