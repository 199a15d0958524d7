//! What the app asks of the system it runs on. `host` has the implementations.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use chrono::{DateTime, FixedOffset, Local};
use huarong_core::lang::ChineseScript;
use huarong_core::picture::decode::SystemDecoder;
use huarong_core::play::Games;
use huarong_core::store::{Directory, Disk, Problem, Saved, Store, Watcher};
use huarong_core::tr;
use serde::{Deserialize, Serialize};

use crate::fonts::SystemFont;
use crate::work::Queue;

/// Takes the answer to a request. It may be called later, and on any thread.
pub type Reply<T> = Box<dyn FnOnce(T) + Send>;

/// Asks the host, from any thread, to call `App::read_mail` on the UI thread.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// [`Store::open`], or another function like it.
pub type OpenStore = fn(Games, Arc<dyn Disk>, Watcher) -> (Store, Saved, Vec<Problem>);

/// Something that the player should feel or hear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Slide,
    Snap,
    /// A find, with its combo's multiplier.
    Find(u8),
    Miss,
    /// One of a countdown's last seconds has gone.
    Tick,
    Win,
}

/// Returns the path of a file to import. It may first copy the file from another app, which is
/// slow; that copy is deleted when the path is dropped.
pub type Fetch = Box<dyn FnOnce() -> io::Result<Box<dyn AsRef<Path>>> + Send>;

/// Why another app's file cannot be read or written.
#[derive(Debug, thiserror::Error)]
pub enum FileRefusal {
    #[error("{}", tr!("the other app did not give access to it"))]
    NoAccess,
    #[error("{}", tr!("the other app has stopped"))]
    AppStopped,
    #[error("{}", tr!("the file is past the limit of {} MB", 300))]
    PastLimit,
}

/// Why a Wayland desktop has no clipboard for us.
#[derive(Debug, thiserror::Error)]
#[error("{}", tr!("this desktop has neither Xwayland nor Wayland's data-control protocol"))]
pub struct NoClipboard;

/// A picture or a backup from outside the app.
#[derive(Serialize, Deserialize)]
pub enum ImportSource {
    /// The name of a file that a browser has lent to the data folder's disk.
    Lent(String),
    /// No file dialog could be shown.
    NoDialog,
    #[serde(skip)]
    File(Fetch),
}

impl ImportSource {
    pub fn file(path: PathBuf) -> Self {
        Self::File(Box::new(|| Ok(Box::new(path))))
    }

    pub fn lent(&self) -> Option<&str> {
        if let Self::Lent(name) = self { Some(name) } else { None }
    }
}

/// What the player can save to a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Export {
    Backup,
    Csv,
}

impl Export {
    pub fn extension(self) -> &'static str {
        if self == Self::Backup { "zip" } else { "csv" }
    }
}

/// Takes a function that writes an export to a path. A desktop calls the function with the chosen file. Android calls
/// it with a temporary file, and then copies that file to the chosen document. The flag says whether the chosen file or
/// document already holds data.
pub type Deliver =
    Box<dyn FnOnce(&mut dyn FnMut(&Path, bool) -> io::Result<()>) -> io::Result<()> + Send>;

/// Where an export is to go.
#[derive(Serialize, Deserialize)]
pub enum ExportTarget {
    /// A name on the data folder's disk. A browser downloads what is written there.
    Download(String),
    /// No file dialog could be shown.
    NoDialog,
    #[serde(skip)]
    File(Deliver),
}

impl ExportTarget {
    pub fn file(path: PathBuf) -> Self {
        Self::File(Box::new(move |write| {
            write(&path, path.metadata().is_ok_and(|facts| facts.len() > 0))
        }))
    }
}

pub trait Platform {
    /// The steady time since any fixed moment.
    fn now(&self) -> Duration;

    /// The time of the frame that is being made, by the same clock. Whatever moves goes by this.
    fn frame_time(&self) -> Duration {
        self.now()
    }

    /// Where the saves are, and how their store is opened.
    fn store(&self, folder: &Path) -> (Arc<dyn Disk>, OpenStore) {
        (Directory::shared(folder), Store::open)
    }

    /// The system's folder for files that can be made again. If `None`, they go in the data `folder`.
    fn cache_folder(&self, _folder: &Path) -> Option<PathBuf> {
        None
    }

    /// The file that holds this build.
    fn program(&self) -> PathBuf {
        std::env::current_exe().unwrap_or_default()
    }

    /// The player's local date and time.
    fn date(&self) -> DateTime<FixedOffset> {
        Local::now().fixed_offset()
    }

    /// The system's language at launch, such as `en-GB`. Android calls `App::set_system_language`.
    fn language(&self) -> String {
        String::new()
    }

    /// The system's fonts for Chinese, the best first, if the system can tell which they are.
    fn chinese_fonts(&self) -> Vec<SystemFont> {
        Vec::new()
    }

    /// Starts to download a font for `script`, on a system whose own fonts are out of reach.
    fn fetch_chinese_font(&self, _script: ChineseScript) {}

    /// Whether a font can show `script`. `None` if that depends on a download that has not ended.
    fn has_chinese_font(&self, script: ChineseScript) -> Option<bool> {
        Some(crate::fonts::cover_chinese(script))
    }

    /// Whether a font can show a text that the player wrote. Most systems have fonts for whatever their user writes.
    fn can_show(&self, _text: &str) -> bool {
        true
    }

    fn waker(&self) -> Waker;

    /// Where a new worker's jobs go, on a system that has no threads.
    fn queue(&self) -> Option<Box<dyn Queue>> {
        None
    }

    /// Puts `text` on the clipboard, or says why not.
    fn copy(&self, text: String, reply: Reply<io::Result<()>>);

    /// The clipboard's text, empty if it holds none.
    fn paste(&self, reply: Reply<io::Result<String>>);

    /// Asks the player for a picture. There is no reply if they cancel. Android's answer may reach
    /// a new process, so it goes to `App::import` instead of to `reply`.
    fn pick_picture(&self, reply: Reply<ImportSource>);

    /// Whether a picture arrives under the name that the player knows it by.
    fn gives_file_names(&self) -> bool {
        true
    }

    /// Asks for a backup to import. Android's answer goes to `App::restore`.
    fn pick_backup(&self, reply: Reply<ImportSource>);

    /// Asks where to save an export, suggesting `name`. Android's answer goes to `App::export`.
    fn pick_export_target(&self, what: Export, name: &str, reply: Reply<ExportTarget>);

    /// The system's picture decoder, for formats and sizes that ours cannot read.
    fn decoder(&self) -> Option<SystemDecoder> {
        None
    }

    /// The address of the app's site, where its links lead. `HUARONG_SITE` sets it at build time.
    fn site(&self) -> Option<String> {
        option_env!("HUARONG_SITE").filter(|site| !site.is_empty()).map(Into::into)
    }

    /// Offers `text` to other apps, and says whether the system had a way to.
    fn share(&self, _text: &str) -> bool {
        false
    }

    fn haptic(&self, _cue: Cue) {}

    /// Starts the sound of `cue`, if there is anything to play it on.
    fn sound(&self, cue: Cue);
}
