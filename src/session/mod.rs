//! Everything a player has: the games, the records and the settings, kept in step with the store.
//!
//! There is always a current game. Its clock runs only while its board is in view.

mod deal;
mod opening;
mod sight;

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use chrono::{DateTime, FixedOffset};
use deal::deal;
pub use opening::{GivenBoard, Unplayable};

use crate::picture::Framing;
use crate::play::{Game, GameId, Move, Refusal, Replaced, Slot, exact_text, precise_text};
use crate::progress::{Beaten, GameKind, GameResult, Key, Outcome, Summary, Variant};
use crate::puzzle::Dice;

use crate::store::{Archive, Change, Place, Saved, Settings, Store};

/// The present, by the steady clock and by the calendar.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    pub steady: Duration,
    pub date: DateTime<FixedOffset>,
}

/// What the player does to the puzzle.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    Move(Move),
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
    /// Another screen than the game's is in view.
    away: bool,
    /// A move has been made since the launch.
    played: bool,
    /// What the current game set, once it is solved.
    beaten: Beaten,
    unsaved_slots: BTreeSet<Key>,
    unsaved: Vec<Change>,
}

impl Session {
    /// Picks up where `saved` left off.
    pub fn new(store: Store, saved: Saved, mut dice: Dice) -> Self {
        let Saved { settings, place, summary, slots: mut others } = saved;
        let first = Place { key: Key::usual(GameKind::Sliding), in_game: false, window: None };
        let mut place = place.unwrap_or(first);
        let slot = take_slot(&mut others, &mut place.key, settings, &mut dice);
        let unsaved_slots = (!slot.holds_progress()).then_some(place.key).into_iter().collect();
        let (paused, beaten, unsaved) = (false, Beaten::default(), vec![Change::Place(place)]);
        let mut session = Self {
            store,
            dice,
            settings,
            summary,
            place,
            slot,
            others,
            paused,
            away: false,
            played: false,
            beaten,
            unsaved_slots,
            unsaved,
        };
        if settings.inspection {
            // How long a board was inspected is not saved, so a relaunch would renew that time.
            session.deal_again(|key| key.variant != Variant::Blind);
        }
        session
    }

    /// Takes over the folder as an edit has left it. Everything was saved before that.
    pub fn adopt(&mut self, saved: Saved) {
        (self.settings, self.summary, self.others) = (saved.settings, saved.summary, saved.slots);
        let mut key = self.place.key;
        if !self.game().is_over() || self.others.contains_key(&key) {
            self.slot = take_slot(&mut self.others, &mut key, self.settings, &mut self.dice);
            self.move_to(Place { key, ..self.place });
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

    pub fn has_played(&self) -> bool {
        self.played
    }

    pub fn beaten(&self) -> Beaten {
        self.beaten
    }

    /// The games that the player can come back to.
    pub fn unfinished(&self) -> impl Iterator<Item = (Key, &Slot)> {
        let slots = [(&self.place.key, &self.slot)].into_iter().chain(&self.others);
        slots.filter(|(_, slot)| slot.holds_progress()).map(|(&key, slot)| (key, slot))
    }

    /// Where to take up `game`: the current or an unfinished one, or else the next level.
    pub fn latest(&self, game: GameKind) -> Key {
        let mut keys = [self.place.key].into_iter().chain(self.unfinished().map(|(key, _)| key));
        let next = (game == GameKind::Seek).then(|| Key::seek(self.summary.next_hunt(true), true));
        keys.find(|key| key.game() == game).or(next).unwrap_or(Key::usual(game))
    }

    /// The key and picture of each picture game and jigsaw under way.
    pub fn unfinished_pictures(&self) -> impl Iterator<Item = (Key, &Framing)> {
        let games = self
            .unfinished()
            .filter(|(key, slot)| key.variant != Variant::Given && slot.game.is_started());
        games.filter_map(|(key, slot)| Some((key, slot.game.terms.picture.as_ref()?)))
    }

    /// A time as the player likes to read it.
    pub fn time_text(&self, time: Duration) -> String {
        if self.settings.milliseconds { exact_text(time) } else { precise_text(time) }
    }

    pub fn change_settings(&mut self, settings: Settings) {
        let old = std::mem::replace(&mut self.settings, settings);
        self.unsaved.push(Change::Settings(settings));
        if old.gap_in_corner != settings.gap_in_corner {
            // Boards that were dealt but never touched follow the new setting.
            self.deal_again(|_| true);
        }
    }

    /// Notes whether a relaunch should open on the board. A finished game is cleared on leaving.
    pub fn set_in_game(&mut self, in_game: bool, now: Now) {
        if !in_game && self.game().is_over() {
            self.new_game(now);
        }
        self.move_to(Place { in_game, ..self.place });
    }

    #[cfg(feature = "desktop")]
    pub fn set_window(&mut self, size: [u16; 2]) {
        self.move_to(Place { window: Some(size), ..self.place });
    }

    /// Shows or hides the numbers on a picture's tiles.
    pub fn show_numbers(&mut self, shown: bool) {
        if let Some(framing) = &mut self.slot.game.terms.picture {
            framing.numbers = Some(shown);
            self.touch();
        }
    }

    pub fn act(&mut self, action: Action, now: Now) -> Result<(), Refusal> {
        if self.is_paused() {
            return Err(Refusal::Paused);
        }
        self.check_time(now);
        match action {
            Action::Move(made) => self.slot.game.play(made, now.steady),
            Action::Undo => self.slot.game.undo(now.steady),
            Action::Redo => self.slot.game.redo(now.steady),
        }?;
        self.played = true;
        self.slot.resume(now.steady);
        self.touch();
        if self.game().is_over() {
            self.finish(now);
        }
        Ok(())
    }

    /// Ends a challenge whose time has run out.
    pub fn check_time(&mut self, now: Now) {
        if self.slot.game.expire(now.steady) {
            self.finish(now);
        }
    }

    /// The player has asked for help, and is shown the board.
    pub fn assist(&mut self, now: Now) {
        self.slot.game.assisted = true;
        self.resume(now);
        self.touch();
    }

    /// Gives the current game its par, if that is still game `id`.
    pub fn set_par(&mut self, id: GameId, par: u32) {
        let game = &mut self.slot.game;
        if game.id != id {
            return;
        }
        game.terms.par = Some(par);
        if !game.is_over() {
            game.terms.limit = game.terms.limit.map(|limit| limit.raised(Some(par)));
        }
        self.touch();
    }

    /// Takes past results that now have a par, which may be the `last` that lacked one.
    pub fn rate(&mut self, results: &[GameResult], last: bool) {
        self.summary.all_rated = last;
        results.iter().for_each(|result| self.summary.rate(result));
        let pars = results.iter().filter_map(|it| Some((it.game.id, it.game.terms.par?)));
        self.unsaved.push(Change::Pars(pars.collect()));
    }

    pub fn archive(&self) -> Archive {
        self.store.archive()
    }

    /// Hands everything that changed, and a running clock, to the store.
    pub fn save(&mut self, now: Now) {
        if self.slot.is_running() {
            self.touch();
        }
        for key in std::mem::take(&mut self.unsaved_slots) {
            let slot = if key == self.place.key { Some(&self.slot) } else { self.others.get(&key) };
            let mut slot = slot.filter(|slot| !slot.game.is_over()).cloned().map(Box::new);
            slot.iter_mut().for_each(|slot| slot.stop(now.steady));
            self.unsaved.push(Change::Slot(key, slot));
        }
        if !self.unsaved.is_empty() {
            self.store.save(std::mem::take(&mut self.unsaved));
        }
    }

    /// Deals the untouched shuffles again, at the keys that are `chosen`.
    fn deal_again(&mut self, chosen: impl Fn(Key) -> bool) {
        for (&key, slot) in self.others.iter_mut().chain([(&self.place.key, &mut self.slot)]) {
            let plain = key.size().is_some() && key.variant.is_strength();
            if plain && chosen(key) && !slot.game.is_started() && !slot.game.practice {
                slot.game = deal(key, self.settings, &mut self.dice);
                self.unsaved_slots.insert(key);
            }
        }
    }

    fn finish(&mut self, now: Now) {
        let replaced = self.slot.replaced.take();
        self.give_up(replaced);
        self.beaten = self.record(self.slot.game.clone(), now.date);
        self.touch();
    }

    fn give_up(&mut self, replaced: Option<Replaced>) {
        if let Some(Replaced { game, on }) = replaced.filter(|held| held.game.is_started()) {
            self.record(game, on);
        }
    }

    fn record(&mut self, game: Game, ended: DateTime<FixedOffset>) -> Beaten {
        let result = GameResult { key: self.place.key, ended, outcome: Outcome::of(&game), game };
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

/// The slot at `key`, or else a new game at the nearest key where one can be dealt.
fn take_slot(
    slots: &mut BTreeMap<Key, Slot>,
    key: &mut Key,
    settings: Settings,
    dice: &mut Dice,
) -> Slot {
    if let Some(size) = key.size().filter(|_| !slots.contains_key(key)) {
        *key = Key::dealt(size, key.variant);
    }
    slots.remove(key).unwrap_or_else(|| Slot::new(deal(*key, settings, dice)))
}
