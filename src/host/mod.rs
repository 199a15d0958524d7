//! The systems the app runs on. Each host implements `Platform`, owns the `App` and feeds it.

#[cfg(feature = "android")]
pub mod android;
#[cfg(any(feature = "android", feature = "harness"))]
pub mod canvas;
#[cfg(feature = "desktop")]
pub mod desktop;
#[cfg(all(target_os = "linux", feature = "desktop"))]
mod fontconfig;
#[cfg(any(feature = "android", feature = "desktop"))]
mod sound;
