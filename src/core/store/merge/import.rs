//! What an import is asked to do, and what it has done.

use chrono::{DateTime, FixedOffset};
use serde::{Deserialize, Serialize};

use crate::store::backup::Backup;

pub struct Import {
    pub backup: Backup,
    /// The import also restores what was deleted on this device.
    pub brings_back: bool,
    pub now: DateTime<FixedOffset>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Counts {
    pub results: usize,
    pub games: usize,
    pub photos: usize,
}

/// What a merge has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Added {
    pub new: Counts,
    /// Unfinished games that are now among the past games, because another game at their address was played later.
    pub set_aside: usize,
    /// What was not imported: whatever was deleted here, and the unfinished games of deleted photos.
    pub left_out: Counts,
}
