//! Taps and hints, and what they do to the countdown, the score and the stars.

use super::{Round, SLOTS};
use crate::games::seek::rules::moves::{Event, Move, Refusal};

/// The points for a find, before the combo multiplies them.
const FIND_POINTS: u32 = 100;
/// The most that a combo multiplies by.
const TOP_MULTIPLIER: u32 = 5;
/// The points for each whole second left at the end.
const SECOND_POINTS: u32 = 10;
/// The wrong taps that still leave the star for care.
const SLIPS: u32 = 2;
/// The star for speed goes to a win within this share of the starting time.
const BRISK_PERCENT: u64 = 60;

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
            (Move::Tap(thing), true) => self.last = Some(self.tap(thing, at_ms)?),
            (Move::Hint, true) => self.last = Some(self.hint()?),
        }
        Ok(())
    }

    /// None until solved. Then one for the win, one for care and one for speed, which without a
    /// countdown goes to a round with no wrong tap.
    pub fn stars(&self) -> u8 {
        let figures = self.start.figures;
        let careful = self.hints_left == figures.hints && self.wrong_taps <= SLIPS;
        let brisk = figures.time_ms.map_or(self.wrong_taps == 0, |time| {
            self.found_at <= u64::from(time) * BRISK_PERCENT / 100
        });
        if self.is_solved() { 1 + u8::from(careful) + u8::from(brisk) } else { 0 }
    }

    fn tap(&mut self, thing: u16, at_ms: u64) -> Result<Event, Refusal> {
        match self.found.get(usize::from(thing)) {
            None => Err(Refusal::Unknown),
            Some(true) => Err(Refusal::Found),
            Some(false) => Ok(match self.wanted_by(thing) {
                Some((slot, prompt)) => self.find(thing, slot, prompt, at_ms),
                None => self.miss(thing, at_ms),
            }),
        }
    }

    fn find(&mut self, thing: u16, slot: usize, prompt: usize, at_ms: u64) -> Event {
        let figures = self.start.figures;
        self.combo = self.combo(at_ms) + 1;
        self.found_at = at_ms;
        self.found[usize::from(thing)] = true;
        self.tallies[prompt] += 1;
        let met = self.tallies[prompt] == self.prompts()[prompt].count();
        if met {
            self.slots[slot] = (0..self.tallies.len())
                .find(|&next| self.tallies[next] == 0 && !self.slots.contains(&Some(next)));
        }
        self.hinted = self.hinted.filter(|&it| self.is_sought(it));

        let points = FIND_POINTS * self.combo.min(TOP_MULTIPLIER);
        let (solved, mut bonus_ms) = (self.is_solved(), 0);
        self.score += points;
        match &mut self.deadline {
            Some(deadline) if solved => {
                self.score += SECOND_POINTS * ((*deadline - at_ms) / 1_000) as u32;
            }
            Some(deadline) if met => {
                bonus_ms = figures.reward_ms.into();
                *deadline += bonus_ms;
            }
            _ => {}
        }
        Event::Found { thing, slot, points, bonus_ms }
    }

    fn miss(&mut self, thing: u16, at_ms: u64) -> Event {
        let penalty = u64::from(self.start.figures.penalty_ms);
        let lost_ms = self.deadline.map_or(0, |deadline| penalty.min(deadline - at_ms));
        self.deadline = self.deadline.map(|deadline| deadline - lost_ms);
        self.wrong_taps = self.wrong_taps.saturating_add(1);
        self.combo = 0;
        Event::Wrong { thing, lost_ms }
    }

    fn hint(&mut self) -> Result<Event, Refusal> {
        if let Some(thing) = self.hinted {
            return Ok(Event::Hinted { thing });
        }
        // The prompt longest on show is the likeliest to have the player stuck.
        let sought = (0..self.found.len() as u16).filter(|&thing| self.is_sought(thing));
        let oldest = sought.min_by_key(|&thing| self.wanted_by(thing).map(|it| it.1));
        let thing = oldest.ok_or(Refusal::Over)?;
        self.hints_left = self.hints_left.checked_sub(1).ok_or(Refusal::NoHints)?;
        self.hinted = Some(thing);
        Ok(Event::Hinted { thing })
    }

    /// Whether `thing` is still in the scene and fits a prompt on show.
    pub fn is_sought(&self, thing: u16) -> bool {
        !self.is_found(thing) && self.wanted_by(thing).is_some()
    }

    /// The slot and index of the prompt on show that `thing` fits.
    pub fn wanted_by(&self, thing: u16) -> Option<(usize, usize)> {
        let item = self.scene().things()[usize::from(thing)].item;
        let mut shown = (0..SLOTS).filter_map(|slot| Some((slot, self.slots[slot]?)));
        shown.find(|&(_, prompt)| self.prompts()[prompt].fits(item))
    }
}
