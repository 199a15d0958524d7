//! One round: a scene, its prompts, and how far the player has got.

mod deal;
mod play;
#[cfg(test)]
mod tests;
mod written;

use std::sync::Arc;

pub use written::Deal;

use super::level::{Figures, Level};
use super::{Event, Prompt, Scene, prompt};
use crate::dice::Dice;

/// How many prompts are on show at once.
const SLOTS: usize = 3;

/// A round of Seek.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    start: Arc<Start>,
    begun: bool,
    /// By thing.
    found: Vec<bool>,
    /// By prompt.
    tallies: Vec<u8>,
    slots: [Option<usize>; SLOTS],
    deadline: Option<u64>,
    last: Option<Event>,
    /// When the latest thing was found.
    found_at: u64,
    hinted: Option<u16>,
    hints_left: u8,
    wrong_taps: u32,
    combo: u32,
    score: u32,
}

/// What no move changes.
#[derive(Debug, PartialEq, Eq)]
struct Start {
    level: u8,
    scene: Scene,
    prompts: Vec<Prompt>,
    figures: Figures,
}

impl Round {
    /// A fresh round of the level nearest to `level`, with a countdown if `timed`.
    pub fn deal(level: u8, timed: bool, dice: &mut Dice) -> Self {
        let level = Level::new(level);
        let (columns, rows) = level.grid();
        let scene = Scene::deal(columns, rows, dice);
        let prompts = prompt::choose(&scene, level, dice);
        let figures = level.figures(timed, wanted(&prompts));
        Self::new(Start { level: level.number, scene, prompts, figures })
    }

    fn new(start: Start) -> Self {
        Self {
            begun: false,
            found: vec![false; start.scene.things().len()],
            tallies: vec![0; start.prompts.len()],
            slots: std::array::from_fn(|slot| (slot < start.prompts.len()).then_some(slot)),
            deadline: start.figures.time_ms.map(u64::from),
            last: None,
            found_at: 0,
            hinted: None,
            hints_left: start.figures.hints,
            wrong_taps: 0,
            combo: 0,
            score: 0,
            start: Arc::new(start),
        }
    }

    /// Its number in [`LEVELS`](super::LEVELS).
    pub fn level(&self) -> u8 {
        self.start.level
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
        self.slots
    }

    /// How many things have been found for the prompt with this index.
    pub fn found_for(&self, prompt: usize) -> u8 {
        self.tallies.get(prompt).copied().unwrap_or(0)
    }

    /// The time on the game clock at which the round is lost, after penalties and rewards.
    pub fn deadline(&self) -> Option<u64> {
        self.deadline
    }

    /// What came of the latest tap or hint.
    pub fn last(&self) -> Option<Event> {
        self.last
    }

    /// Whether the thing with this index has left the scene.
    pub fn is_found(&self, thing: u16) -> bool {
        self.found.get(usize::from(thing)) == Some(&true)
    }

    /// The thing last pointed out, until it is found or its prompt is met without it.
    pub fn hinted(&self) -> Option<u16> {
        self.hinted
    }

    /// How many more things can be pointed out.
    pub fn hints_left(&self) -> u8 {
        self.hints_left
    }

    /// The run of quick finds that a find at `at_ms` would add to.
    pub fn combo(&self, at_ms: u64) -> u32 {
        let quick = at_ms.saturating_sub(self.found_at) <= self.start.figures.combo_ms.into();
        if quick { self.combo } else { 0 }
    }

    /// The points for the finds so far and, once solved, for the time left.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// How many things have been found, and how many are wanted in all.
    pub fn progress(&self) -> (u16, u16) {
        (self.tallies.iter().copied().map(u16::from).sum(), wanted(self.prompts()))
    }

    /// Whether every prompt has been met.
    pub fn is_solved(&self) -> bool {
        self.slots == [None; SLOTS]
    }
}

fn wanted(prompts: &[Prompt]) -> u16 {
    prompts.iter().map(|prompt| u16::from(prompt.count())).sum()
}
