//! Taps, and what they do to the countdown, the score and the stars.

use std::sync::Arc;

use super::{Round, SLOTS, Search, TOP_COMBO};
use crate::seek::rules::moves::{Event, Move, Refusal};
use crate::seek::rules::prompt::Subject;
use crate::seek::rules::start::Start;

/// The points for a find, before the combo multiplies them.
const FIND_POINTS: u32 = 100;
/// The points for each whole second left at the end.
const SECOND_POINTS: u32 = 10;
/// The wrong taps that still leave the star for care.
const SLIPS: u32 = 2;
/// The star for speed goes to a win within this share of the starting time.
const BRISK_PERCENT: u64 = 60;
/// How many heaps of leaves lie aside at once. The wind puts back the one before those.
const BRUSHED: usize = 3;

impl Round {
    /// Makes a move when the game clock shows `at_ms`. A refused move changes nothing.
    pub fn play(&mut self, made: Move, at_ms: u64) -> Result<(), Refusal> {
        if self.is_solved() || self.deadline.is_some_and(|deadline| at_ms >= deadline) {
            return Err(Refusal::Over);
        }
        match (made, self.begun) {
            (Move::Begin, false) => self.begun = true,
            (Move::Begin, true) => return Err(Refusal::Begun),
            (_, false) => return Err(Refusal::NotBegun),
            (Move::Next(start), true) => self.go_on(start)?,
            _ if self.is_cleared() => return Err(Refusal::Over),
            (Move::Tap(thing), true) => self.last = Some(self.tap(thing, at_ms)?),
            (Move::Hint, true) => self.last = Some(self.hint()?),
            (Move::Peek(slot), true) => self.last = Some(self.peek(slot.into(), at_ms)?),
        }
        Ok(())
    }

    /// None until solved. Then one for the win, one for care and one for speed, which without a
    /// countdown goes to a round with no wrong tap or peek.
    pub fn stars(&self) -> u8 {
        let figures = self.start.figures;
        let careful = self.hints_left == figures.hints && self.wrong_taps <= SLIPS;
        let brisk = figures.time_ms.map_or(self.wrong_taps == 0 && !self.has_peeked, |time| {
            self.found_at <= u64::from(time) * BRISK_PERCENT / 100
        });
        if self.is_solved() { 1 + u8::from(careful) + u8::from(brisk) } else { 0 }
    }

    /// Whether `thing` is still in the scene and fits a prompt on show.
    pub fn is_sought(&self, thing: u16) -> bool {
        !self.is_found(thing) && self.wanted_by(thing).is_some()
    }

    /// The slot and index of the prompt on show that `thing` fits.
    pub fn wanted_by(&self, thing: u16) -> Option<(usize, usize)> {
        let mut shown = (0..SLOTS).filter_map(|slot| Some((slot, self.slots()[slot]?)));
        shown.find(|&(_, prompt)| self.prompts()[prompt].fits(self.item(thing)))
    }

    pub(super) fn sought(&self) -> impl Iterator<Item = u16> {
        (0..self.search.found.len() as u16).filter(|&thing| self.is_sought(thing))
    }

    /// A sought thing with the same picture.
    pub(super) fn twin_of(&self, thing: u16) -> Option<u16> {
        self.sought().find(|&other| self.are_twins(other, thing))
    }

    /// Brushes aside any leaves on `thing`.
    pub(super) fn uncover(&mut self, thing: u16) {
        let heap = self.heap_index(thing).filter(|_| self.is_covered(thing));
        let brushed = &mut self.search.brushed;
        brushed.extend(heap);
        brushed.drain(..brushed.len().saturating_sub(BRUSHED));
    }

    fn tap(&mut self, thing: u16, at_ms: u64) -> Result<Event, Refusal> {
        if *self.search.found.get(usize::from(thing)).ok_or(Refusal::Unknown)? {
            return Err(Refusal::Found);
        }
        if self.is_covered(thing) {
            self.uncover(thing);
            return Ok(Event::Brushed { thing });
        }
        let Some((slot, prompt)) = self.wanted_by(thing) else {
            return Ok(self.miss(thing, at_ms));
        };
        let is_pair = self.prompts()[prompt].subject == Subject::Pairs;
        let twin = self.held().filter(|&held| self.are_twins(held, thing));
        Ok(match twin {
            None if is_pair => self.hold(thing),
            _ => self.find(thing, twin, (slot, prompt), at_ms),
        })
    }

    fn are_twins(&self, one: u16, other: u16) -> bool {
        one != other && self.item(one) == self.item(other)
    }

    fn hold(&mut self, thing: u16) -> Event {
        self.search.held = Some(thing);
        // One hint is good for both halves of a pair.
        if self.hinted() == Some(thing) {
            self.search.hinted = self.twin_of(thing);
        }
        Event::Held { thing }
    }

    fn find(&mut self, thing: u16, twin: Option<u16>, by: (usize, usize), at_ms: u64) -> Event {
        let ((slot, prompt), count) = (by, self.prompts()[by.1].count);
        self.combo = (self.combo(at_ms) + 1).min(TOP_COMBO);
        self.found_at = at_ms;
        let Search { found, tallies, slots, held, .. } = &mut self.search;
        held.take_if(|_| twin.is_some());
        twin.into_iter().chain([thing]).for_each(|it| found[usize::from(it)] = true);
        tallies[prompt] += 1;
        let met = tallies[prompt] == count;
        if met {
            slots[slot] =
                (0..tallies.len()).find(|&next| tallies[next] == 0 && !slots.contains(&Some(next)));
        }
        self.drop_spent_help();

        let (points, bonus_ms) = (FIND_POINTS * self.combo, self.bonus_ms(met, at_ms));
        let spare_ms = self.countdown(at_ms).filter(|_| self.is_solved()).map_or(0, |it| it.0);
        self.score = self.score.saturating_add(points + SECOND_POINTS * (spare_ms / 1_000) as u32);
        self.deadline = self.deadline.map(|deadline| deadline + bonus_ms);
        Event::Found { thing, twin, slot, points, bonus_ms }
    }

    /// What a find, which may have `met` its prompt, puts on the countdown.
    fn bonus_ms(&self, met: bool, at_ms: u64) -> u64 {
        let figures = self.start.figures;
        match (self.countdown(at_ms), figures.refill_ms) {
            (Some((left, full)), Some(refill)) => {
                let interlude = self.interlude().map_or(0, |(_, ms)| ms);
                full.saturating_sub(left).min(refill.into()) + interlude
            }
            (Some(_), None) if met && !self.is_solved() => figures.reward_ms.into(),
            _ => 0,
        }
    }

    fn miss(&mut self, thing: u16, at_ms: u64) -> Event {
        let lost_ms = self.countdown(at_ms).map_or(0, |(left, _)| left.min(self.penalty_ms()));
        self.deadline = self.deadline.map(|deadline| deadline - lost_ms);
        self.wrong_taps = self.wrong_taps.saturating_add(1);
        self.combo = 0;
        Event::Wrong { thing, lost_ms }
    }

    fn go_on(&mut self, start: Arc<Start>) -> Result<(), Refusal> {
        if !self.is_cleared() || start.figures.refill_ms.is_none() {
            return Err(Refusal::NotCleared);
        }
        (self.search, self.start, self.last) = (Search::of(&start), start, None);
        self.cleared += 1;
        Ok(())
    }
}
