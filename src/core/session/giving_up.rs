//! Giving games up, and taking them up again.

use super::{Now, Session};
use crate::play::{Address, AnyMode, Filing, Game, GameId, Replaced, Slot};
use crate::progress::{GameResult, Outcome, PastGame};
use crate::store::Place;

impl Session {
    /// Gives up the games at these addresses. If the current game is among them, another game becomes current.
    pub fn give_up_at(&mut self, addresses: &[Address], now: Now) {
        for address in addresses {
            if let Some(slot) = self.inactive.take(address) {
                self.end(address, slot, now);
            }
        }
        let here = self.address();
        if addresses.contains(&here) {
            self.hold_clock(now);
            let slot = self.settle_at(Place { name: None, ..self.place.clone() });
            self.end(&here, slot, now);
            self.mark_dirty();
        }
    }

    fn end(&mut self, address: &Address, Slot { mut game, replaced, .. }: Slot, now: Now) {
        self.give_up(&address.mode, replaced);
        // A board that the player made is recorded even without a move, but does not count as an attempt.
        game.practice |= !game.is_started();
        if !game.is_over() && (game.is_started() || address.mode.filing() == Filing::OwnBoards) {
            self.record(address.mode.clone(), game, now.date);
        }
        self.unsaved_slots.insert(address.clone());
    }

    /// The replaced games that can still be taken back, each as the result that it will otherwise become.
    pub fn replaced_games(&self) -> impl Iterator<Item = PastGame> {
        self.unfinished().filter_map(|(mode, slot)| {
            let Replaced { game, on } =
                slot.replaced.clone().filter(|held| held.game.is_started())?;
            Some(PastGame::of(&GameResult {
                mode: mode.clone(),
                ended: on,
                outcome: Outcome::GivenUp,
                game,
            }))
        })
    }

    /// Turns game `id` into a result, if it is one of the [replaced games](Self::replaced_games).
    pub fn let_go(&mut self, id: GameId, now: Now) {
        let here = self.address();
        let take = |(at, slot): (&Address, &mut Slot)| {
            Some((at.clone(), slot.replaced.take_if(|held| held.game.id == id)?))
        };
        let found = self.inactive.slots.iter_mut().chain([(&here, &mut self.slot)]).find_map(take);
        if let Some((address, mut held)) = found {
            held.game.stop_clock(now.steady);
            self.give_up(&address.mode, Some(held));
            self.unsaved_slots.insert(address);
        }
    }

    /// Plays on from where `result` was given up, as practice.
    pub fn take_up(&mut self, result: GameResult, now: Now) {
        let (mode, game) = (result.mode.clone(), result.taken_up(self.new_id()));
        self.play_on(mode, game, now);
    }

    /// Continues a practice `game`, or resumes it if it is there already. Returns whether this replaced another game.
    pub fn play_on(&mut self, mode: AnyMode, game: Game, now: Now) -> bool {
        let same = |there: &Game| there.practice && there.has_moves_of(&game);
        let replaced = self.open_unless(mode, game.clone(), same, now);
        self.slot.played = Some(now.date);
        replaced
    }
}
