//! The game being played at one address, and the game that it replaced.
//!
//! Nothing here discards a started game. A game that leaves a slot is returned to the caller to become a result, from
//! which it can be taken up again.

use std::time::Duration;

use chrono::{DateTime, FixedOffset};

use super::{Address, AnyMode, Filing, Game};

/// An unfinished game that "new" or "restart" put aside.
#[derive(Clone, Debug, PartialEq)]
pub struct Replaced {
    pub game: Game,
    pub on: DateTime<FixedOffset>,
}

/// A game, and the game before it for as long as the player can still take that back.
#[derive(Clone, Debug, PartialEq)]
pub struct Slot {
    pub game: Game,
    pub replaced: Option<Replaced>,
    /// When the last move was made. Before format 3, only games on the shelf kept this date.
    pub played: Option<DateTime<FixedOffset>>,
}

impl Slot {
    pub fn new(game: Game) -> Self {
        Self { game, replaced: None, played: None }
    }

    /// Splits an older save's slot, whose replaced game may belong at another address. The current game's
    /// slot comes first.
    pub fn split_v1_slot(mut self, mode: &AnyMode) -> Vec<(Address, Self)> {
        let here = Address::of(mode, &self.game);
        let other = self.replaced.take_if(|held| Address::of(mode, &held.game) != here);
        self.played = self.played.or(other.as_ref().map(|held| held.on));
        let other = other.map(|held| (Address::of(mode, &held.game), Self::new(held.game)));
        [(here, self)].into_iter().chain(other).collect()
    }

    /// Puts `next` in play. Returns the previously replaced game, if that can now no longer be taken back.
    ///
    /// An untouched deal never displaces a started game, so pressing "new" twice loses nothing.
    pub fn replace(
        &mut self,
        next: Game,
        now: Duration,
        on: DateTime<FixedOffset>,
    ) -> Option<Replaced> {
        let mut game = std::mem::replace(&mut self.game, next);
        if game.is_over() || (self.holds_replaced_progress() && !game.is_started()) {
            return None;
        }
        game.stop_clock(now);
        self.replaced.replace(Replaced { game, on })
    }

    /// Goes back to the replaced game, if there is one. The game that is left becomes the replaced game, if it was
    /// played on a different board. If it was a second try at the same board, it is returned instead.
    pub fn take_back(&mut self, now: Duration, on: DateTime<FixedOffset>) -> Option<Replaced> {
        let mut left = std::mem::replace(&mut self.game, self.replaced.take()?.game);
        left.stop_clock(now);
        if left.has_start_of(&self.game) {
            // The second try's time is charged. Otherwise a player could restart, rehearse and take
            // back to study for free.
            self.game.charge(left.time().saturating_sub(left.inherited), now);
            self.game.assisted |= left.assisted;
            return left.has_steps().then_some(Replaced { game: left, on });
        }
        if left.is_started() || left.assisted {
            self.replaced = Some(Replaced { game: left, on });
        }
        None
    }

    /// The current game, and then the replaced game.
    pub fn games(&self) -> impl Iterator<Item = &Game> {
        [&self.game].into_iter().chain(self.replaced.as_ref().map(|held| &held.game))
    }

    /// This slot with only the games that `kept` accepts, or `None` if it accepts neither.
    pub fn sifted(self, kept: impl Fn(&Game) -> bool) -> Option<Self> {
        let replaced = self.replaced.filter(|held| kept(&held.game));
        match kept(&self.game) {
            true => Some(Self { replaced, ..self }),
            false => replaced.map(|held| Self { game: held.game, replaced: None, ..self }),
        }
    }

    /// Resumes the game's clock. After a restart with no move yet, the replaced game's clock runs instead, so that
    /// looking at the board always costs time.
    pub fn resume(&mut self, now: Duration) {
        self.game.resume_clock(now);
        match (self.shows_replaced(), &mut self.replaced) {
            (true, Some(held)) => held.game.resume_clock(now),
            (false, Some(held)) => held.game.stop_clock(now),
            (_, None) => {}
        }
    }

    pub fn stop(&mut self, now: Duration) {
        self.game.stop_clock(now);
        self.replaced.iter_mut().for_each(|held| held.game.stop_clock(now));
    }

    pub fn is_running(&self) -> bool {
        self.game.clock().is_running()
            || self.replaced.as_ref().is_some_and(|held| held.game.clock().is_running())
    }

    /// Whether looking at the board must cost time.
    pub fn is_timed(&self) -> bool {
        self.game.is_under_way() || self.shows_replaced()
    }

    /// Whether the board in view is the replaced game's start. A restarted game has no clock before its first move, yet
    /// the player can still take the replaced game back.
    fn shows_replaced(&self) -> bool {
        let same = |held: &Replaced| held.game.is_started() && held.game.has_start_of(&self.game);
        self.game.practice && !self.game.is_started() && self.replaced.as_ref().is_some_and(same)
    }

    /// The game that the player will want to come back to. That is the replaced game, if only that
    /// game has been started.
    pub fn waiting(&self) -> &Game {
        match &self.replaced {
            Some(held) if held.game.is_started() && !self.game.is_started() => &held.game,
            _ => &self.game,
        }
    }

    /// Whether the player has made a move in either game and has not finished.
    pub fn holds_progress(&self) -> bool {
        self.game.is_under_way() || self.holds_replaced_progress()
    }

    /// Whether the player would miss this slot, which is filed under `mode`.
    pub fn is_players_work(&self, mode: &AnyMode) -> bool {
        self.holds_progress() || mode.filing() == Filing::OwnBoards
    }

    /// Whether this slot needs a file of its own.
    pub fn is_worth_a_place(&self, mode: &AnyMode) -> bool {
        self.is_players_work(mode) || (mode.filing() == Filing::SetBoards && self.game.assisted)
    }

    /// Whether taking back would return to a game in which the player has made a move.
    pub fn holds_replaced_progress(&self) -> bool {
        self.replaced.as_ref().is_some_and(|held| held.game.is_started())
    }
}
