//! The libraries that a Linux window loads as it opens. winit panics without some of them.

use super::display::is_wayland;
use super::error::Error;

const X11: [&str; 7] = [
    "libxcb.so.1",
    "libX11.so.6",
    "libX11-xcb.so.1",
    "libXcursor.so.1",
    "libXi.so.6",
    "libxkbcommon.so.0",
    "libxkbcommon-x11.so.0",
];
const WAYLAND: [&str; 2] = ["libwayland-client.so.0", "libxkbcommon.so.0"];

/// Fails with the name of the first missing library. Each library is tried after the ones that it needs.
pub fn require() -> Result<(), Error> {
    let needed = if is_wayland() { &WAYLAND[..] } else { &X11 };
    needed.iter().find(|name| !loads(name)).map_or(Ok(()), |name| Err(Error::NoLibrary(name)))
}

/// Whether OpenGL must not be tried, because the attempt would panic instead of failing.
pub fn bar_opengl() -> bool {
    is_wayland() && !loads("libwayland-egl.so.1")
}

#[allow(unsafe_code, reason = "loading a library runs its initialisers")]
fn loads(name: &str) -> bool {
    // SAFETY: winit is about to load the same library. It stays loaded for that.
    unsafe { libloading::Library::new(name) }.map(std::mem::forget).is_ok()
}
