//! The unfinished picture games.

use std::cmp::Reverse;

use super::{Now, Session};
use crate::play::{Address, GameKind, Next, Replaced, Slot};

impl Session {
    /// The games of this `kind` that are on the shelf, the last played first.
    pub fn shelf(&self, kind: &GameKind) -> Vec<(Address, &Slot)> {
        let ours = self.unfinished().filter(|(key, _)| key.kind() == kind);
        let all = ours.map(|(key, slot)| (Address::of(key, &slot.game), slot));
        let mut shelf: Vec<_> = all.filter(|(address, _)| address.picture.is_some()).collect();
        shelf.sort_by_key(|(_, slot)| Reverse(slot.played));
        shelf
    }

    /// The files of the shelf that have still to be read.
    pub fn unread_shelf(&self) -> Vec<String> {
        self.others.unread.iter().cloned().collect()
    }

    pub fn stock_shelf(&mut self, files: &[String], found: Vec<(Address, Slot)>) {
        self.others.stock(files, found);
    }

    /// Waits for all of this `kind` on the shelf.
    #[cfg(feature = "desktop")]
    pub fn read_shelf(&mut self, kind: &GameKind) {
        self.others.read(|file| file.contains(&format!("/{}-", kind.name)));
    }

    /// Goes to the game that the shelf shows at `address`.
    pub fn take_down(&mut self, address: Address, now: Now) {
        self.open_at(address, now);
        if self.slot.waiting().id != self.game().id {
            self.take_back(now);
        }
    }

    /// Gives up the game at `address`. If that is the current one, a new deal takes its place.
    pub fn give_up_at(&mut self, address: &Address, now: Now) {
        let slot = if *address == self.address() {
            let Next::Deal(game) = address.key.next(&self.slot.game, self.settings, &mut self.dice)
            else {
                return;
            };
            self.hold_clock(now);
            Some(std::mem::replace(&mut self.slot, Slot::new(game)))
        } else {
            self.others.take(address)
        };
        if let Some(Slot { game, replaced, .. }) = slot {
            self.give_up(&address.key, replaced);
            self.give_up(&address.key, Some(Replaced { game, on: now.date }));
            self.unsaved_slots.insert(address.clone());
        }
    }
}
