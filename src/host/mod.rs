//! The systems the app runs on. Each host implements `Platform`, owns the `App` and feeds it.

#[cfg(feature = "android")]
pub mod android;
#[cfg(any(feature = "android", feature = "harness", feature = "web"))]
pub mod canvas;
#[cfg(feature = "desktop")]
pub mod desktop;
#[cfg(all(target_os = "linux", feature = "desktop"))]
mod fontconfig;
#[cfg(any(feature = "android", feature = "web"))]
mod keys;
#[cfg(any(feature = "android", feature = "web"))]
mod reader;
#[cfg(any(feature = "android", feature = "desktop", feature = "web"))]
mod sound;
#[cfg(feature = "web")]
pub mod web;

/// From now on, reports every panic in `folder`, under a heading with the app's version and `device`.
#[cfg(any(feature = "android", feature = "desktop"))]
fn report_faults(folder: &std::path::Path, device: &str, log: huarong_core::fault_report::Log) {
    huarong_core::fault_report::watch(folder, fault_heading(device), log);
}

#[cfg(any(feature = "android", feature = "desktop", feature = "web"))]
fn fault_heading(device: &str) -> String {
    format!("Huarong {}\n{device}", env!("CARGO_PKG_VERSION"))
}
