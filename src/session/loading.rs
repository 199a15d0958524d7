//! Filling the session from the store: at a launch, after another instance, and after an edit.

use std::rc::Rc;

use super::others::Others;
use super::{Now, Session};
use crate::dice::Dice;
use crate::play::{Address, Games, Settings, Slot};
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

    /// The other instance has closed, and left `saved`.
    pub fn take_over(&mut self, games: Games, saved: Saved) {
        let (dice, file_jobs) = (Dice::seeded(self.dice.bits() as u64), self.file_jobs);
        let recorded = self.recorded;
        *self = Self { file_jobs, recorded, ..Self::on(games, self.store.clone(), saved, dice) };
    }

    pub fn is_waiting(&self) -> bool {
        self.waiting
    }

    fn on(games: Games, store: Rc<Store>, saved: Saved, mut dice: Dice) -> Self {
        let Saved { settings, drafts, place: left, summary, slots, unread, in_use } = saved;
        let first = Place { key: (games[0].usual)(), name: None, in_game: false, window: None };
        let mut place = left.clone().unwrap_or(first);
        let new = left.is_none()
            && slots.is_empty()
            && unread.is_empty()
            && summary == Summary::of_nothing();
        let resumed = slots.contains_key(&place.address());
        let mut others = Others { slots, unread, archive: store.archive() };
        let slot = take_slot(&mut others, &mut place, settings, &mut dice);
        let moved = (left.as_ref() != Some(&place)).then(|| Change::Place(place.clone()));
        let given_way = left.map(|it| it.key).filter(|key| *key != place.key);
        let mut session = Self {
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
            others,
            paused: false,
            away: false,
            played: false,
            new,
            given_way,
            recorded: 0,
            beaten: Beaten::default(),
            file_jobs: 0,
            last_save: None,
        };
        // How long a board was inspected is not saved, so a relaunch would renew that time.
        session.deal_again(|key| settings.inspection && key.has_inspection());
        session
    }

    /// Takes over the folder as an edit has left it. Everything was saved before that.
    pub fn adopt(&mut self, saved: Saved) {
        (self.settings, self.drafts, self.summary) = (saved.settings, saved.drafts, saved.summary);
        (self.others.slots, self.others.unread) = (saved.slots, saved.unread);
        if !self.game().is_over() || self.others.slots.contains_key(&self.address()) {
            self.settle_at(self.place.clone());
        }
    }

    /// Makes the game at `place` current, or else a new one, and returns the slot that was.
    pub(super) fn settle_at(&mut self, mut place: Place) -> Slot {
        let slot = take_slot(&mut self.others, &mut place, self.settings, &mut self.dice);
        self.move_to(place);
        std::mem::replace(&mut self.slot, slot)
    }

    /// Takes in records that the store has found since the launch.
    pub fn absorb(&mut self, found: Summary) {
        self.summary.absorb(found);
    }
}

/// The slot at `place`, or else a new game at the nearest key where one can be dealt.
fn take_slot(others: &mut Others, place: &mut Place, settings: Settings, dice: &mut Dice) -> Slot {
    let mut address = others.resolve(&place.address());
    let slot = others.take(&address).unwrap_or_else(|| {
        if let Some(dealt) = place.key.stand_in() {
            address = others.resolve(&dealt.into());
        }
        others.take_or(&address, || address.key.deal(settings, dice))
    });
    Address { key: place.key, name: place.name } = Address::of(&address.key, &slot.game);
    slot
}
