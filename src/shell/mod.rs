//! The window's life, and the screens that belong to no one game.

mod app;
mod clock;
mod closing;
mod current;
mod data;
mod deletion;
mod detail;
mod gallery;
pub mod icons;
mod import;
mod launch;
mod licences;
mod nav;
mod next_picture;
mod notices;
mod paintings;
mod past;
mod records;
mod settings;
mod setup;
mod shelf;
mod touch;

pub use app::App;
#[cfg(feature = "desktop")]
pub use launch::Opening;
