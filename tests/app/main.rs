//! The app as a player meets it. One test program, because each one links Slint anew.

#![cfg(feature = "desktop")]

mod challenges;
mod cli;
mod game;
mod guide;
mod import;
mod input;
mod jigsaw;
mod pictures;
mod saves;
mod screens;
mod seek;
mod solve;
mod support;
