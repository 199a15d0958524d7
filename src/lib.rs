//! Huarong, a puzzle app for Android, the desktop and the browser.
//!
//! The command line and the save format are the public interface; this library only starts the app.

#![deny(unsafe_code)]

#[cfg(feature = "desktop")]
mod cli;
#[cfg(feature = "harness")]
#[doc(hidden)]
pub mod harness;
mod host;
mod licences;
mod shell;

/// Runs the `huarong` command with this process's arguments.
#[cfg(feature = "desktop")]
pub fn run() -> std::process::ExitCode {
    cli::run()
}
