//! Why a backup cannot be imported, or is not written.

use std::io;

use crate::lang::cause;
use crate::store::format::Fault;
use crate::tr;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}", tr!("the file cannot be read: {}", cause(.0)))]
    Unreadable(#[from] io::Error),
    #[error("{}", tr!("the file is not a Huarong backup"))]
    Foreign,
    #[error("{}", tr!("the backup is cut short: copy or download it again"))]
    Truncated,
    #[error("{}", tr!("the backup is damaged in {}", .0))]
    Damaged(String),
    #[error("{}", tr!("the backup is from a newer Huarong: update this one first"))]
    Newer,
    #[error("{}", tr!("the backup is past a limit: 16 MB for one game, 256 MB for all unfinished games, or 32 MB for a photo"))]
    TooLarge,
    #[error("{}", tr!("it holds several backups: zip one of them alone, and import that"))]
    Several,
    #[error("{}", tr!("the ZIP file is compressed with {}, which Huarong cannot unpack: zip it again with Deflate", .0))]
    Compression(String),
    #[error("{}", tr!("the ZIP file has a password: zip it again without one"))]
    Password,
    #[error("{}", tr!("this is only one file of an unzipped backup: zip its whole folder, and import that"))]
    Part,
    #[error("{}", tr!("this backup would be incomplete, so the older file is left as it is: export under a new name"))]
    Incomplete,
    #[error("{}", tr!("there are no games or photos to back up, so the older file is left as it is"))]
    Empty,
}

impl Error {
    /// The error for the whole backup, when its file `name` has this `fault`.
    pub(super) fn in_file(name: &str, fault: Fault) -> Self {
        match fault {
            Fault::Damaged => {
                Self::Damaged(name.chars().filter(|it| !it.is_control()).take(60).collect())
            }
            Fault::Newer => Self::Newer,
        }
    }
}
