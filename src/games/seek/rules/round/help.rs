//! Hints, which point at a thing, and peeks, which have a card give more away.

use super::Round;
use crate::seek::rules::item::Item;
use crate::seek::rules::moves::{Event, Refusal};
use crate::seek::rules::prompt::Subject;

impl Round {
    /// The thing last pointed out, until it is found or its prompt is met without it.
    pub fn hinted(&self) -> Option<u16> {
        self.search.hinted
    }

    /// How many more things can be pointed out.
    pub fn hints_left(&self) -> u8 {
        self.hints_left
    }

    /// The item that the card in `slot` has given away, while one of it is still sought.
    pub fn peeked(&self, slot: usize) -> Option<Item> {
        *self.search.peeks.get(slot)?
    }

    /// One item that the card in `slot` still asks for.
    pub fn answer(&self, slot: usize) -> Option<Item> {
        let is_asked = |&thing: &u16| self.wanted_by(thing).is_some_and(|(by, _)| by == slot);
        self.sought().find(is_asked).map(|thing| self.item(thing))
    }

    /// Whether the card in `slot` has more to give away, and the time at `at_ms` would pay for it.
    pub fn can_peek(&self, slot: usize, at_ms: u64) -> bool {
        let prompt = self.slots().get(slot).copied().flatten().map(|it| &self.prompts()[it]);
        prompt.is_some_and(|it| !matches!(it.subject, Subject::Picture(_)))
            && self.peeked(slot).is_none()
            && self.countdown(at_ms).is_none_or(|(left, _)| left > self.penalty_ms())
    }

    pub(super) fn peek(&mut self, slot: usize, at_ms: u64) -> Result<Event, Refusal> {
        let answer =
            self.answer(slot).filter(|_| self.can_peek(slot, at_ms)).ok_or(Refusal::NoPeek)?;
        let lost_ms = self.penalty_ms();
        self.search.peeks[slot] = Some(answer);
        self.deadline = self.deadline.map(|deadline| deadline - lost_ms);
        self.has_peeked = true;
        Ok(Event::Peeked { slot, lost_ms })
    }

    pub(super) fn hint(&mut self) -> Result<Event, Refusal> {
        let thing = match self.hinted() {
            Some(thing) => thing,
            None => {
                // The prompt longest on show is the likeliest to have the player stuck.
                let oldest = self.sought().min_by_key(|&it| self.wanted_by(it).map(|by| by.1));
                let twin = self.held().and_then(|held| self.twin_of(held));
                let thing = twin.or(oldest).ok_or(Refusal::Over)?;
                self.hints_left = self.hints_left.checked_sub(1).ok_or(Refusal::NoHints)?;
                thing
            }
        };
        self.search.hinted = Some(thing);
        self.uncover(thing);
        Ok(Event::Hinted { thing })
    }

    /// Forgets the hint and the peeks whose things are no longer sought.
    pub(super) fn drop_spent_help(&mut self) {
        let is_sought = |item: &Item| self.sought().any(|thing| self.item(thing) == *item);
        let peeks = self.search.peeks.map(|peek| peek.filter(is_sought));
        self.search.peeks = peeks;
        self.search.hinted = self.hinted().filter(|&it| self.is_sought(it));
    }
}
