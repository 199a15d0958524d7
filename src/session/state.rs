//! The session's data, its moves and its saving.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use chrono::{DateTime, FixedOffset};

use crate::dice::Dice;
use crate::picture::Framing;
use crate::play::{
    Game, GameId, GameKind, Games, Key, Refusal, Replaced, Settings, Slot, Terms, exact_text,
    precise_text,
};
use crate::progress::{Beaten, GameResult, Outcome, Summary};
use crate::store::{Archive, Change, Place, Receipt, Saved, Store};

/// The present, by the steady clock and by the calendar.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    pub steady: Duration,
    pub date: DateTime<FixedOffset>,
}

pub struct Session {
    store: Store,
    pub(super) dice: Dice,
    pub(super) settings: Settings,
    summary: Summary,
    pub(super) place: Place,
    pub(super) slot: Slot,
    /// Every slot but the current one.
    pub(super) others: BTreeMap<Key, Slot>,
    pub(super) paused: bool,
    /// Another screen than the game's is in view.
    pub(super) away: bool,
    /// A move has been made since the launch.
    played: bool,
    /// The folder held nothing at the launch.
    new: bool,
    /// The key at which the last run ended, if no game could be dealt there to open on.
    given_way: Option<Key>,
    /// How many results have been added since the launch.
    recorded: usize,
    /// What the current game set, once it is solved.
    beaten: Beaten,
    pub(super) unsaved_slots: BTreeSet<Key>,
    unsaved: Vec<Change>,
    /// How many jobs are using the files. What is in memory may be about to be replaced, and must
    /// not overwrite its replacement.
    file_jobs: usize,
    /// While there are any: for the last save before them.
    last_save: Option<Receipt>,
}

impl Session {
    /// Picks up where `saved` left off.
    pub fn new(games: Games, store: Store, saved: Saved, mut dice: Dice) -> Self {
        let Saved { settings, place: left, summary, slots: mut others } = saved;
        let first = Place { key: (games[0].usual)(), in_game: false, window: None };
        let mut place = left.clone().unwrap_or(first);
        let new = left.is_none() && others.is_empty() && summary == Summary::of_nothing();
        let resumed = others.contains_key(&place.key);
        let slot = take_slot(&mut others, &mut place.key, settings, &mut dice);
        let moved = (left.as_ref() != Some(&place)).then(|| Change::Place(place.clone()));
        let given_way = left.map(|it| it.key).filter(|key| *key != place.key);
        let mut session = Self {
            unsaved_slots: (!resumed).then(|| place.key.clone()).into_iter().collect(),
            unsaved: moved.into_iter().collect(),
            store,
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

    /// Saves, and then saves no more until [`Self::end_file_job`].
    pub fn begin_file_job(&mut self, now: Now) {
        self.save(now);
        self.last_save.get_or_insert_with(|| self.store.archive().receipt());
        self.file_jobs += 1;
    }

    pub fn end_file_job(&mut self) {
        self.file_jobs -= 1;
        self.last_save.take_if(|_| self.file_jobs == 0);
    }

    /// Waits for what has been saved to reach the disk, but not for a file job, which may be long.
    #[cfg(feature = "android")]
    pub fn wait_for_saves(&self) {
        self.last_save.as_ref().map_or_else(|| self.archive().flush(), Receipt::wait).ok();
    }

    pub fn has_file_job(&self) -> bool {
        self.file_jobs > 0
    }

    /// Takes over the folder as an edit has left it. Everything was saved before that.
    pub fn adopt(&mut self, saved: Saved) {
        (self.settings, self.summary, self.others) = (saved.settings, saved.summary, saved.slots);
        let mut key = self.place.key.clone();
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

    pub fn place(&self) -> &Place {
        &self.place
    }

    /// What the current game is filed under.
    pub fn key(&self) -> &Key {
        &self.place.key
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

    pub fn is_new(&self) -> bool {
        self.new
    }

    pub fn given_way(&self) -> Option<&Key> {
        self.given_way.as_ref()
    }

    pub fn recorded(&self) -> usize {
        self.recorded
    }

    pub fn beaten(&self) -> Beaten {
        self.beaten
    }

    /// The games that the player can come back to.
    pub fn unfinished(&self) -> impl Iterator<Item = (&Key, &Slot)> {
        let slots = [(&self.place.key, &self.slot)].into_iter().chain(&self.others);
        slots.filter(|(_, slot)| slot.holds_progress())
    }

    pub fn slot_at(&self, key: &Key) -> Option<&Slot> {
        if key == self.key() { Some(&self.slot) } else { self.others.get(key) }
    }

    pub fn is_unfinished(&self, key: &Key) -> bool {
        self.slot_at(key).is_some_and(Slot::holds_progress)
    }

    /// Where to take up a game of this `kind`: the current one, or an unfinished one.
    pub fn latest(&self, kind: &GameKind) -> Option<&Key> {
        let mut keys = [self.key()].into_iter().chain(self.unfinished().map(|(key, _)| key));
        keys.find(|key| key.kind() == kind)
    }

    /// The key and picture of each game under way that would finish a picture.
    pub fn unfinished_pictures(&self) -> impl Iterator<Item = (&Key, &Framing)> {
        let games =
            self.unfinished().filter(|(key, slot)| key.sets_records() && slot.game.is_started());
        games.filter_map(|(key, slot)| Some((key, slot.game.terms.picture.as_ref()?)))
    }

    /// A time as the player likes to read it.
    pub fn time_text(&self, time: Duration) -> String {
        if self.settings.milliseconds { exact_text(time) } else { precise_text(time) }
    }

    pub fn change_settings(&mut self, settings: Settings) {
        let old = std::mem::replace(&mut self.settings, settings);
        self.unsaved.push(Change::Settings(settings));
        self.deal_again(|key| key.is_outdated(old, settings));
    }

    /// Notes whether a relaunch should open on the board.
    pub fn set_in_game(&mut self, in_game: bool) {
        self.move_to(Place { in_game, ..self.place.clone() });
    }

    #[cfg(feature = "desktop")]
    pub fn set_window(&mut self, size: [u16; 2]) {
        self.move_to(Place { window: Some(size), ..self.place.clone() });
    }

    /// Changes what stays with the current board.
    pub fn amend(&mut self, change: impl FnOnce(&mut Terms)) {
        change(&mut self.slot.game.terms);
        self.touch();
    }

    /// Has `action` make, undo or redo a move in the current game.
    pub fn act(
        &mut self,
        action: impl FnOnce(&mut Game, Duration) -> Result<(), Refusal>,
        now: Now,
    ) -> Result<(), Refusal> {
        if self.is_paused() {
            return Err(Refusal::Paused);
        }
        self.check_time(now);
        action(&mut self.slot.game, now.steady)?;
        self.played = true;
        self.slot.resume(now.steady);
        self.touch();
        if self.game().is_over() {
            self.finish(now);
        }
        Ok(())
    }

    /// Ends a game whose time has run out.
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
        if self.has_file_job() {
            return;
        }
        if self.slot.is_running() {
            self.touch();
        }
        for key in std::mem::take(&mut self.unsaved_slots) {
            let mut slot =
                self.slot_at(&key).filter(|slot| !slot.game.is_over()).cloned().map(Box::new);
            slot.iter_mut().for_each(|slot| slot.stop(now.steady));
            self.unsaved.push(Change::Slot(key, slot));
        }
        if !self.unsaved.is_empty() {
            self.store.save(std::mem::take(&mut self.unsaved));
        }
    }

    /// Deals the untouched games again, at the keys that are `chosen`.
    fn deal_again(&mut self, chosen: impl Fn(&Key) -> bool) {
        for (key, slot) in self.others.iter_mut().chain([(&self.place.key, &mut self.slot)]) {
            if chosen(key) && !slot.game.is_started() && !slot.game.practice {
                slot.game = key.deal(self.settings, &mut self.dice);
                self.unsaved_slots.insert(key.clone());
            }
        }
    }

    fn finish(&mut self, now: Now) {
        let replaced = self.slot.replaced.take();
        self.give_up(replaced);
        self.slot.game.terms.late = self.game().is_late(now.steady, now.date);
        self.beaten = self.record(self.slot.game.clone(), now.date);
        self.touch();
    }

    pub(super) fn give_up(&mut self, replaced: Option<Replaced>) {
        if let Some(Replaced { game, on }) = replaced.filter(|held| held.game.is_started()) {
            self.record(game, on);
        }
    }

    fn record(&mut self, game: Game, ended: DateTime<FixedOffset>) -> Beaten {
        let result =
            GameResult { key: self.key().clone(), ended, outcome: Outcome::of(&game), game };
        let beaten = self.summary.add(&result);
        self.recorded += 1;
        self.unsaved.push(Change::Result(Box::new(result)));
        beaten
    }

    pub(super) fn move_to(&mut self, place: Place) {
        if self.place != place {
            self.place = place.clone();
            self.unsaved.push(Change::Place(place));
        }
    }

    /// The current slot has to be saved.
    pub(super) fn touch(&mut self) {
        self.unsaved_slots.insert(self.place.key.clone());
    }
}

/// The slot at `key`, or else a new game at the nearest key where one can be dealt.
fn take_slot(
    slots: &mut BTreeMap<Key, Slot>,
    key: &mut Key,
    settings: Settings,
    dice: &mut Dice,
) -> Slot {
    if let Some(dealt) = key.stand_in().filter(|_| !slots.contains_key(key)) {
        *key = dealt;
    }
    slots.remove(key).unwrap_or_else(|| Slot::new(key.deal(settings, dice)))
}
