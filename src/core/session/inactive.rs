//! The unfinished games that are not current.

use std::collections::{BTreeMap, BTreeSet};

use crate::play::{Address, Filing, Game, Slot};
use crate::store::Archive;
use crate::store::format::slot_file;

/// A launch does not read the games whose address has a name. Before a game is taken from here, any file that could
/// hold it is read, so that a new deal never overwrites a saved game.
pub struct InactiveGames {
    pub slots: BTreeMap<Address, Slot>,
    /// The files of the games that are not among the slots yet.
    pub unread: BTreeSet<String>,
    pub archive: Archive,
}

impl InactiveGames {
    pub fn take(&mut self, address: &Address) -> Option<Slot> {
        self.read_at(address);
        self.slots.remove(address)
    }

    pub fn read_at(&mut self, address: &Address) {
        let file = slot_file(address);
        self.read(|it| it == file);
    }

    /// Takes the game at `address`, or else the game that `deal` makes.
    pub fn take_or(&mut self, address: &Address, deal: impl FnOnce() -> Game) -> Slot {
        self.take(address).unwrap_or_else(|| {
            let game = deal();
            self.take(&Address::of(&address.mode, &game)).unwrap_or(Slot::new(game))
        })
    }

    /// Completes an address that has no name with that of the game last played at its mode, if there is such a game.
    pub fn resolve(&mut self, address: &Address) -> Address {
        if address.name.is_some() || address.mode.filing() == Filing::One {
            return address.clone();
        }
        let file = slot_file(address);
        self.read(|it| it.starts_with(file.trim_end_matches(".json")));
        let here = self.slots.iter().filter(|(at, _)| at.mode == address.mode);
        here.max_by_key(|(_, slot)| (slot.holds_progress(), slot.played))
            .map_or(address, |(at, _)| at)
            .clone()
    }

    /// Reads the `wanted` files, and blocks until they are read.
    pub fn read(&mut self, wanted: impl Fn(&str) -> bool) {
        let files: Vec<String> = self.unread.iter().filter(|it| wanted(it)).cloned().collect();
        if !files.is_empty() {
            self.stock(&files, self.archive.slots(files.clone()));
        }
    }

    /// Adds the games that were `found` in `files`, except from files that have been read in the meantime.
    pub fn stock(&mut self, files: &[String], found: Vec<(Address, Slot)>) {
        let unread = |(address, _): &(Address, Slot)| self.unread.contains(&slot_file(address));
        self.slots.extend(found.into_iter().filter(unread));
        files.iter().for_each(|file| _ = self.unread.remove(file));
    }
}
