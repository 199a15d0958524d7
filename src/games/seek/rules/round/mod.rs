//! One round: a scene, its prompts, and how far the player has got.

mod help;
mod play;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use huarong_core::dice::Dice;
use serde::{Deserialize, Serialize};

use super::chapter::{Chapter, Twist};
use super::deal::deal;
use super::item::Item;
use super::moves::{Event, Move};
use super::plan::Plan;
use super::prompt::{self, Prompt};
use super::scene::Scene;
use super::start::Start;
use super::written::{Deal, DealError};

/// How many prompts are on show at once.
pub const SLOTS: usize = 3;
/// The most that a combo multiplies by.
const TOP_COMBO: u32 = 5;

/// A round of Seek. In Endless it goes through many scenes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    start: Arc<Start>,
    search: Search,
    /// How many scenes came before this one.
    cleared: u32,
    begun: bool,
    deadline: Option<u64>,
    last: Option<Event>,
    found_at: u64,
    hints_left: u8,
    wrong_taps: u32,
    has_peeked: bool,
    combo: u32,
    score: u32,
}

/// What begins afresh with each scene.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Search {
    /// By thing.
    found: Vec<bool>,
    /// By prompt.
    tallies: Vec<u8>,
    slots: [Option<usize>; SLOTS],
    /// The item that each slot's card has given away.
    peeks: [Option<Item>; SLOTS],
    hinted: Option<u16>,
    held: Option<u16>,
    /// The heaps of leaves that lie aside, the latest last.
    brushed: Vec<usize>,
}

impl Search {
    fn of(start: &Start) -> Self {
        Self {
            found: vec![false; start.scene.things().len()],
            tallies: vec![0; start.prompts.len()],
            slots: std::array::from_fn(|slot| (slot < start.prompts.len()).then_some(slot)),
            ..Self::default()
        }
    }
}

impl Round {
    /// A fresh round of the level nearest to `level`, with a countdown if `timed`.
    pub fn deal(level: u8, timed: bool, dice: &mut Dice) -> Self {
        Self::new(deal(Plan::level(level, timed), dice))
    }

    /// As [`Self::deal`], with no countdown and a picture on every card.
    pub fn in_pictures(level: u8, dice: &mut Dice) -> Self {
        Self::new(deal(Plan::in_pictures(level), dice))
    }

    pub fn endless(dice: &mut Dice) -> Self {
        Self::new(deal(Plan::endless(0), dice))
    }

    /// The inverse of [`Self::written`].
    pub fn read(deal: Deal) -> Result<Self, DealError> {
        deal.try_into().map(Self::new)
    }

    fn new(start: Start) -> Self {
        Self {
            search: Search::of(&start),
            cleared: 0,
            begun: false,
            deadline: start.figures.time_ms.map(u64::from),
            last: None,
            found_at: 0,
            hints_left: start.figures.hints,
            wrong_taps: 0,
            has_peeked: false,
            combo: 0,
            score: 0,
            start: Arc::new(start),
        }
    }

    /// The position that this scene started from, whatever has been played since.
    pub fn written(&self) -> Deal {
        Deal::from(&*self.start)
    }

    /// Once a scene of Endless is cleared: where the next one is, and the milliseconds that the
    /// countdown was given for the way there.
    pub fn interlude(&self) -> Option<(Chapter, u64)> {
        (self.is_endless() && self.is_cleared()).then(|| {
            (Plan::endless(self.cleared + 1).chapter(), self.start.figures.reward_ms.into())
        })
    }

    /// The move that ends an interlude.
    pub fn onward(&self, dice: &mut Dice) -> Option<Move> {
        self.interlude().map(|_| Move::Next(Arc::new(deal(Plan::endless(self.cleared + 1), dice))))
    }

    /// Its number in [`LEVELS`](super::LEVELS).
    pub fn level(&self) -> u8 {
        self.start.level
    }

    pub fn chapter(&self) -> Chapter {
        Chapter::of(self.level())
    }

    pub fn twist(&self) -> Option<Twist> {
        self.start.twist
    }

    pub fn is_belt(&self) -> bool {
        self.twist() == Some(Twist::Belt)
    }

    pub fn is_endless(&self) -> bool {
        self.start.figures.refill_ms.is_some()
    }

    /// How many scenes came before this one.
    pub fn scenes_cleared(&self) -> u32 {
        self.cleared
    }

    /// Whether there is a countdown.
    pub fn timed(&self) -> bool {
        self.deadline.is_some()
    }

    /// Everything that was dealt, found or not.
    pub fn scene(&self) -> &Scene {
        &self.start.scene
    }

    /// All the prompts, in the order that they come on show.
    pub fn prompts(&self) -> &[Prompt] {
        &self.start.prompts
    }

    /// The indices of the prompts on show. One that is met gives its slot to the next.
    pub fn slots(&self) -> [Option<usize>; SLOTS] {
        self.search.slots
    }

    /// How many finds the prompt with this index has had.
    pub fn found_for(&self, prompt: usize) -> u8 {
        self.search.tallies.get(prompt).copied().unwrap_or(0)
    }

    /// The time on the game clock at which the round is lost, after penalties and rewards.
    pub fn deadline(&self) -> Option<u64> {
        self.deadline
    }

    /// What the countdown shows at `at_ms`, and what it started from.
    pub fn countdown(&self, at_ms: u64) -> Option<(u64, u64)> {
        Some((self.deadline?.saturating_sub(at_ms), self.start.figures.time_ms?.into()))
    }

    /// What a wrong tap or a peek takes off the countdown.
    pub fn penalty_ms(&self) -> u64 {
        if self.timed() { self.start.figures.penalty_ms.into() } else { 0 }
    }

    /// What came of the latest move in this scene.
    pub fn last(&self) -> Option<Event> {
        self.last
    }

    /// Whether the thing with this index has left the scene.
    pub fn is_found(&self, thing: u16) -> bool {
        self.search.found.get(usize::from(thing)) == Some(&true)
    }

    /// The one of a pair that waits for the other.
    pub fn held(&self) -> Option<u16> {
        self.search.held
    }

    /// The things under the heap that lies on `thing`, or did until it was brushed aside.
    pub fn heap_at(&self, thing: u16) -> &[u16] {
        self.heap_index(thing).map_or(&[], |heap| &self.start.heaps[heap])
    }

    /// Whether leaves hide `thing` now.
    pub fn is_covered(&self, thing: u16) -> bool {
        !self.is_found(thing)
            && self.heap_index(thing).is_some_and(|heap| !self.search.brushed.contains(&heap))
    }

    /// When the latest thing was found.
    pub fn found_at(&self) -> u64 {
        self.found_at
    }

    /// What the latest find was multiplied by, or 0 if its run of quick finds is over at `at_ms`.
    pub fn combo(&self, at_ms: u64) -> u32 {
        let quick = at_ms.saturating_sub(self.found_at) <= self.start.figures.combo_ms.into();
        if quick { self.combo } else { 0 }
    }

    /// The points for the finds so far and, once solved, for the time left.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// How many finds the scene has had, and how many it needs in all.
    pub fn progress(&self) -> (u16, u16) {
        (self.search.tallies.iter().copied().map(u16::from).sum(), prompt::finds(self.prompts()))
    }

    /// Whether every prompt has been met. Endless never is.
    pub fn is_solved(&self) -> bool {
        self.is_cleared() && !self.is_endless()
    }

    fn is_cleared(&self) -> bool {
        self.search.slots == [None; SLOTS]
    }

    fn heap_index(&self, thing: u16) -> Option<usize> {
        self.start.heaps.iter().position(|heap| heap.contains(&thing))
    }

    fn item(&self, thing: u16) -> Item {
        self.scene().thing(thing).item
    }
}
