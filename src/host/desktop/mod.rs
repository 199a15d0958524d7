//! Linux, Windows and macOS, in a winit window.

mod dialog;
mod display;
mod error;
mod fallback;
mod fit;
mod keys;
#[cfg(target_os = "linux")]
mod libraries;
#[cfg(target_os = "macos")]
mod quit;
mod running;
mod speaker;
mod system;

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use error::Error;
use huarong_core::input::{Phase, Point, Sample};
use huarong_core::store::Unsaved;
use huarong_view::ui::Device;
use running::with_app;
use slint::winit_030::winit::event::{Touch, TouchPhase, WindowEvent};
use slint::winit_030::{EventResult, WinitWindowAccessor};
use slint::{BackendSelector, ComponentHandle};

use crate::shell::{App, Opening, icons};

/// The name of the desktop entry in `share`, by which Wayland finds the icon.
const APP_ID: &str = "app.huarong.Huarong";
/// A program that is stuck is ended this long after a signal.
const GRACE: Duration = Duration::from_secs(20);
const ICON: &str = include_str!("share/app.huarong.Huarong.svg");

static SIGNALLED: AtomicBool = AtomicBool::new(false);

/// Where this system keeps an app's data.
pub fn data_folder() -> Option<PathBuf> {
    Some(directories::BaseDirs::new()?.data_dir().join("huarong"))
}

/// On Windows the program has no console of its own, so it prints to the console that started it.
pub fn attach_console() {
    #[cfg(windows)]
    #[allow(unsafe_code, reason = "a call into Windows")]
    // SAFETY: the call takes no pointer, and does nothing if there is no such console.
    unsafe {
        use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
        AttachConsole(ATTACH_PARENT_PROCESS);
    }
}

/// Fails if it is already clear that no window can be opened.
pub fn require_display() -> Result<(), Error> {
    let needs_server = cfg!(all(unix, not(target_os = "macos")));
    if needs_server && !display::is_set("DISPLAY") && !display::is_wayland() {
        return Err(Error::NoDisplay);
    }
    #[cfg(target_os = "linux")]
    libraries::require()?;
    Ok(())
}

fn select_backend() -> Result<(), slint::PlatformError> {
    let selector = BackendSelector::new().with_winit_custom_application_handler(fit::Fitter);
    #[cfg(target_os = "linux")]
    {
        super::fontconfig::ensure_a_font();
        if libraries::bar_opengl() {
            return selector.renderer_name("software".into()).select();
        }
    }
    selector.select()
}

/// Makes a signal or Ctrl-C end the event loop, so that `run` saves.
fn stop_on_signals() {
    let stop = || {
        SIGNALLED.store(true, Ordering::Relaxed);
        slint::quit_event_loop().ok();
        std::thread::sleep(GRACE);
        std::process::exit(2);
    };
    // If the handler cannot be set, a signal kills the app, which loses only the last moment's moves.
    ctrlc::set_handler(stop).ok();
}

/// From now on, reports every panic in `folder`.
pub fn report_faults(folder: &Path) {
    let device = format!("{} on {}", std::env::consts::OS, std::env::consts::ARCH);
    // No other log is needed: a desktop's log is standard error, which gets every panic already.
    super::report_faults(folder, &device, Box::new(|_| ()));
}

/// Plays until the window is closed.
pub fn run(folder: &Path, opening: Option<Opening>) -> Result<(), Error> {
    report_faults(folder);
    require_display()?;
    select_backend()?;
    let started = Instant::now();
    let desktop = system::Desktop::new(started);
    let app = Rc::new(App::new(Box::new(desktop), folder, rand::random(), opening)?);
    running::set(&app);
    slint::set_xdg_app_id(APP_ID)?;

    app.ui.global::<Device>().set_icon(icons::draw(ICON, 128).unwrap_or_default());
    // On Wayland, winit is not told of dropped files.
    app.ui.global::<Device>().set_takes_drops(!display::is_wayland());
    // A window may be told that it lacks the focus before it has ever had it.
    let mut was_focused = false;
    app.ui.window().on_winit_window_event(move |window, event| {
        fallback::note_opened();
        if is_input(event) {
            with_app(|app| app.note_input());
        }
        match event {
            WindowEvent::Focused(true) => was_focused = true,
            WindowEvent::Focused(false) if was_focused => with_app(|app| app.suspend()),
            WindowEvent::Occluded(true) => with_app(|app| app.suspend()),
            WindowEvent::Resized(size) if size.width > 0 && fit::has_own_size(window) => {
                let size = size.to_logical::<u16>(window.scale_factor().into());
                with_app(|app| app.remember_window([size.width, size.height]));
            }
            WindowEvent::DroppedFile(path) => with_app(|app| app.take_dropped(path)),
            WindowEvent::KeyboardInput { event, .. } => {
                with_app(|app| app.set_key_place(keys::place(event.physical_key)));
            }
            WindowEvent::Touch(touch) => {
                with_app(|app| app.touch(sample(touch, window.scale_factor(), started.elapsed())));
                return EventResult::PreventDefault;
            }
            _ => {}
        }
        EventResult::Propagate
    });
    stop_on_signals();
    #[cfg(target_os = "macos")]
    quit::ask_first();
    fallback::watch();
    let outcome = app.ui.run();
    let saved = app.finish();
    // Frees the data folder, in case the program restarts with the software renderer.
    drop(app);
    // Any further message goes to the terminal, and so is in English.
    huarong_core::lang::ENGLISH.select();
    match saved {
        // Reported only after a signal. A player who closed the window has been warned already.
        Err(Unsaved::Failing(cause)) if SIGNALLED.load(Ordering::Relaxed) => {
            Err(Error::Unsaved(cause))
        }
        _ => outcome.map_err(fallback::recover),
    }
}

fn is_input(event: &WindowEvent) -> bool {
    use WindowEvent::{CursorMoved, KeyboardInput, MouseInput, MouseWheel};
    matches!(
        event,
        CursorMoved { .. } | KeyboardInput { .. } | MouseInput { .. } | MouseWheel { .. }
    )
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
