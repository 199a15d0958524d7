//! Drawing in software when OpenGL gives no window.

use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use slint::winit_030::WinitWindowAccessor;
use slint::{ComponentHandle, PlatformError, Timer};

use super::display::is_set;
use super::error::Error;
use super::running::with_app;

/// Slint holds its window back for up to 500 ms, while it asks the desktop for its colours.
const PATIENCE: Duration = Duration::from_millis(600);

static OPENED: AtomicBool = AtomicBool::new(false);

pub fn note_opened() {
    OPENED.store(true, Ordering::Relaxed);
}

/// Ends an event loop that has failed to make the window. Slint would keep the error to itself, and wait for ever.
pub fn watch() {
    let check = || {
        with_app(|app| {
            if !app.ui.window().has_winit_window() {
                slint::quit_event_loop().ok();
            }
        });
    };
    // The wait starts inside the loop and has two steps, so that Slint has had its turn however slow the machine is.
    let wait =
        move || Timer::single_shot(PATIENCE, move || Timer::single_shot(PATIENCE / 10, check));
    if cfg!(target_os = "linux") {
        slint::invoke_from_event_loop(wait).ok();
    }
}

/// If no window ever opened, restarts the program with the software renderer. Otherwise returns why
/// the event loop failed.
pub fn recover(error: PlatformError) -> Error {
    if OPENED.load(Ordering::Relaxed) {
        return Error::Lost(error);
    }
    // A running process cannot change its renderer, so a new process is started.
    if let (false, Ok(program)) = (is_set("SLINT_BACKEND"), std::env::current_exe()) {
        let mut again = Command::new(program);
        hand_over(again.args(std::env::args_os().skip(1)).env("SLINT_BACKEND", "winit-software"));
    }
    Error::Window(error)
}

/// Returns only if the command cannot be started.
fn hand_over(command: &mut Command) {
    #[cfg(unix)]
    drop(std::os::unix::process::CommandExt::exec(command));
    #[cfg(windows)]
    if let Ok(status) = command.status() {
        std::process::exit(status.code().unwrap_or(2));
    }
}
