//! The session as one game sees it: its own modes, games, settings and progress, in its own types.

use std::borrow::Cow;
use std::marker::PhantomData;

use super::Session;
use crate::play::{Address, AnyMode, Own, Play, Puzzle, Slot};
use crate::progress::Record;
use crate::store::Change;

/// What the session holds of the puzzle `P`.
pub struct GameData<'a, P>(&'a Session, PhantomData<P>);

impl<'a, P: Puzzle> GameData<'a, P> {
    pub fn settings(&self) -> Cow<'a, P::Settings> {
        self.0.settings.games.of(P::KIND).get()
    }

    pub fn progress(&self) -> Cow<'a, P::Progress> {
        self.0.summary.progress::<P>()
    }

    pub fn record(&self, mode: P::Mode) -> Record {
        self.0.summary.record(&mode.into())
    }

    /// The current game and its mode, if it is this puzzle's.
    pub fn current(&self) -> Option<(P::Mode, Play<'a, P>)> {
        self.0.mode().get().zip(Play::recover(self.0.game()))
    }

    /// The games in which the player has moved.
    pub fn unfinished(&self) -> impl Iterator<Item = (P::Mode, Play<'a, P>)> + use<'a, P> {
        self.0.unfinished().filter_map(|(mode, slot)| mode.get().zip(Play::recover(&slot.game)))
    }

    /// Every slot at `mode` that has been read, each with the game to come back to.
    pub fn slots_at(&self, mode: P::Mode) -> Vec<(Address, &'a Slot, Play<'a, P>)> {
        let mode = AnyMode::from(mode);
        let here = self.0.slots().filter(|(address, _)| address.mode == mode);
        here.filter_map(|(at, slot)| Some((at, slot, Play::recover(slot.waiting())?))).collect()
    }

    /// The mode at which to continue this puzzle: the current game's, or else an unfinished game's.
    pub fn latest(&self) -> Option<P::Mode> {
        self.0.latest(P::KIND)?.get()
    }

    /// The mode at which the last run ended, if the launch had to deal a game at another mode instead.
    pub fn given_way(&self) -> Option<P::Mode> {
        self.0.given_way.as_ref()?.get()
    }
}

impl Session {
    pub fn of<P: Puzzle>(&self) -> GameData<'_, P> {
        GameData(self, PhantomData)
    }

    pub fn change_own_settings<P: Puzzle>(&mut self, settings: P::Settings) {
        self.settings.games.change(P::KIND, |own| *own = Own::new(settings));
        self.unsaved.push(Change::Settings(self.settings.clone()));
    }

    /// Changes the options of the current game, if it is this puzzle's.
    pub fn amend_own_options<P: Puzzle>(&mut self, change: impl FnOnce(&mut P::Options)) {
        if self.mode().kind() == P::KIND {
            self.amend(|options| options.own.update(change));
        }
    }

    /// Deals the untouched games again, at the modes that `chosen` accepts.
    pub fn deal_again<P: Puzzle>(&mut self, chosen: impl Fn(P::Mode) -> bool) {
        let here = self.address();
        for (address, slot) in self.inactive.slots.iter_mut().chain([(&here, &mut self.slot)]) {
            if address.mode.get().is_some_and(&chosen)
                && !slot.game.is_started()
                && !slot.game.practice
            {
                slot.game = address.mode.deal(&self.settings.games, None, &mut self.dice);
                self.unsaved_slots.insert(address.clone());
            }
        }
    }
}
