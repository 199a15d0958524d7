//! Huarong, a puzzle app for Android and desktop.
//!
//! The command line and the save format are the public interface; this library only starts the app.

#![deny(unsafe_code)]

#[cfg(feature = "desktop")]
mod cli;
#[cfg(feature = "desktop")]
mod console;
mod dice;
mod fonts;
mod games;
#[cfg(feature = "harness")]
#[doc(hidden)]
pub mod harness;
mod host;
mod input;
mod licences;
mod panics;
mod picture;
mod platform;
mod play;
mod progress;
mod session;
mod shell;
mod store;
#[cfg(test)]
mod testing;
mod view;

/// Runs the `huarong` command with this process's arguments.
#[cfg(feature = "desktop")]
pub fn run() -> std::process::ExitCode {
    cli::run()
}
