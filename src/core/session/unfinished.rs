//! Finding the games that the player can come back to.

use std::cmp::Reverse;

use super::Session;
use crate::picture::PictureId;
use crate::play::{Address, AnyMode, Filing, Game, GameKind, Slot};

impl Session {
    /// Every slot that has been read, the current one first.
    pub fn slots(&self) -> impl Iterator<Item = (Address, &Slot)> {
        let inactive = self.inactive.slots.iter().map(|(address, slot)| (address.clone(), slot));
        [(self.address(), &self.slot)].into_iter().chain(inactive)
    }

    /// The games in which the player has moved.
    pub fn unfinished(&self) -> impl Iterator<Item = (&AnyMode, &Slot)> {
        let inactive = self.inactive.slots.iter().map(|(address, slot)| (&address.mode, slot));
        let slots = [(&self.place.mode, &self.slot)].into_iter().chain(inactive);
        slots.filter(|(_, slot)| slot.holds_progress())
    }

    pub fn slot_at(&self, address: &Address) -> Option<&Slot> {
        if *address == self.address() { Some(&self.slot) } else { self.inactive.slots.get(address) }
    }

    /// As [`Self::slot_at`], but first reads the game's file if the launch left it unread. This blocks.
    pub fn find(&mut self, address: &Address) -> Option<&Slot> {
        self.inactive.read_at(address);
        self.slot_at(address)
    }

    pub fn is_unfinished(&self, mode: &AnyMode) -> bool {
        match mode.filing() {
            Filing::One => self.slot_at(&mode.clone().into()).is_some_and(Slot::holds_progress),
            _ => self.unfinished().any(|(at, _)| at == mode),
        }
    }

    /// The mode at which to continue this `kind` of game: the current game's, or else the last
    /// played unfinished game's.
    pub fn latest(&self, kind: &GameKind) -> Option<&AnyMode> {
        let ours = self.unfinished().filter(|(mode, _)| mode.kind() == kind);
        let last = || ours.min_by_key(|(_, slot)| Reverse(slot.played)).map(|(mode, _)| mode);
        Some(self.mode()).filter(|mode| mode.kind() == kind).or_else(last)
    }

    /// The games of this `kind` that are on the shelf, the last played first.
    pub fn shelf(&self, kind: &GameKind) -> Vec<(Address, &Slot)> {
        let is_shelved = |(at, slot): &(Address, &Slot)| {
            at.mode.kind() == kind && at.picture().is_some() && slot.holds_progress()
        };
        let mut shelf: Vec<_> = self.slots().filter(is_shelved).collect();
        shelf.sort_by_key(|(_, slot)| Reverse(slot.played));
        shelf
    }

    /// The addresses of the games that use the picture `id`, each with whether the player has moved there.
    pub fn users_of(&mut self, id: &PictureId) -> Vec<(Address, bool)> {
        self.inactive.read(|_| true);
        let uses =
            |game: &Game| game.options.picture.as_ref().is_some_and(|framing| framing.id == *id);
        let users = self.slots().filter(|(_, slot)| slot.games().any(uses));
        users.map(|(address, slot)| (address, slot.holds_progress())).collect()
    }

    /// The files that the launch has left unread.
    pub fn unread(&self) -> Vec<String> {
        self.inactive.unread.iter().cloned().collect()
    }

    pub fn stock(&mut self, files: &[String], found: Vec<(Address, Slot)>) {
        self.inactive.stock(files, found);
    }

    /// Reads every unfinished game of this `kind`, and blocks until they are read.
    pub fn read_all(&mut self, kind: &GameKind) {
        self.inactive.read(|file| file.contains(&format!("/{}-", kind.name)));
    }
}
