//! The systems the app runs on. Each host implements `Platform`, owns the `App` and feeds it.

#[cfg(feature = "android")]
pub mod android;
#[cfg(any(feature = "android", feature = "harness"))]
pub mod canvas;
#[cfg(feature = "desktop")]
pub mod desktop;
#[cfg(all(target_os = "linux", feature = "desktop"))]
mod fontconfig;
#[cfg(any(feature = "android", feature = "desktop"))]
mod sound;

/// Has every panic from now on reported in `folder`, with this version and `device`.
#[cfg(any(feature = "android", feature = "desktop"))]
fn report_faults(folder: &std::path::Path, device: &str, log: huarong_core::fault_report::Log) {
    let heading = format!("Huarong {}\n{device}", env!("CARGO_PKG_VERSION"));
    huarong_core::fault_report::watch(folder, heading, log);
}
