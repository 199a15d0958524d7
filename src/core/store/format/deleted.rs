//! What the player has deleted on this device, which an import leaves out.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::play::GameId;
use crate::progress::ResultId;

#[derive(Default, Serialize, Deserialize)]
pub struct Deleted {
    /// The IDs of the deleted results. Formats 1 and 2 listed the IDs of their games instead.
    results: BTreeSet<GameId>,
}

impl Deleted {
    pub fn add(&mut self, id: ResultId) {
        self.results.insert(id.0);
    }

    pub fn has(&self, id: ResultId, game: GameId) -> bool {
        self.results.contains(&id.0) || self.results.contains(&game)
    }

    pub fn remove(&mut self, id: ResultId, game: GameId) {
        self.results.remove(&id.0);
        self.results.remove(&game);
    }
}
