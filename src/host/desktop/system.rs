//! `Platform` on a desktop: the clipboard, file dialogs and sound.

use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use arboard::Clipboard;
use rfd::FileDialog;

use super::running::with_app;
use super::speaker::Speaker;
use crate::panics;
use crate::platform::{Cue, Export, ExportTarget, ImportSource, Platform, Reply, Waker};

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
                let clipboard = kept.take().map_or_else(Clipboard::new, Ok);
                clipboard.and_then(|it| action(kept.insert(it))).map_err(io::Error::other)
            });
            reply(outcome.unwrap_or_else(|panic| Err(io::Error::other(panic))));
        });
    }
}

impl Platform for Desktop {
    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn language(&self) -> String {
        sys_locale::get_locale().unwrap_or_default()
    }

    fn waker(&self) -> Waker {
        Arc::new(|| _ = slint::invoke_from_event_loop(|| with_app(|app| app.read_mail())))
    }

    fn pick_picture(&self, reply: Reply<ImportSource>) {
        let kinds = ["jpg", "jpeg", "png", "webp", "gif", "bmp", "heic", "avif"];
        // Some dialogs match case, and cameras write capitals.
        let kinds: Vec<String> =
            kinds.iter().flat_map(|kind| [kind.to_string(), kind.to_uppercase()]).collect();
        let dialog = FileDialog::new()
            .add_filter("JPEG, PNG, WebP, GIF, BMP", &kinds)
            .add_filter("*", &["*"]);
        ask(|| dialog.pick_file(), ImportSource::file, ImportSource::NoDialog, reply);
    }

    fn pick_backup(&self, reply: Reply<ImportSource>) {
        let dialog = FileDialog::new().add_filter("ZIP", &["zip"]).add_filter("*", &["*"]);
        ask(|| dialog.pick_file(), ImportSource::file, ImportSource::NoDialog, reply);
    }

    fn pick_export_target(&self, _what: Export, name: &str, reply: Reply<ExportTarget>) {
        let dialog = FileDialog::new().set_file_name(name);
        ask(|| dialog.save_file(), ExportTarget::file, ExportTarget::NoDialog, reply);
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

/// Shows a dialog on a thread of its own, and replies with the path, or with `none` if no dialog
/// can be shown.
fn ask<T: Send + 'static>(
    show: impl FnOnce() -> Option<PathBuf> + Send + 'static,
    some: fn(PathBuf) -> T,
    none: T,
    reply: Reply<T>,
) {
    std::thread::spawn(move || {
        let asked = Instant::now();
        match panics::catch(show) {
            Ok(Some(path)) => reply(some(path)),
            // rfd answers "cancelled" when it cannot show a dialog, but sooner than a person could.
            Ok(None) if asked.elapsed() < Duration::from_millis(400) => reply(none),
            Ok(None) => {}
            Err(_) => reply(none),
        }
    });
}
