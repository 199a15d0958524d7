//! The app as a player meets it. One test program, because each one links Slint anew.

#[cfg(feature = "desktop")]
mod cli;
mod game;
#[cfg(feature = "desktop")]
mod import;
mod input;
mod pictures;
mod saves;
mod screens;
mod support;
