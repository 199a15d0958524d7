//! The pictures that Home showed last time. They are read while the window is being made, so that
//! a launch shows Home whole in its first frame.

use std::cell::{Cell, RefCell, RefMut};
use std::collections::HashMap;
use std::fmt::Debug;
use std::thread::JoinHandle;

use huarong_core::picture_cache::PictureCache;
use huarong_core::store::Library;
use image::RgbaImage;

use crate::{Scope, Worker};

pub struct HomePictures {
    pub cache: PictureCache,
    reading: Cell<Option<JoinHandle<Ready>>>,
    ready: RefCell<Ready>,
    writer: Worker,
}

/// The pictures that were read, by their names in the cache.
#[derive(Default)]
struct Ready {
    paintings: HashMap<String, RgbaImage>,
    /// The small picture of the current game.
    current: Option<(String, RgbaImage)>,
}

impl HomePictures {
    pub fn read(cache: PictureCache) -> Self {
        let source = cache.clone();
        let read = move || Ready {
            paintings: source.read_home().into_iter().collect(),
            current: source.read_current(),
        };
        // A browser has no threads, and no such cache either.
        let reading = Cell::new(std::thread::Builder::new().spawn(read).ok());
        Self { cache, reading, ready: RefCell::default(), writer: Worker::default() }
    }

    /// Hands over a painting that was read at the launch.
    pub fn take_painting(&self, name: &str) -> Option<RgbaImage> {
        self.ready().paintings.remove(name)
    }

    /// Notes the names of the paintings that the next launch should read.
    pub fn list_paintings<C: 'static>(&self, cx: &Scope<C>, names: Vec<String>) {
        self.write(cx, move |cache| cache.list_home(&names));
    }

    /// The current game's small picture, if it was painted from this `recipe`.
    pub fn current(&self, recipe: &dyn Debug) -> Option<RgbaImage> {
        let wanted = self.cache.name(recipe);
        self.ready().current.as_ref().filter(|(name, _)| *name == wanted).map(|kept| kept.1.clone())
    }

    pub fn keep_current<C: 'static>(&self, cx: &Scope<C>, recipe: &dyn Debug, pixels: RgbaImage) {
        let (name, library) = (self.cache.name(recipe), cx.toolbox.library.clone());
        let picture =
            cx.session().game().options.picture.as_ref().map(|framing| framing.id.clone());
        let photo = picture.filter(|id| Library::file(id).is_some());
        self.ready().current = Some((name.clone(), pixels.clone()));
        self.write(cx, move |cache| {
            // A photo that the player has deleted must leave no copy behind.
            let may_keep = photo.is_none_or(|id| library.list().contains(&id));
            cache.replace_current(may_keep.then_some((&name, &pixels)));
        });
    }

    /// Drops the current game's small picture, because its photo may have been added or deleted.
    pub fn forget_current<C: 'static>(&self, cx: &Scope<C>) {
        self.ready().current = None;
        self.write(cx, |cache| cache.replace_current(None));
    }

    fn write<C: 'static>(&self, cx: &Scope<C>, job: impl FnOnce(&PictureCache) + Send + 'static) {
        let cache = self.cache.clone();
        self.writer.ask(cx, move || job(&cache), |_, _, ()| ());
    }

    /// The first call waits until the pictures have been read, which takes less time than making the window does.
    fn ready(&self) -> RefMut<'_, Ready> {
        if let Some(reading) = self.reading.take() {
            self.ready.replace(reading.join().unwrap_or_default());
        }
        self.ready.borrow_mut()
    }
}
