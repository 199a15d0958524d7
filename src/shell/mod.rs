//! The window's life, and the screens that belong to no one game.

mod app;
mod closing;
mod controller;
mod current;
mod data;
mod deletion;
mod detail;
mod gallery;
mod games;
pub mod icons;
mod import;
mod language;
mod launch;
mod licences;
mod nav;
mod next_picture;
mod notices;
mod paintings;
mod past;
mod records;
mod rows;
mod settings;
mod setup;
mod shelf;
mod touch;

pub use app::App;
use controller::Shell;
#[cfg(feature = "desktop")]
pub use launch::Opening;

type Cx<'a> = huarong_view::Scope<'a, Shell>;
