//! Filling the session from the store: at a launch, after another instance, and after an edit.

use std::rc::Rc;

use super::inactive::InactiveGames;
use super::{Now, Session};
use crate::dice::Dice;
use crate::play::{Address, ByGame, Games, Slot};
use crate::progress::{Beaten, Summary};
use crate::store::{Change, Place, Saved, Store};

impl Session {
    /// Picks up where `saved` left off.
    pub fn new(games: Games, store: Store, saved: Saved, dice: Dice) -> Self {
        Self::on(games, Rc::new(store), saved, dice)
    }

    /// Another instance has taken the folder.
    pub fn wait(&mut self, now: Now) {
        self.save(now);
        self.waiting = true;
    }

    /// Reloads the session from `saved`, which the other instance left when it closed.
    pub fn take_over(&mut self, games: Games, saved: Saved) {
        let (dice, file_jobs) = (Dice::seeded(self.dice.bits() as u64), self.file_jobs);
        *self = Self { file_jobs, ..Self::on(games, self.store.clone(), saved, dice) };
    }

    pub fn is_waiting(&self) -> bool {
        self.waiting
    }

    fn on(games: Games, store: Rc<Store>, saved: Saved, mut dice: Dice) -> Self {
        let Saved { settings, drafts, place: left, summary, slots, unread, in_use } = saved;
        let first = Place {
            mode: (games[0].usual)(),
            name: None,
            in_game: false,
            opens_session: false,
            window: None,
        };
        let mut place = left.clone().unwrap_or(first);
        let new = left.is_none()
            && slots.is_empty()
            && unread.is_empty()
            && summary == Summary::of_nothing();
        let resumed = slots.contains_key(&place.address());
        let mut inactive = InactiveGames { slots, unread, archive: store.archive() };
        let slot = take_slot(&mut inactive, &mut place, &settings.games, &mut dice);
        let moved = (left.as_ref() != Some(&place)).then(|| Change::Place(place.clone()));
        let given_way = left.map(|it| it.mode).filter(|mode| *mode != place.mode);
        Self {
            unsaved_slots: (!resumed).then(|| place.address()).into_iter().collect(),
            unsaved: moved.into_iter().collect(),
            store,
            waiting: in_use,
            drafts,
            dice,
            settings,
            summary,
            place,
            slot,
            inactive,
            paused: false,
            concealed: false,
            played: false,
            new,
            given_way,
            beaten: Beaten::default(),
            file_jobs: 0,
            last_save: None,
        }
    }

    /// Reloads the session from the folder as an edit has left it. Everything was saved before the edit.
    pub fn adopt(&mut self, saved: Saved) {
        (self.settings, self.drafts, self.summary) = (saved.settings, saved.drafts, saved.summary);
        (self.inactive.slots, self.inactive.unread) = (saved.slots, saved.unread);
        if !self.game().is_over() || self.inactive.slots.contains_key(&self.address()) {
            self.settle_at(self.place.clone());
        }
    }

    /// Makes the game at `place` current, or else a new game. Returns the slot that was current before.
    pub(super) fn settle_at(&mut self, mut place: Place) -> Slot {
        let slot = take_slot(&mut self.inactive, &mut place, &self.settings.games, &mut self.dice);
        self.move_to(place);
        std::mem::replace(&mut self.slot, slot)
    }

    /// Takes in records that the store has found since the launch.
    pub fn absorb(&mut self, found: Summary) {
        self.summary.absorb(found);
    }
}

/// The slot at `place`, or else a new game at the nearest mode where one can be dealt.
fn take_slot(
    inactive: &mut InactiveGames,
    place: &mut Place,
    settings: &ByGame,
    dice: &mut Dice,
) -> Slot {
    let mut address = inactive.resolve(&place.address());
    let slot = inactive.take(&address).unwrap_or_else(|| {
        if let Some(dealt) = place.mode.fallback_mode() {
            address = inactive.resolve(&dealt.into());
        }
        inactive.take_or(&address, || address.mode.deal(settings, None, dice))
    });
    Address { mode: place.mode, name: place.name } = Address::of(&address.mode, &slot.game);
    slot
}
