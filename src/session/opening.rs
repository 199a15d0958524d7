//! Choosing which game is current. Whatever returns a bool says whether it replaced another game.

use super::{Now, Session};
use crate::dice::Dice;
use crate::picture::Framing;
use crate::play::{Address, Filing, Game, GameId, Key, Next, Settings, Slot};
use crate::store::Place;

impl Session {
    /// Makes the game that was last played at `key` current, dealing one if there is none.
    pub fn open(&mut self, key: Key, now: Now) {
        let stays =
            key == self.place.key && (self.slot.holds_progress() || !self.is_unfinished(&key));
        let address = if stays { self.address() } else { self.others.resolve(&key.into()) };
        self.open_at(address, now);
    }

    /// Goes to the game that a list shows at `address`.
    pub fn take_down(&mut self, address: Address, now: Now) {
        self.open_at(address, now);
        if self.slot.waiting().id != self.game().id {
            self.take_back(now);
        }
    }

    fn open_at(&mut self, address: Address, now: Now) {
        let key = address.key.clone();
        self.switch(address, now, |settings, dice| key.deal(settings, dice));
    }

    /// Plays a picture of this `aspect`, unless it is under way at `key` and so is resumed.
    pub fn open_picture(&mut self, key: Key, framing: Framing, aspect: f32, now: Now) {
        let game = self.deal_on(&key, framing, aspect);
        self.open_dealt(&key, game, now);
    }

    /// As [`Self::open_picture`], for a game that has been dealt already.
    pub fn open_dealt(&mut self, key: &Key, game: Game, now: Now) {
        self.switch(Address::of(key, &game), now, |_, _| game.clone());
        if !self.game().is_started() {
            self.slot.game = game;
            self.resume(now);
            self.touch();
        }
    }

    /// Plays a numbered puzzle, resuming it if it is under way.
    pub fn open_puzzle(&mut self, key: Key, game: Game, now: Now) -> bool {
        let number = game.terms.puzzle;
        self.open_unless(key, game, |game| game.terms.puzzle == number, now)
    }

    /// Goes to `key` with the current game's picture.
    pub fn go_on_to(&mut self, key: Key, now: Now) {
        match self.game().terms.picture.clone() {
            Some(it) => self.open_picture(key, Framing { numbers: None, ..it }, 1.0, now),
            None => self.open(key, now),
        }
    }

    /// Forgets the game at `key`, unless it is the current one.
    pub fn discard(&mut self, key: &Key) {
        let address = key.clone().into();
        self.unsaved_slots.extend(self.others.take(&address).map(|_| address));
    }

    pub fn new_game(&mut self, now: Now) -> bool {
        match self.place.key.next(&self.slot.game, self.settings, &mut self.dice) {
            Next::Deal(game) => {
                self.replace(game, now);
                true
            }
            Next::Puzzle(key, game) => self.open_puzzle(key, game, now),
            Next::Elsewhere(key) => {
                self.go_on_to(key, now);
                false
            }
        }
    }

    /// Starts the same board again as practice.
    pub fn restart(&mut self, now: Now) {
        let id = self.new_id();
        self.replace(self.game().restarted(id), now);
    }

    /// Returns to the game that "new" or "restart" replaced, if there is one.
    pub fn take_back(&mut self, now: Now) {
        let left = self.slot.take_back(now.steady, now.date);
        self.give_up(&self.key().clone(), left);
        self.resume(now);
        self.touch();
    }

    /// Goes to `key`, and plays `game` unless the `same` is there to resume.
    pub fn open_unless(
        &mut self,
        key: Key,
        game: Game,
        same: impl Fn(&Game) -> bool,
        now: Now,
    ) -> bool {
        self.switch(Address::of(&key, &game), now, |_, _| game.clone());
        let differs = !same(self.game());
        if differs && self.slot.replaced.as_ref().is_some_and(|held| same(&held.game)) {
            self.take_back(now);
        } else if differs {
            self.replace(game, now);
        }
        self.touch();
        differs
    }

    fn switch(&mut self, to: Address, now: Now, deal: impl FnOnce(Settings, &mut Dice) -> Game) {
        if to != self.address() || self.game().is_over() {
            self.hold_clock(now);
            if let Some(replay) = self.replay() {
                self.others.slots.insert(self.address(), replay);
            }
            let next = self.others.take_or(&to, || deal(self.settings, &mut self.dice));
            let left = std::mem::replace(&mut self.slot, next);
            // A picture or a day that was only looked at takes no room.
            let is_kept = self.place.name.is_none() || left.is_worth_a_place(self.key());
            if is_kept && !left.game.is_over() {
                self.others.slots.insert(self.address(), left);
            }
            if self.place.name.is_some() {
                self.touch();
            }
            let Address { key, name } = Address::of(&to.key, self.game());
            self.move_to(Place { key, name, ..self.place });
            self.touch();
        }
        self.resume(now);
    }

    /// If the current game is over, and the player made its start: that start again, so that it stays listed.
    pub(super) fn replay(&mut self) -> Option<Slot> {
        (self.game().is_over() && self.key().filing() == Filing::ByStart).then_some(())?;
        match self.place.key.next(&self.slot.game, self.settings, &mut self.dice) {
            Next::Deal(game) => Some(Slot::new(game)),
            _ => None,
        }
    }

    fn replace(&mut self, game: Game, now: Now) {
        let displaced = self.slot.replace(game, now.steady, now.date);
        self.give_up(&self.key().clone(), displaced);
        self.resume(now);
        self.touch();
    }

    pub fn new_id(&mut self) -> GameId {
        GameId::new(&mut self.dice)
    }

    pub fn deal(&mut self, key: &Key) -> Game {
        key.deal(self.settings, &mut self.dice)
    }

    pub fn deal_on(&mut self, key: &Key, framing: Framing, aspect: f32) -> Game {
        key.deal_on(framing, aspect, self.settings, &mut self.dice)
    }
}
