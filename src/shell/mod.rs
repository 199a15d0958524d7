//! The window's life, and the screens that belong to no one game.

mod app;
#[cfg(feature = "web")]
mod browser;
mod closing;
mod controller;
mod current;
mod data;
mod deletion;
mod detail;
mod file_work;
mod fling;
mod gallery;
mod games;
pub mod icons;
mod idle;
mod import;
mod language;
mod launch;
mod licences;
mod nav;
mod next_picture;
mod notices;
pub mod page;
mod paintings;
mod past;
mod past_fault;
mod photo_labels;
mod privacy;
mod records;
mod rows;
mod settings;
mod setup;
mod shelf;
#[cfg(any(feature = "android", feature = "harness"))]
mod shortcut;
#[cfg(any(feature = "android", feature = "harness", feature = "web"))]
mod system;
mod touch;
mod wall;

pub use app::App;
use controller::Shell;
#[cfg(feature = "desktop")]
pub use launch::Opening;
#[cfg(any(feature = "android", feature = "harness"))]
pub use shortcut::Shortcut;
#[cfg(feature = "harness")]
pub use system::LARGEST_TEXT;
#[cfg(any(feature = "android", feature = "harness", feature = "web"))]
pub use system::SystemSettings;

type Cx<'a> = huarong_view::Scope<'a, Shell>;
