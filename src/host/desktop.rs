//! Linux, Windows and macOS, in a winit window.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::{Rc, Weak};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use arboard::Clipboard;
use slint::ComponentHandle;
use slint::winit_030::winit::event::{Touch, TouchPhase, WindowEvent};
use slint::winit_030::{EventResult, WinitWindowAccessor};

use crate::platform::{Offer, Platform, Reply, Waker};
use crate::play::gesture::{Phase, Point, Sample};
use crate::view::{App, Opening};

thread_local! {
    static APP: RefCell<Weak<App>> = RefCell::default();
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "there is no display to open the game on: neither DISPLAY nor WAYLAND_DISPLAY is set \
         (every command but play works without one)"
    )]
    NoDisplay,
    #[error("cannot open a window on the display: {0}")]
    Window(#[from] slint::PlatformError),
}

/// Where this system keeps an app's data.
pub fn data_folder() -> Option<PathBuf> {
    Some(directories::BaseDirs::new()?.data_dir().join("huarong"))
}

/// Fails where it is plain that no window can be opened.
pub fn require_display() -> Result<(), Error> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let needs_server = cfg!(all(unix, not(target_os = "macos")));
    if needs_server && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set) {
        return Err(Error::NoDisplay);
    }
    Ok(())
}

/// Plays until the window is closed.
pub fn run(folder: &Path, opening: Opening) -> Result<(), Error> {
    require_display()?;
    let started = Instant::now();
    let desktop = Desktop { started, clipboard: Arc::default() };
    let app = App::new(Box::new(desktop), folder, rand::random(), opening)?;
    APP.set(Rc::downgrade(&app));
    app.ui.window().on_winit_window_event(move |window, event| {
        match event {
            WindowEvent::Focused(false) | WindowEvent::Occluded(true) => with_app(App::suspend),
            WindowEvent::DroppedFile(path) => with_app(|app| app.import(Offer::file(path.clone()))),
            WindowEvent::Touch(touch) => {
                with_app(|app| app.touch(sample(touch, window.scale_factor(), started.elapsed())));
                return EventResult::PreventDefault;
            }
            _ => {}
        }
        EventResult::Propagate
    });
    let outcome = app.ui.run();
    app.flush();
    Ok(outcome?)
}

fn with_app(action: impl FnOnce(&Rc<App>)) {
    if let Some(app) = APP.with_borrow(Weak::upgrade) {
        action(&app);
    }
}

fn sample(touch: &Touch, scale: f32, time: Duration) -> Sample {
    let phase = match touch.phase {
        TouchPhase::Started => Phase::Down,
        TouchPhase::Moved => Phase::Move,
        TouchPhase::Ended => Phase::Up,
        TouchPhase::Cancelled => Phase::Cancel,
    };
    let at = touch.location.to_logical(scale.into());
    Sample { finger: touch.id, phase, at: Point { x: at.x, y: at.y }, time }
}

struct Desktop {
    started: Instant,
    /// Kept for the app's life, because on X11 what was copied lasts only as long as this does.
    clipboard: Arc<Mutex<Option<Clipboard>>>,
}

impl Desktop {
    /// Runs `action` on a thread of its own, since the clipboard's owner can be slow to answer.
    fn with_clipboard<T: 'static>(
        &self,
        action: impl FnOnce(&mut Clipboard) -> Result<T, arboard::Error> + Send + 'static,
        reply: Reply<Result<T, String>>,
    ) {
        let shared = self.clipboard.clone();
        std::thread::spawn(move || {
            let mut kept = shared.lock().unwrap_or_else(PoisonError::into_inner);
            let clipboard = kept.take().map_or_else(Clipboard::new, Ok);
            reply(
                clipboard.and_then(|it| action(kept.insert(it))).map_err(|error| error.to_string()),
            );
        });
    }
}

impl Platform for Desktop {
    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn waker(&self) -> Waker {
        Arc::new(|| _ = slint::invoke_from_event_loop(|| with_app(App::read_mail)))
    }

    fn pick_picture(&self, reply: Reply<Offer>) {
        let kinds = ["jpg", "jpeg", "png", "webp", "gif", "bmp", "heic", "avif"];
        // Some dialogs match case, and cameras write capitals.
        let kinds: Vec<String> =
            kinds.iter().flat_map(|kind| [kind.to_string(), kind.to_uppercase()]).collect();
        let dialog =
            rfd::FileDialog::new().add_filter("Pictures", &kinds).add_filter("All files", &["*"]);
        std::thread::spawn(move || {
            let asked = Instant::now();
            match dialog.pick_file() {
                Some(path) => reply(Offer::file(path)),
                // rfd answers "cancelled" when it cannot show a dialog, but sooner than a person could.
                None if asked.elapsed() < Duration::from_millis(400) => reply(Offer::NoDialog),
                None => {}
            }
        });
    }

    fn copy(&self, text: String, reply: Reply<Result<(), String>>) {
        self.with_clipboard(|clipboard| clipboard.set_text(text), reply);
    }

    fn paste(&self, reply: Reply<Result<String, String>>) {
        let read = |clipboard: &mut Clipboard| match clipboard.get_text() {
            Err(arboard::Error::ContentNotAvailable) => Ok(String::new()),
            text => text,
        };
        self.with_clipboard(read, reply);
    }
}
