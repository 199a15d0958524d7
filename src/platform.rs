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

/// A picture or a backup from outside the app.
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

/// What the player can save to a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    Backup,
    Csv,
}

/// Has a file written at a path of its choosing, and takes that where the player wants it.
pub type Deliver =
    Box<dyn FnOnce(&dyn Fn(&Path) -> Result<(), String>) -> Result<(), String> + Send>;

/// Where an export is to go.
pub enum Outlet {
    File(Deliver),
    NoDialog,
}

impl Outlet {
    #[cfg(any(feature = "desktop", feature = "harness"))]
    pub fn file(path: std::path::PathBuf) -> Self {
        Self::File(Box::new(move |write| write(&path)))
    }
}

pub trait Platform {
    /// The steady time since any fixed moment.
    fn now(&self) -> Duration;

    /// The player's local date and time.
    fn date(&self) -> DateTime<FixedOffset> {
        Local::now().fixed_offset()
    }

    /// The system's language at launch, such as `en-GB`. A host that learns it later tells the app.
    fn language(&self) -> String {
        String::new()
    }

    /// Whether Chinese would show as more than blanks.
    fn has_chinese_font(&self) -> bool {
        crate::fonts::cover_chinese()
    }

    fn waker(&self) -> Waker;

    /// Puts `text` on the clipboard, or says why not.
    fn copy(&self, text: String, reply: Reply<Result<(), String>>);

    /// The clipboard's text, empty if it holds none.
    fn paste(&self, reply: Reply<Result<String, String>>);

    /// Asks the player for a picture. There is no reply if they cancel, and a host that hears the
    /// answer elsewhere gives it to `App::import`.
    fn pick_picture(&self, reply: Reply<Offer>);

    /// As [`Self::pick_picture`], for `App::restore`.
    fn pick_backup(&self, reply: Reply<Offer>);

    /// As [`Self::pick_picture`], for `App::export`. The file is called `name` unless they change that.
    fn pick_outlet(&self, what: Export, name: &str, reply: Reply<Outlet>);

    fn decoder(&self) -> Option<SystemDecoder> {
        None
    }

    /// Offers `text` to other apps, where the system has a way to.
    fn share(&self, _text: &str) {}

    fn haptic(&self, _cue: Cue) {}

    /// Starts the sound of `cue`, if there is anything to play it on.
    fn sound(&self, cue: Cue);
}
