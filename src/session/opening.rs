//! Choosing which game is current. Whatever returns a bool says whether it replaced another game.

use super::{Now, Session};
use crate::picture::Framing;
use crate::play::{Game, GameId, Key, Next, Slot};
use crate::store::Place;

impl Session {
    /// Makes the game at `key` current, dealing one if there is none.
    pub fn open(&mut self, key: Key, now: Now) {
        self.switch(key.clone(), now, |session| session.deal(&key));
    }

    /// Plays a picture of this `aspect`, resuming it with this crop if it is the one at `key`.
    pub fn open_picture(&mut self, key: Key, framing: Framing, aspect: f32, now: Now) -> bool {
        let game = key.deal_on(framing.clone(), aspect, self.settings, &mut self.dice);
        let same = |game: &Game| game.terms.picture.as_ref().is_some_and(|it| it.id == framing.id);
        let replaced = self.open_unless(key, game, same, now);
        self.amend(|terms| terms.picture.iter_mut().for_each(|shown| shown.crop = framing.crop));
        replaced
    }

    /// Plays a numbered puzzle, resuming it if it is under way.
    pub fn open_puzzle(&mut self, key: Key, game: Game, now: Now) -> bool {
        let number = game.terms.puzzle;
        self.open_unless(key, game, |game| game.terms.puzzle == number, now)
    }

    /// Goes to `key` with the current game's picture, unless another is under way there.
    pub fn go_on_to(&mut self, key: Key, now: Now) {
        let taken = self.unfinished_pictures().any(|(at, _)| *at == key);
        match self.game().terms.picture.clone().filter(|_| !taken) {
            Some(it) => _ = self.open_picture(key, Framing { numbers: None, ..it }, 1.0, now),
            None => self.open(key, now),
        }
    }

    /// Forgets the game at `key`, unless it is the current one.
    pub fn discard(&mut self, key: &Key) {
        self.unsaved_slots.extend(self.others.remove_entry(key).map(|(key, _)| key));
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
        self.slot.take_back(now.steady, now.date);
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
        self.switch(key, now, |_| game.clone());
        let differs = !same(self.game());
        if differs && self.slot.replaced.as_ref().is_some_and(|held| same(&held.game)) {
            self.take_back(now);
        } else if differs {
            self.replace(game, now);
        }
        self.touch();
        differs
    }

    fn switch(&mut self, key: Key, now: Now, fresh: impl FnOnce(&mut Self) -> Game) {
        if key != self.place.key || self.game().is_over() {
            self.hold_clock(now);
            let next = self.others.remove(&key).unwrap_or_else(|| Slot::new(fresh(self)));
            let left = std::mem::replace(&mut self.slot, next);
            if !left.game.is_over() {
                self.others.insert(self.place.key.clone(), left);
            }
            self.move_to(Place { key, ..self.place });
            self.touch();
        }
        self.resume(now);
    }

    fn replace(&mut self, game: Game, now: Now) {
        let displaced = self.slot.replace(game, now.steady, now.date);
        self.give_up(displaced);
        self.resume(now);
        self.touch();
    }

    pub fn new_id(&mut self) -> GameId {
        GameId::new(&mut self.dice)
    }

    pub fn deal(&mut self, key: &Key) -> Game {
        key.deal(self.settings, &mut self.dice)
    }
}
