//! Everything that a player has, as one ZIP file. docs/reference/save-format.md describes it.

mod error;
mod fuse;
mod manifest;
mod packed;
mod read;
mod unpacked;
mod write;

pub use error::Error;
pub use packed::is_foreign;
pub use read::Backup;
pub use write::{Stakes, export, pack};
