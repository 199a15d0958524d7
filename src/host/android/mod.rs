//! Android: the app on a `Canvas`, inside the Java of `android/`. docs/android.md has the design.

mod backup;
mod keys;
pub mod natives;
mod page;
mod phone;
mod reader;
mod running;
mod status;
mod uptime;
