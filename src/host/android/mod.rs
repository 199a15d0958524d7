//! Android: the app on a `Canvas`, inside the Java of `android/`. docs/reference/android.md has the design.

mod backup;
mod faults;
mod frames;
mod input;
mod keys;
pub mod natives;
mod phone;
mod running;
mod sounds;
mod status;
mod uptime;
