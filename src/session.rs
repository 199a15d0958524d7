//! Everything a player has: the games, the records and the settings, kept in step with the store.
//!
//! There is always a current game. Its clock runs only while its board is in view.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use chrono::{DateTime, FixedOffset};

use crate::picture::Framing;
use crate::play::{Game, GameId, Refusal, Replaced, Slot};
use crate::progress::{Beaten, GameResult, Key, Outcome, Summary, Variant};
use crate::puzzle::Dice;
use crate::puzzle::sliding::{Board, GapStart, Size, Slide, shuffle};
use crate::store::{Change, Place, Saved, Settings, Store};

/// The present, by the steady clock and by the calendar.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    pub steady: Duration,
    pub date: DateTime<FixedOffset>,
}

/// A board that a player gave and that is worth playing.
#[derive(Clone, Debug)]
pub struct GivenBoard(Board);

/// Why a given board is not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unplayable {
    #[error(
        "this board is unsolvable: slides can never put it in order; swapping any two tiles would fix that"
    )]
    Unsolvable,
    #[error("this board is already solved")]
    Solved,
}

impl GivenBoard {
    pub fn new(board: Board) -> Result<Self, Unplayable> {
        match (board.is_solvable(), board.is_solved()) {
            (false, _) => Err(Unplayable::Unsolvable),
            (_, true) => Err(Unplayable::Solved),
            _ => Ok(Self(board)),
        }
    }
}

/// What the player does to the tiles.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    Slide(Slide),
    Undo,
    Redo,
}

pub struct Session {
    store: Store,
    dice: Dice,
    settings: Settings,
    summary: Summary,
    place: Place,
    slot: Slot,
    /// Every slot but the current one.
    others: BTreeMap<Key, Slot>,
    paused: bool,
    /// What the current game set, once it is solved.
    beaten: Beaten,
    unsaved_slots: BTreeSet<Key>,
    unsaved: Vec<Change>,
}

impl Session {
    /// Picks up where `saved` left off, with the clock waiting for the next move.
    pub fn new(store: Store, saved: Saved, mut dice: Dice) -> Self {
        let Saved { settings, place, summary, slots: mut others } = saved;
        let mut place = place.unwrap_or(Place { key: Key::classic(Size::STARTER), in_game: false });
        if !others.contains_key(&place.key) {
            place.key = Key::classic(place.key.size);
        }
        let slot = others.remove(&place.key);
        let unsaved_slots = slot.is_none().then_some(place.key).into_iter().collect();
        let slot =
            slot.unwrap_or_else(|| Slot::new(deal(place.key.size, None, settings, &mut dice)));
        let (paused, beaten, unsaved) = (false, Beaten::default(), vec![Change::Place(place)]);
        Self {
            store,
            dice,
            settings,
            summary,
            place,
            slot,
            others,
            paused,
            beaten,
            unsaved_slots,
            unsaved,
        }
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    pub fn place(&self) -> Place {
        self.place
    }

    pub fn slot(&self) -> &Slot {
        &self.slot
    }

    pub fn game(&self) -> &Game {
        &self.slot.game
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn beaten(&self) -> Beaten {
        self.beaten
    }

    /// The games that the player can come back to.
    pub fn unfinished(&self) -> impl Iterator<Item = (Key, &Slot)> {
        let slots = [(&self.place.key, &self.slot)].into_iter().chain(&self.others);
        slots.filter(|(_, slot)| slot.holds_progress()).map(|(&key, slot)| (key, slot))
    }

    /// The size and picture of each picture game under way.
    pub fn unfinished_pictures(&self) -> impl Iterator<Item = (Size, &Framing)> {
        let games = self
            .unfinished()
            .filter(|(key, slot)| key.variant == Variant::Picture && slot.game.is_started());
        games.filter_map(|(key, slot)| Some((key.size, slot.game.picture.as_ref()?)))
    }

    pub fn change_settings(&mut self, settings: Settings) {
        let old = std::mem::replace(&mut self.settings, settings);
        self.unsaved.push(Change::Settings(settings));
        if old.gap_in_corner != settings.gap_in_corner {
            // Boards that were dealt but never touched follow the new setting.
            for (&key, slot) in self.others.iter_mut().chain([(&self.place.key, &mut self.slot)]) {
                if key.variant == Variant::Classic && !slot.game.is_started() && !slot.game.practice
                {
                    slot.game = deal(key.size, None, settings, &mut self.dice);
                    self.unsaved_slots.insert(key);
                }
            }
        }
    }

    /// Notes whether a relaunch should open on the board. A solved game is cleared on leaving.
    pub fn set_in_game(&mut self, in_game: bool, now: Now) {
        if !in_game && self.game().is_solved() {
            self.new_game(now);
        }
        self.move_to(Place { in_game, ..self.place });
    }

    /// Makes the game at `key` current, dealing one if there is none.
    pub fn open(&mut self, key: Key, now: Now) {
        self.switch(key, now, |session| session.deal(key.size, None));
    }

    /// Plays a picture, resuming it if it is the one at `size`. Returns whether it replaced a game.
    pub fn open_picture(&mut self, size: Size, framing: Framing, now: Now) -> bool {
        let game = self.deal(size, Some(framing.clone()));
        self.switch(Key::sliding(size, Variant::Picture), now, |_| game.clone());
        let same = self.slot.game.picture.as_mut().filter(|shown| shown.id == framing.id);
        if let Some(shown) = same {
            shown.crop = framing.crop;
            self.touch();
            return false;
        }
        self.replace(game, now);
        true
    }

    /// Goes to `size`, taking the picture along unless a game is under way there.
    pub fn resize(&mut self, size: Size, now: Now) {
        match self.game().picture.clone() {
            None => self.open(Key::classic(size), now),
            Some(_) if self.unfinished_pictures().any(|(at, _)| at == size) => {
                self.open(Key::sliding(size, Variant::Picture), now);
            }
            Some(framing) => _ = self.open_picture(size, Framing { numbers: None, ..framing }, now),
        }
    }

    /// Shows or hides the numbers on a picture's tiles.
    pub fn show_numbers(&mut self, shown: bool) {
        if let Some(framing) = &mut self.slot.game.picture {
            framing.numbers = Some(shown);
            self.touch();
        }
    }

    /// Plays `board`, resuming it if it is the one under way. Returns whether it replaced a game.
    pub fn open_given(
        &mut self,
        GivenBoard(board): GivenBoard,
        picture: Option<Framing>,
        now: Now,
    ) -> bool {
        let mut game = Game::new(GameId(self.dice.bits()), board);
        game.picture = picture;
        self.switch(Key::sliding(game.start().size(), Variant::Given), now, |_| game.clone());
        let differs = self.game().start() != game.start();
        if differs {
            self.replace(game, now);
        } else if game.picture.is_some() {
            self.slot.game.picture = game.picture;
            self.touch();
        }
        differs
    }

    pub fn act(&mut self, action: Action, now: Now) -> Result<(), Refusal> {
        if self.paused {
            return Err(Refusal::Paused);
        }
        match action {
            Action::Slide(slide) => self.slot.game.slide(slide, now.steady),
            Action::Undo => self.slot.game.undo(now.steady),
            Action::Redo => self.slot.game.redo(now.steady),
        }?;
        self.touch();
        if self.game().is_solved() {
            let replaced = self.slot.replaced.take();
            self.give_up(replaced);
            self.beaten = self.record(self.slot.game.clone(), Outcome::Solved, now.date);
        }
        Ok(())
    }

    /// Deals a new shuffle. From a given board that is the size's own game, which it leaves be.
    pub fn new_game(&mut self, now: Now) {
        let key = self.place.key;
        if key.variant == Variant::Given {
            return self.resize(key.size, now);
        }
        let game = self.deal(key.size, self.game().picture.clone());
        self.replace(game, now);
    }

    /// Starts the same board again as practice.
    pub fn restart(&mut self, now: Now) {
        let mut game = Game::new(GameId(self.dice.bits()), self.game().start().clone());
        game.practice = true;
        game.assisted = self.game().assisted;
        game.picture = self.game().picture.clone();
        self.replace(game, now);
    }

    /// Returns to the game that "new" or "restart" replaced, if there is one.
    pub fn take_back(&mut self, now: Now) {
        self.slot.take_back(now.steady);
        self.resume(now);
        self.touch();
    }

    /// Stops the clock and hides the board, unless the game is over.
    pub fn pause(&mut self, now: Now) {
        self.hold_clock(now);
        self.paused = !self.game().is_solved();
    }

    /// Stops the clock until the next move or [`Self::resume`].
    pub fn hold_clock(&mut self, now: Now) {
        if self.game().clock().is_running() {
            self.slot.game.stop_clock(now.steady);
            self.touch();
        }
    }

    pub fn resume(&mut self, now: Now) {
        self.paused = false;
        self.slot.game.resume_clock(now.steady);
    }

    /// Hands everything that changed, and a running clock, to the store.
    pub fn save(&mut self, now: Now) {
        if self.game().clock().is_running() {
            self.touch();
        }
        for key in std::mem::take(&mut self.unsaved_slots) {
            let slot = if key == self.place.key { Some(&self.slot) } else { self.others.get(&key) };
            let mut slot = slot.filter(|slot| !slot.game.is_solved()).cloned().map(Box::new);
            slot.iter_mut().for_each(|slot| slot.game.stop_clock(now.steady));
            self.unsaved.push(Change::Slot(key, slot));
        }
        if !self.unsaved.is_empty() {
            self.store.save(std::mem::take(&mut self.unsaved));
        }
    }

    /// Saves, and waits for the disk.
    pub fn flush(&mut self, now: Now) {
        self.save(now);
        self.store.flush();
    }

    fn switch(&mut self, key: Key, now: Now, fresh: impl FnOnce(&mut Self) -> Game) {
        if key != self.place.key || self.game().is_solved() {
            self.hold_clock(now);
            let next = self.others.remove(&key).unwrap_or_else(|| Slot::new(fresh(self)));
            let left = std::mem::replace(&mut self.slot, next);
            if !left.game.is_solved() {
                self.others.insert(self.place.key, left);
            }
            self.move_to(Place { key, ..self.place });
            self.touch();
        }
        self.resume(now);
    }

    fn deal(&mut self, size: Size, picture: Option<Framing>) -> Game {
        deal(size, picture, self.settings, &mut self.dice)
    }

    fn replace(&mut self, game: Game, now: Now) {
        let displaced = self.slot.replace(game, now.steady, now.date);
        self.give_up(displaced);
        self.paused = false;
        self.touch();
    }

    fn give_up(&mut self, replaced: Option<Replaced>) {
        if let Some(Replaced { game, on }) = replaced.filter(|held| held.game.is_started()) {
            self.record(game, Outcome::GivenUp, on);
        }
    }

    fn record(&mut self, game: Game, outcome: Outcome, ended: DateTime<FixedOffset>) -> Beaten {
        let result = GameResult { key: self.place.key, ended, outcome, game };
        let beaten = self.summary.add(&result);
        self.unsaved.push(Change::Result(Box::new(result)));
        beaten
    }

    fn move_to(&mut self, place: Place) {
        if std::mem::replace(&mut self.place, place) != place {
            self.unsaved.push(Change::Place(place));
        }
    }

    fn touch(&mut self) {
        self.unsaved_slots.insert(self.place.key);
    }
}

fn deal(size: Size, picture: Option<Framing>, settings: Settings, dice: &mut Dice) -> Game {
    let corner = settings.gap_in_corner || picture.is_some();
    let gap = if corner { GapStart::Corner } else { GapStart::Anywhere };
    let mut game = Game::new(GameId(dice.bits()), shuffle(size, gap, dice));
    game.picture = picture;
    game
}
