//! What Huarong's games share that needs no screen: play, records, saving, pictures and input.

#![forbid(unsafe_code)]

#[cfg(feature = "console")]
pub mod console;
pub mod dice;
pub mod fault_report;
pub mod input;
pub mod lang;
pub mod panics;
pub mod picture;
pub mod picture_cache;
pub mod play;
pub mod progress;
pub mod session;
pub mod store;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
