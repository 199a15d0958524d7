//! Linux, Windows and macOS, in a winit window.

mod speaker;
mod system;

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::{Rc, Weak};
use std::time::{Duration, Instant};

use slint::winit_030::winit::event::{Touch, TouchPhase, WindowEvent};
use slint::winit_030::{EventResult, WinitWindowAccessor};
use slint::{ComponentHandle, LogicalSize};

use crate::platform::Offer;
use crate::play::gesture::{Phase, Point, Sample};
use crate::view::ui::Device;
use crate::view::{App, Opening, icons};

/// The name of the desktop entry in `share`, by which Wayland finds the icon.
const APP_ID: &str = "app.huarong.Huarong";
const ICON: &str = include_str!("share/app.huarong.Huarong.svg");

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

/// On Windows the program has no console of its own, so it prints to the one that started it.
pub fn attach_console() {
    #[cfg(windows)]
    #[allow(unsafe_code, reason = "a call into Windows")]
    // SAFETY: the call takes no pointer, and does nothing if there is no such console.
    unsafe {
        use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
        AttachConsole(ATTACH_PARENT_PROCESS);
    }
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
    let desktop = system::Desktop::new(started);
    let app = App::new(Box::new(desktop), folder, rand::random(), opening)?;
    APP.set(Rc::downgrade(&app));
    slint::set_xdg_app_id(APP_ID)?;

    app.ui.global::<Device>().set_icon(icons::draw(ICON, 128).unwrap_or_default());
    if let Some(size) = app.window_size() {
        let [width, height] = size.map(|side| f32::from(side.clamp(320, 8192)));
        app.ui.window().set_size(LogicalSize::new(width, height));
    }
    // A window may be told that it lacks the focus before it has ever had it.
    let mut was_focused = false;
    app.ui.window().on_winit_window_event(move |window, event| {
        match event {
            WindowEvent::Focused(true) => was_focused = true,
            WindowEvent::Focused(false) if was_focused => with_app(App::suspend),
            WindowEvent::Occluded(true) => with_app(App::suspend),
            WindowEvent::Resized(size)
                if size.width > 0 && !window.is_maximized() && !window.is_fullscreen() =>
            {
                let size = size.to_logical::<u16>(window.scale_factor().into());
                with_app(|app| app.remember_window([size.width, size.height]));
            }
            WindowEvent::DroppedFile(path)
                if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip")) =>
            {
                with_app(|app| app.restore(Offer::file(path.clone())));
            }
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
