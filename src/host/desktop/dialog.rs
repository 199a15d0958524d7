//! The system's file dialogs, one at a time.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use huarong_core::panics;
use huarong_view::platform::{Export, ExportTarget, ImportSource, Reply};
use rfd::FileDialog;
use slint::ComponentHandle;
use slint::winit_030::WinitWindowAccessor;

use super::running::with_app;

static IS_OPEN: AtomicBool = AtomicBool::new(false);

pub fn pick_picture(reply: Reply<ImportSource>) {
    let kinds = ["jpg", "jpeg", "png", "webp", "gif", "bmp", "heic", "avif"];
    // Some dialogs match case, and cameras write capitals.
    let kinds: Vec<String> =
        kinds.iter().flat_map(|kind| [kind.to_string(), kind.to_uppercase()]).collect();
    pick(dialog().add_filter("JPEG, PNG, WebP, GIF, BMP", &kinds), reply);
}

pub fn pick_backup(reply: Reply<ImportSource>) {
    // An unzipped backup is picked by its manifest.
    pick(dialog().add_filter("ZIP, huarong-backup.json", &["zip", "json"]), reply);
}

pub fn pick_export_target(what: Export, name: &str, reply: Reply<ExportTarget>) {
    let extension = what.extension();
    let dialog = dialog().add_filter(extension.to_uppercase(), &[extension]).set_file_name(name);
    let show = move || Some(completed(dialog.save_file()?, extension));
    ask(show, ExportTarget::file, ExportTarget::NoDialog, reply);
}

/// Adds `extension` to a name that has none. GTK leaves a typed name bare, and the import's filter would then hide the
/// file. The player was asked only about replacing the bare name, so the name is not changed if either file exists.
fn completed(path: PathBuf, extension: &str) -> PathBuf {
    let whole = path.with_extension(extension);
    if path.extension().is_none() && !path.exists() && !whole.exists() { whole } else { path }
}

/// A dialog that stays above the game's window.
fn dialog() -> FileDialog {
    let mut owned = None;
    with_app(|app| {
        owned = app.ui.window().with_winit_window(|it| FileDialog::new().set_parent(it))
    });
    owned.unwrap_or_default()
}

fn pick(dialog: FileDialog, reply: Reply<ImportSource>) {
    let show = || dialog.add_filter("*", &["*"]).pick_file();
    ask(show, ImportSource::file, ImportSource::NoDialog, reply);
}

/// Shows a dialog on a thread of its own, and replies with the path, or with `none` if no dialog
/// can be shown.
fn ask<T: Send + 'static>(
    show: impl FnOnce() -> Option<PathBuf> + Send + 'static,
    some: fn(PathBuf) -> T,
    none: T,
    reply: Reply<T>,
) {
    if IS_OPEN.swap(true, Ordering::Relaxed) {
        return;
    }
    std::thread::spawn(move || {
        let asked = Instant::now();
        let answer = panics::catch(show);
        IS_OPEN.store(false, Ordering::Relaxed);
        match answer {
            Ok(Some(path)) => reply(some(path)),
            // rfd answers "cancelled" when it cannot show a dialog. That answer comes sooner than a
            // person could cancel.
            Ok(None) if asked.elapsed() < Duration::from_millis(400) => reply(none),
            Ok(None) => {}
            Err(_) => reply(none),
        }
    });
}
