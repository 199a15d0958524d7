//! All that a job can reach, beyond its input.

use std::io;
use std::ops::Deref;
use std::sync::Arc;

use huarong_core::lang::{self, Language};
use huarong_core::picture::decode::SystemDecoder;
use huarong_core::picture_cache::PictureCache;
use huarong_core::play::Games;
use huarong_core::store::{Archive, Disk, Library};

use super::{Plain, wire};
use crate::Listing;

/// The tools that all jobs share. A Web Worker has a toolbox of its own, over the files that it was lent.
pub struct Toolbox {
    pub games: &'static [Listing],
    pub kinds: Games,
    pub disk: Arc<dyn Disk>,
    pub library: Library,
    pub archive: Archive,
    pub cache: PictureCache,
    pub decoder: Option<SystemDecoder>,
}

pub struct Tools<'a, S = ()> {
    /// What the last job left. A panic or [`Worker::clear`](super::Worker::clear) resets it to the default.
    pub kept: &'a mut S,
    /// A long job calls this to learn whether it has been cancelled, or the app has closed.
    pub stop: &'a dyn Fn() -> bool,
    pub(super) toolbox: &'a Toolbox,
    pub(super) news: &'a dyn Fn(Vec<u8>),
    pub(super) language: &'static Language,
}

impl<'a, S> Tools<'a, S> {
    /// The shared tools, for use while [`Self::kept`] is borrowed.
    pub fn toolbox(&self) -> &'a Toolbox {
        self.toolbox
    }

    /// Sends `news` to the controller. The job must have been set up by
    /// [`telling`](super::Job::telling) for the same type.
    pub fn tell(&self, news: impl Plain) {
        (self.news)(wire::encode(&news));
    }

    /// What `error` means, in the player's language.
    pub fn cause(&self, error: &io::Error) -> String {
        self.language.speak(|| lang::cause(error))
    }
}

impl<S> Deref for Tools<'_, S> {
    type Target = Toolbox;

    fn deref(&self) -> &Toolbox {
        self.toolbox
    }
}
