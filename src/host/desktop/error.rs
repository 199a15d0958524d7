//! Why the game cannot run.

use std::io;
use std::sync::Arc;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "there is no display to open the game on: neither DISPLAY nor WAYLAND_DISPLAY is set \
         (every command but play works without one)"
    )]
    NoDisplay,
    #[error("cannot open a window on the display: {0}")]
    Window(#[from] slint::PlatformError),
    #[error("the display went away: {0}")]
    Lost(slint::PlatformError),
    #[cfg(target_os = "linux")]
    #[error("cannot open a window without the library {0}: install it")]
    NoLibrary(&'static str),
    #[error("the latest progress could not be saved: {0}")]
    Unsaved(Arc<io::Error>),
}
