//! The session's data, its moves and its saving.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::time::Duration;

use chrono::{DateTime, FixedOffset};

use super::inactive::InactiveGames;
use crate::dice::Dice;
use crate::lang::decimal_mark;
use crate::play::{
    Address, AllSettings, AnyMode, Drafts, Game, GameKind, GameOptions, Refusal, Replaced,
    Settings, Slot, Stamp, TimeStyle, exact_text, precise_text,
};
use crate::progress::{Beaten, GameResult, Outcome, PastGame, Summary};
use crate::store::{Archive, Change, Place, Receipt, Store};

/// The present, by the steady clock and by the calendar.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    pub steady: Duration,
    pub date: DateTime<FixedOffset>,
}

pub struct Session {
    pub(super) store: Rc<Store>,
    /// Another instance has the data folder, so this session is only a placeholder and saves nothing.
    pub(super) waiting: bool,
    pub(super) dice: Dice,
    pub(super) settings: AllSettings,
    pub(super) drafts: Drafts,
    pub(super) summary: Summary,
    pub(super) place: Place,
    pub(super) slot: Slot,
    pub(super) inactive: InactiveGames,
    pub(super) paused: bool,
    /// The game has asked that its board is not shown on other screens.
    pub(super) concealed: bool,
    /// A move has been made since the launch.
    pub(super) played: bool,
    /// The folder held nothing at the launch.
    pub(super) new: bool,
    /// The mode at which the last run ended, if the launch could not deal a game there.
    pub(super) given_way: Option<AnyMode>,
    /// The records that the current game set, once it is solved.
    pub(super) beaten: Beaten,
    pub(super) unsaved_slots: BTreeSet<Address>,
    pub(super) unsaved: Vec<Change>,
    /// How many jobs are using the files. Nothing is saved meanwhile, because a job may replace the files, and what is
    /// in memory must not overwrite them.
    pub(super) file_jobs: usize,
    /// While there are file jobs, a receipt for the last save before the first job began.
    pub(super) last_save: Option<Receipt>,
}

impl Session {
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
    pub fn wait_for_saves(&self) {
        self.last_save.as_ref().map_or_else(|| self.archive().flush(), Receipt::wait).ok();
    }

    pub fn has_file_job(&self) -> bool {
        self.file_jobs > 0
    }

    /// What the player is making in the editor of this `kind` of game.
    pub fn draft(&self, kind: &GameKind) -> Option<&str> {
        self.drafts.drafts.get(kind.name).map(String::as_str)
    }

    pub fn set_draft(&mut self, kind: &GameKind, text: String) {
        if self.draft(kind) != Some(&text) {
            self.drafts.drafts.insert(kind.name.into(), text);
            self.unsaved.push(Change::Drafts(self.drafts.clone()));
        }
    }

    pub fn settings(&self) -> Settings {
        self.settings.shared
    }

    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    pub fn place(&self) -> &Place {
        &self.place
    }

    /// What the current game is filed under.
    pub fn mode(&self) -> &AnyMode {
        &self.place.mode
    }

    pub fn address(&self) -> Address {
        self.place.address()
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

    /// The result that the current game would be, if it ended at the time `ended`.
    pub fn result(&self, ended: DateTime<FixedOffset>) -> GameResult {
        let (mode, game) = (self.mode().clone(), self.game().clone());
        GameResult { mode, ended, outcome: Outcome::of(&game), game }
    }

    pub fn beaten(&self) -> Beaten {
        self.beaten
    }

    pub fn time_style(&self) -> TimeStyle {
        TimeStyle {
            has_thousandths: self.settings.shared.shows_milliseconds(),
            decimal_mark: decimal_mark(),
        }
    }

    /// Formats a time with the precision that the player has chosen.
    pub fn time_text(&self, time: Duration) -> String {
        if self.settings.shared.shows_milliseconds() {
            exact_text(time)
        } else {
            precise_text(time)
        }
    }

    pub fn change_settings(&mut self, settings: Settings) {
        self.settings.shared = settings;
        self.unsaved.push(Change::Settings(self.settings.clone()));
    }

    /// Notes whether a relaunch should open on the board.
    pub fn set_in_game(&mut self, in_game: bool) {
        self.move_to(Place { in_game, ..self.place.clone() });
    }

    pub fn set_window(&mut self, size: [u16; 2]) {
        self.move_to(Place { window: Some(size), ..self.place.clone() });
    }

    /// Changes what stays with the current board.
    pub fn amend(&mut self, change: impl FnOnce(&mut GameOptions)) {
        change(&mut self.slot.game.options);
        // A par that comes after the win earns its stars at once. The history gets that par later.
        if self.game().is_won() {
            let result = self.result(DateTime::default());
            self.summary.rate(&result.mode, result.stars());
        }
        self.mark_dirty();
    }

    /// Runs `action`, which makes, undoes or redoes a move in the current game.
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
        self.slot.played = Some(now.date);
        self.slot.resume(now.steady);
        self.mark_dirty();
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

    /// Marks the game as played with help, and shows the board.
    pub fn assist(&mut self, now: Now) {
        self.slot.game.assisted = true;
        self.resume(now);
        self.mark_dirty();
    }

    /// Takes in past results that now have a par. `last` says that no other result lacks a par.
    pub fn rate(&mut self, results: &[GameResult], last: bool) {
        self.summary.all_rated = last;
        results.iter().for_each(|result| self.summary.rate(&result.mode, result.stars()));
        let pars = results.iter().filter_map(|it| Some((it.game.id, it.game.options.par?)));
        self.unsaved.push(Change::Pars(pars.collect()));
    }

    pub fn archive(&self) -> Archive {
        self.store.archive()
    }

    /// Hands everything that has changed to the store. A running clock counts as a change.
    pub fn save(&mut self, now: Now) {
        if self.has_file_job() || self.waiting {
            return;
        }
        if self.slot.is_running() {
            self.mark_dirty();
        }
        for address in std::mem::take(&mut self.unsaved_slots) {
            let replay = if address == self.address() { self.replay() } else { None };
            let unfinished = self.slot_at(&address).filter(|slot| !slot.game.is_over());
            let mut slot = unfinished.cloned().or(replay).map(Box::new);
            slot.iter_mut().for_each(|slot| slot.stop(now.steady));
            self.unsaved.push(Change::Slot(address, slot));
        }
        if !self.unsaved.is_empty() {
            self.store.save(std::mem::take(&mut self.unsaved));
        }
    }

    fn finish(&mut self, now: Now) {
        let (mode, replaced) = (self.mode().clone(), self.slot.replaced.take());
        self.give_up(&mode, replaced);
        self.beaten = self.record(mode, self.slot.game.clone(), now.date);
        self.mark_dirty();
    }

    pub(super) fn give_up(&mut self, mode: &AnyMode, replaced: Option<Replaced>) {
        if let Some(Replaced { game, on }) = replaced.filter(|held| held.game.is_started()) {
            self.record(mode.clone(), game, on);
        }
    }

    pub(super) fn record(
        &mut self,
        mode: AnyMode,
        game: Game,
        ended: DateTime<FixedOffset>,
    ) -> Beaten {
        let mut result = GameResult { mode, ended, outcome: Outcome::of(&game), game };
        let mut past = PastGame::of(&result);
        if past.is_lap() {
            past.stamp = self.stamp(&past);
            result.game.stamp = past.stamp;
        }
        let beaten = self.summary.add(&past);
        self.unsaved.push(Change::Result(Box::new(result)));
        beaten
    }

    fn stamp(&mut self, past: &PastGame) -> Stamp {
        let opens_session = self.place.opens_session && past.mode == self.place.mode;
        if opens_session {
            self.move_to(Place { opens_session: false, ..self.place.clone() });
        }
        let form = self.summary.form(&past.mode);
        let usual = form.usual_after(past.time.as_millis() as u64).filter(|_| past.is_solved());
        Stamp {
            usual_ms: usual.filter(|&usual| form.best_usual.is_none_or(|best| usual < best)),
            opens_session,
        }
    }

    pub(super) fn move_to(&mut self, place: Place) {
        if self.place != place {
            self.place = place.clone();
            self.unsaved.push(Change::Place(place));
        }
    }

    /// Marks the current slot to be written by the next save.
    pub(super) fn mark_dirty(&mut self) {
        self.unsaved_slots.insert(self.address());
    }
}
