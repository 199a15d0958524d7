//! What a data folder holds, as the app gets it.

use std::collections::{BTreeMap, BTreeSet};

use super::format::Place;
use crate::play::{Address, AllSettings, Drafts, Slot};
use crate::progress::Summary;

/// Everything that a launch needs.
#[derive(Default)]
pub struct Saved {
    pub settings: AllSettings,
    pub drafts: Drafts,
    pub place: Option<Place>,
    pub summary: Summary,
    pub slots: BTreeMap<Address, Slot>,
    /// The files of games that were left for later.
    pub unread: BTreeSet<String>,
    /// Another instance has the folder, so only the settings were read.
    pub in_use: bool,
}
