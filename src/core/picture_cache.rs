//! Pictures that the app has painted, kept so that it need not paint them again.
//!
//! Any file here may be lost or damaged at any time, and its picture is then simply painted again. Files are therefore
//! not synced, and failures are not reported. Do not use the cache on the UI thread.

use std::fmt::Debug;
use std::fs::{self, File};
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use image::codecs::png::{CompressionType, FilterType, PngDecoder, PngEncoder};
use image::{DynamicImage, RgbaImage};

use crate::store::Library;
use crate::store::disk::open_file;

/// When the cache exceeds this many bytes, the least recently used pictures are removed.
const ROOM: u64 = 32_000_000;
/// What a file system rounds a file up to.
const BLOCK: u64 = 4096;
/// The file that names Home's paintings, one a line.
const HOME: &str = "home.txt";
/// The prefix of the file that holds the current game's thumbnail. No other file here can show a player's photo.
const CURRENT: &str = "current-";

#[derive(Clone)]
pub struct PictureCache {
    folder: PathBuf,
    /// Identifies this build of the app, since another build may paint differently.
    build: String,
    room: u64,
}

impl PictureCache {
    /// `program` is the file that holds this build.
    pub fn new(folder: PathBuf, program: &Path) -> Self {
        let facts = program.metadata().ok().map(|facts| (facts.len(), facts.modified().ok()));
        Self { folder, build: format!("{program:?} {facts:?}"), room: ROOM }
    }

    /// The file name for a picture. `recipe` must hold everything that the picture's pixels depend on.
    pub fn name(&self, recipe: &dyn Debug) -> String {
        Library::name(format!("{} {recipe:?}", self.build).as_bytes(), "png").0
    }

    pub fn read(&self, name: &str) -> Option<RgbaImage> {
        let path = self.folder.join(name);
        let decoder = PngDecoder::new(Cursor::new(self.bytes(name)?)).ok()?;
        let pixels = DynamicImage::from_decoder(decoder).ok()?.into_rgba8();
        let file = File::options().write(true).open(path);
        file.and_then(|file| file.set_modified(SystemTime::now())).ok();
        Some(pixels)
    }

    pub fn write(&self, name: &str, pixels: &RgbaImage) {
        let mut bytes = Vec::new();
        let encoder =
            PngEncoder::new_with_quality(&mut bytes, CompressionType::Fast, FilterType::Up);
        if pixels.write_with_encoder(encoder).is_ok() && self.put(name, &bytes).is_ok() {
            self.trim();
        }
    }

    /// The paintings that Home last showed, by name.
    pub fn read_home(&self) -> Vec<(String, RgbaImage)> {
        let listed = String::from_utf8(self.bytes(HOME).unwrap_or_default()).unwrap_or_default();
        let names = self.files().map(|(name, _)| name);
        let wanted = names.filter(|name| listed.lines().any(|line| line == name));
        wanted.filter_map(|name| self.read(&name).map(|pixels| (name, pixels))).collect()
    }

    pub fn list_home(&self, names: &[String]) {
        self.put(HOME, names.join("\n").as_bytes()).ok();
    }

    /// The name and the pixels of the current game's thumbnail.
    pub fn read_current(&self) -> Option<(String, RgbaImage)> {
        self.files()
            .find_map(|(file, _)| Some((file.strip_prefix(CURRENT)?.into(), self.read(&file)?)))
    }

    /// Removes the current game's thumbnail, and keeps `next` in its place.
    pub fn replace_current(&self, next: Option<(&str, &RgbaImage)>) {
        for (name, _) in self.files().filter(|(name, _)| name.starts_with(CURRENT)) {
            fs::remove_file(self.folder.join(name)).ok();
        }
        if let Some((name, pixels)) = next {
            self.write(&format!("{CURRENT}{name}"), pixels);
        }
    }

    fn bytes(&self, name: &str) -> Option<Vec<u8>> {
        open_file(&self.folder.join(name)).ok()?.up_to(self.room).ok()
    }

    fn put(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        fs::write(self.folder.join(name), bytes)
    }

    /// The pictures' files. Whatever else is in the folder is left alone.
    fn files(&self) -> impl Iterator<Item = (String, fs::DirEntry)> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let named =
            entries.filter_map(|entry| Some((entry.file_name().into_string().ok()?, entry)));
        named.filter(|(name, _)| {
            let hash = name.trim_start_matches(CURRENT).strip_suffix(".png").unwrap_or_default();
            hash.len() == 32 && hash.bytes().all(|byte| byte.is_ascii_hexdigit())
        })
    }

    fn trim(&self) {
        let measured = |(_, entry): (String, fs::DirEntry)| {
            let facts = entry.metadata().ok()?;
            Some((facts.modified().ok()?, facts.len().next_multiple_of(BLOCK), entry.path()))
        };
        let mut files: Vec<_> = self.files().filter_map(measured).collect();
        files.sort();
        let mut used = 0;
        for (_, length, path) in files.iter().rev() {
            used += length;
            if used > self.room {
                fs::remove_file(path).ok();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use image::Rgba;
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn picture() -> RgbaImage {
        RgbaImage::from_fn(12, 9, |x, y| Rgba([x * y, x * 7, y * 13, x * 20].map(|it| it as u8)))
    }

    fn cache(folder: &Path) -> PictureCache {
        PictureCache::new(folder.join("cache"), &folder.join("program"))
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_damaged_file_never_gives_a_wrong_picture(at: prop::sample::Index, flip in 1..=255_u8, cut: bool) {
            let folder = tempfile::tempdir().unwrap();
            let cache = cache(folder.path());
            let name = cache.name(&1);
            cache.write(&name, &picture());
            prop_assert_eq!(cache.read(&name), Some(picture()));
            let mut bytes = cache.bytes(&name).unwrap();
            let at = at.index(bytes.len());
            if cut { bytes.truncate(at) } else { bytes[at] ^= flip }
            cache.put(&name, &bytes).unwrap();
            prop_assert!(cache.read(&name).is_none_or(|read| read == picture()));
        }
    }

    #[test]
    fn past_its_room_the_pictures_unused_for_longest_go_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let cache = PictureCache { room: 3 * BLOCK, ..cache(folder.path()) };
        let names = [0, 1, 2, 3].map(|recipe| cache.name(&recipe));
        cache.put("holiday.png", &[0; 20_000]).unwrap();
        for (age, name) in [30, 20, 10].into_iter().zip(&names) {
            cache.write(name, &picture());
            let file = File::options().write(true).open(cache.folder.join(name)).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_secs(age)).unwrap();
        }
        cache.read(&names[0]);
        cache.write(&names[3], &picture());
        assert_eq!(names.map(|name| cache.read(&name).is_some()), [true, false, true, true]);
        assert!(cache.folder.join("holiday.png").exists());
    }

    #[test]
    fn another_build_has_other_names() {
        let folder = tempfile::tempdir().unwrap();
        let name = |program| {
            fs::write(folder.path().join("program"), program).unwrap();
            cache(folder.path()).name(&1)
        };
        assert_ne!(name("one"), name("another"));
    }
}
