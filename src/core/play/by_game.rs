//! Every game's own settings, or every game's own progress.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::{GameKind, Own};

/// Saved as an object whose keys are the games' names. A game that has only its defaults is left out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ByGame(BTreeMap<&'static str, (&'static GameKind, Own)>);

impl ByGame {
    pub(crate) fn of(&self, kind: &GameKind) -> &Own {
        self.0.get(kind.name).map_or(Own::DEFAULT, |(_, own)| own)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&'static GameKind, &Own)> {
        self.0.values().map(|(kind, own)| (*kind, own))
    }

    pub(crate) fn change(&mut self, kind: &'static GameKind, change: impl FnOnce(&mut Own)) {
        let mut own = self.0.remove(kind.name).map(|(_, own)| own).unwrap_or_default();
        change(&mut own);
        if !own.is_default() {
            self.0.insert(kind.name, (kind, own));
        }
    }
}

impl Serialize for ByGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter().map(|(kind, own)| (kind.name, own)))
    }
}
