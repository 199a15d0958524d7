//! `Platform` on a desktop: the clipboard, file dialogs and sound.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use arboard::Clipboard;
use huarong_core::panics;
use huarong_view::platform::{
    Cue, Export, ExportTarget, ImportSource, NoClipboard, Platform, Reply, Waker,
};

use super::running::with_app;
use super::speaker::Speaker;
use super::{dialog, display};

pub struct Desktop {
    started: Instant,
    /// Kept for the app's life, because on X11 what was copied lasts only as long as this does.
    clipboard: Arc<Mutex<Option<Clipboard>>>,
    speaker: Speaker,
}

impl Desktop {
    pub fn new(started: Instant) -> Self {
        Self { started, clipboard: Arc::default(), speaker: Speaker::default() }
    }

    /// Runs `action` on a thread of its own, since the clipboard's owner can be slow to answer.
    fn with_clipboard<T: 'static>(
        &self,
        action: impl FnOnce(&mut Clipboard) -> Result<T, arboard::Error> + Send + 'static,
        reply: Reply<io::Result<T>>,
    ) {
        let shared = self.clipboard.clone();
        std::thread::spawn(move || {
            let mut kept = shared.lock().unwrap_or_else(PoisonError::into_inner);
            let outcome = panics::catch(|| {
                let clipboard = kept.take().map_or_else(open_clipboard, Ok)?;
                action(kept.insert(clipboard)).map_err(io::Error::other)
            });
            reply(outcome.unwrap_or_else(|panic| Err(io::Error::other(panic))));
        });
    }
}

fn open_clipboard() -> io::Result<Clipboard> {
    // On Wayland, arboard falls back on X11, and its error then mentions only the X11 failure.
    Clipboard::new().map_err(|error| match display::is_wayland() {
        true => io::Error::other(NoClipboard),
        false => io::Error::other(error),
    })
}

impl Platform for Desktop {
    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    /// `None` for a data folder that the player has named. Such a folder holds its own cache, so that
    /// everything is in one place.
    fn cache_folder(&self, folder: &Path) -> Option<PathBuf> {
        super::data_folder().filter(|usual| usual == folder)?;
        Some(directories::BaseDirs::new()?.cache_dir().join("huarong"))
    }

    fn language(&self) -> String {
        sys_locale::get_locale().unwrap_or_default()
    }

    fn waker(&self) -> Waker {
        Arc::new(|| _ = slint::invoke_from_event_loop(|| with_app(|app| app.read_mail())))
    }

    fn pick_picture(&self, reply: Reply<ImportSource>) {
        dialog::pick_picture(reply);
    }

    fn pick_backup(&self, reply: Reply<ImportSource>) {
        dialog::pick_backup(reply);
    }

    fn pick_export_target(&self, what: Export, name: &str, reply: Reply<ExportTarget>) {
        dialog::pick_export_target(what, name, reply);
    }

    fn sound(&self, cue: Cue) {
        self.speaker.play(cue);
    }

    fn copy(&self, text: String, reply: Reply<io::Result<()>>) {
        self.with_clipboard(|clipboard| clipboard.set_text(text), reply);
    }

    fn paste(&self, reply: Reply<io::Result<String>>) {
        let read = |clipboard: &mut Clipboard| match clipboard.get_text() {
            Err(arboard::Error::ContentNotAvailable) => Ok(String::new()),
            text => text,
        };
        self.with_clipboard(read, reply);
    }
}
