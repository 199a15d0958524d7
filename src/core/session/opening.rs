//! Choosing which game is current. Where a method returns a bool, it says whether another game was replaced.

use super::{Now, Session};
use crate::dice::Dice;
use crate::picture::Framing;
use crate::play::{Address, AnyMode, ByGame, Filing, Game, GameId, Next, Slot};
use crate::store::Place;

impl Session {
    /// Makes the game that was last played at `mode` current, dealing one if there is none.
    pub fn open(&mut self, mode: AnyMode, now: Now) {
        let stays =
            mode == self.place.mode && (self.slot.holds_progress() || !self.is_unfinished(&mode));
        let address = if stays { self.address() } else { self.inactive.resolve(&mode.into()) };
        self.open_at(address, now);
    }

    /// As [`Self::open`], and the next attempt at `mode` starts a new speed-solving session.
    pub fn open_session(&mut self, mode: AnyMode, now: Now) {
        self.open(mode, now);
        // A game that was given up belongs to the session that is ending.
        if let Some(id) = self.slot.replaced.as_ref().map(|held| held.game.id) {
            self.let_go(id, now);
        }
        self.move_to(Place { opens_session: true, ..self.place.clone() });
    }

    /// Goes to the game that a list shows at `address`.
    pub fn resume_saved(&mut self, address: Address, now: Now) {
        self.open_at(address, now);
        if self.slot.waiting().id != self.game().id {
            self.take_back(now);
        }
    }

    fn open_at(&mut self, address: Address, now: Now) {
        let mode = address.mode.clone();
        self.switch(address, now, |settings, dice| mode.deal(settings, None, dice));
    }

    /// Starts a game on a picture of this `aspect`, or resumes the game that is under way on that picture at `mode`.
    pub fn open_picture(&mut self, mode: AnyMode, framing: Framing, aspect: f32, now: Now) {
        let game = self.deal_on(&mode, framing, aspect);
        self.open_dealt(&mode, game, now);
    }

    /// As [`Self::open_picture`], for a game that has been dealt already.
    pub fn open_dealt(&mut self, mode: &AnyMode, game: Game, now: Now) {
        self.switch(Address::of(mode, &game), now, |_, _| game.clone());
        if !self.game().is_started() {
            self.slot.game = game;
            self.resume(now);
            self.mark_dirty();
        }
    }

    /// Plays the board of `game`, resuming it if it is under way.
    pub fn open_board(&mut self, mode: AnyMode, game: Game, now: Now) -> bool {
        self.open_unless(mode, game.clone(), |there| there.has_start_of(&game), now)
    }

    /// Files `game` without making it current, unless its board is filed already. Returns its address.
    pub fn keep_board(&mut self, mode: &AnyMode, game: Game, now: Now) -> Address {
        let address = Address::of(mode, &game);
        if self.find(&address).is_none() {
            let slot = Slot { played: Some(now.date), ..Slot::new(game) };
            self.inactive.slots.insert(address.clone(), slot);
            self.unsaved_slots.insert(address.clone());
        }
        address
    }

    /// Goes to `mode` with the current game's picture.
    pub fn go_on_to(&mut self, mode: AnyMode, now: Now) {
        match self.game().options.picture.clone() {
            Some(it) => self.open_picture(mode, Framing { numbers: None, ..it }, 1.0, now),
            None => self.open(mode, now),
        }
    }

    /// Forgets the game at `mode`, unless it is the current one.
    pub fn discard(&mut self, mode: &AnyMode) {
        let address = mode.clone().into();
        self.unsaved_slots.extend(self.inactive.take(&address).map(|_| address));
    }

    pub fn new_game(&mut self, now: Now) -> bool {
        match self.place.mode.next(&self.slot.game, &self.settings.games, &mut self.dice) {
            Next::Deal(game) => {
                self.replace(game, now);
                true
            }
            Next::Board(mode, game) => self.open_board(mode, game, now),
            Next::Elsewhere(mode) => {
                self.go_on_to(mode, now);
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
        self.give_up(&self.mode().clone(), left);
        self.resume(now);
        self.mark_dirty();
    }

    /// Goes to `mode` and plays `game`, or resumes a game there that `same` accepts.
    pub fn open_unless(
        &mut self,
        mode: AnyMode,
        game: Game,
        same: impl Fn(&Game) -> bool,
        now: Now,
    ) -> bool {
        self.switch(Address::of(&mode, &game), now, |_, _| game.clone());
        let differs = !same(self.game());
        if differs && self.slot.replaced.as_ref().is_some_and(|held| same(&held.game)) {
            self.take_back(now);
        } else if differs {
            self.replace(game, now);
        }
        self.mark_dirty();
        differs
    }

    fn switch(&mut self, to: Address, now: Now, deal: impl FnOnce(&ByGame, &mut Dice) -> Game) {
        if to != self.address() || self.game().is_over() {
            self.hold_clock(now);
            if let Some(replay) = self.replay() {
                self.inactive.slots.insert(self.address(), replay);
            }
            let next = self.inactive.take_or(&to, || deal(&self.settings.games, &mut self.dice));
            let left = std::mem::replace(&mut self.slot, next);
            // A named game that was only looked at is not kept.
            let is_kept = self.place.name.is_none() || left.is_worth_a_place(self.mode());
            if is_kept && !left.game.is_over() {
                self.inactive.slots.insert(self.address(), left);
            }
            if self.place.name.is_some() {
                self.mark_dirty();
            }
            let Address { mode, name } = Address::of(&to.mode, self.game());
            let opens_session = self.place.opens_session && mode == self.place.mode;
            self.move_to(Place { mode, name, opens_session, ..self.place });
            self.mark_dirty();
        }
        self.resume(now);
    }

    /// A fresh game on the current board, if the player made that board and has finished it. The fresh game
    /// keeps the board listed.
    pub(super) fn replay(&mut self) -> Option<Slot> {
        (self.game().is_over() && self.mode().filing() == Filing::OwnBoards).then_some(())?;
        match self.place.mode.next(&self.slot.game, &self.settings.games, &mut self.dice) {
            Next::Deal(game) => Some(Slot::new(game)),
            _ => None,
        }
    }

    fn replace(&mut self, game: Game, now: Now) {
        let displaced = self.slot.replace(game, now.steady, now.date);
        self.give_up(&self.mode().clone(), displaced);
        self.resume(now);
        self.mark_dirty();
    }

    pub fn new_id(&mut self) -> GameId {
        GameId::new(&mut self.dice)
    }

    pub fn deal(&mut self, mode: &AnyMode) -> Game {
        mode.deal(&self.settings.games, None, &mut self.dice)
    }

    pub fn deal_on(&mut self, mode: &AnyMode, framing: Framing, aspect: f32) -> Game {
        mode.deal(&self.settings.games, Some(aspect), &mut self.dice).on(Some(framing))
    }
}
