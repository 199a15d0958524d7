//! Where the store keeps its files. Nothing else in the store calls the file system.

mod calls;
mod chosen;
mod directory;
mod lock;
#[cfg(test)]
pub mod memory;

pub use calls::{Disk, Fill, InUse, Listed, Lock, Opened, Stream};
pub use chosen::replace_chosen;
pub use directory::{Directory, open_file};
