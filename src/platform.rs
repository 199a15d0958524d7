//! What the app asks of the system it runs on. `host` has the implementations.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use chrono::{DateTime, FixedOffset, Local};

use crate::picture::decode::SystemDecoder;

/// Takes the answer to a request. It may be called later, and on any thread.
pub type Reply<T> = Box<dyn FnOnce(T) + Send>;

/// Asks the host, from any thread, to call `App::read_mail` on the UI thread.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// Something that the player should feel or hear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Slide,
    Snap,
    Find,
    Miss,
    Win,
}

/// Gets hold of a file, which may be slow. A temporary one goes when its path is dropped.
pub type Fetch = Box<dyn FnOnce() -> Result<Box<dyn AsRef<Path>>, String> + Send>;

/// A picture from outside the app.
pub enum Offer {
    File(Fetch),
    /// The system has no way to ask for one.
    NoDialog,
}

impl Offer {
    #[cfg(any(feature = "desktop", feature = "harness"))]
    pub fn file(path: std::path::PathBuf) -> Self {
        Self::File(Box::new(|| Ok(Box::new(path))))
    }
}

pub trait Platform {
    /// The steady time since any fixed moment.
    fn now(&self) -> Duration;

    /// The player's local date and time.
    fn date(&self) -> DateTime<FixedOffset> {
        Local::now().fixed_offset()
    }

    fn waker(&self) -> Waker;

    /// Puts `text` on the clipboard, or says why not.
    fn copy(&self, text: String, reply: Reply<Result<(), String>>);

    /// The clipboard's text, empty if it holds none.
    fn paste(&self, reply: Reply<Result<String, String>>);

    /// Asks the player for a picture. There is no reply if they cancel, and a host that hears the
    /// answer elsewhere gives it to `App::import`.
    fn pick_picture(&self, reply: Reply<Offer>);

    fn decoder(&self) -> Option<SystemDecoder> {
        None
    }

    /// Offers `text` to other apps, where the system has a way to.
    fn share(&self, _text: &str) {}

    fn haptic(&self, _cue: Cue) {}
}
