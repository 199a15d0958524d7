//! How the levels, and the scenes of Endless, grow harder.

use super::chapter::{Chapter, LEVELS};
use super::start::Figures;

/// A larger scene would need more kinds of thing than suit a chapter.
const MOST_ROWS: u32 = 13;
/// The first level with a riddle.
const FIRST_RIDDLE: u8 = 3;
/// The seconds for each find at a chapter's first level and at its last.
const PACES: [(u32, u32); 6] = [(24, 18), (20, 16), (20, 17), (21, 19), (17, 16), (16, 15)];
/// Endless's clock when it is full.
const FULL_MS: u32 = 60_000;
/// What a find puts back on it in the first scene. Each scene gives a tenth less than the last.
const FIRST_REFILL_MS: u32 = 12_000;

/// Long enough to read the next scene's twist.
const INTERLUDE_MS: u32 = 2_500;

const FIGURES: Figures = Figures {
    time_ms: None,
    penalty_ms: 3_000,
    reward_ms: 3_000,
    refill_ms: None,
    combo_ms: 5_000,
    hints: 3,
};

/// What to deal.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub level: u8,
    /// The rows of the scene.
    rows: u16,
    /// How many prompts there are, and how many of them are riddles.
    pub prompts: usize,
    pub riddles: usize,
    /// How many finds a riddle asks for, and how many more answers it has.
    pub riddle_finds: usize,
    pub spares: usize,
    /// Each prompt shows its thing's picture.
    pub pictures: bool,
    /// How many pairs are asked for, if that is the twist.
    pub pairs: u8,
    /// How many heaps of leaves a screen has, if that is.
    pub heaps: usize,
    /// The countdown for each find, if it depends on them.
    pace_ms: Option<u32>,
    figures: Figures,
}

impl Plan {
    /// The level nearest to `number`.
    pub fn level(number: u8, timed: bool) -> Self {
        let level = number.clamp(*LEVELS.start(), *LEVELS.end());
        let chapter = Chapter::of(level);
        let overall = |first, last| ramp(first, last, level - 1, *LEVELS.end());
        let (done, steps) = (level - chapter.levels().start(), chapter.levels().len() as u8);
        let within = |first, last| ramp(first, last, done, steps);
        let (slowest, fastest) = PACES[chapter as usize];
        Self {
            level,
            rows: overall(8, 16).min(MOST_ROWS) as u16,
            prompts: overall(5, 10) as usize,
            riddles: if level < FIRST_RIDDLE { 0 } else { overall(1, 3) as usize },
            spares: overall(2, 0) as usize,
            riddle_finds: overall(2, 3) as usize,
            pictures: chapter == Chapter::Kitchen,
            pairs: within(2, 4) as u8,
            heaps: within(2, 3) as usize,
            pace_ms: timed.then(|| within(slowest * 1_000, fastest * 1_000)),
            figures: Figures { penalty_ms: overall(3, 5) * 1_000, ..FIGURES },
        }
    }

    /// The same level with no countdown and nothing to read.
    pub fn in_pictures(number: u8) -> Self {
        Self { riddles: 0, pictures: true, ..Self::level(number, false) }
    }

    /// The scene of Endless that comes after `cleared` others. They go round the chapters.
    pub fn endless(cleared: u32) -> Self {
        let chapters = Chapter::ALL.len() as u32;
        let (lap, chapter) = (cleared / chapters, Chapter::ALL[(cleared % chapters) as usize]);
        let level = chapter.levels().take(1 + 2 * lap as usize).next_back().unwrap_or(1);
        let refill_ms = (0..cleared).fold(FIRST_REFILL_MS, |ms, _| ms - ms / 10) / 100 * 100;
        Self {
            level,
            rows: if lap == 0 { 9 } else { 10 },
            prompts: 3,
            riddles: (cleared > 0).into(),
            spares: (lap == 0).into(),
            riddle_finds: 2,
            pictures: chapter == Chapter::Kitchen,
            pairs: 1,
            heaps: 2,
            pace_ms: None,
            figures: Figures {
                time_ms: Some(FULL_MS),
                reward_ms: INTERLUDE_MS,
                refill_ms: Some(refill_ms),
                ..FIGURES
            },
        }
    }

    pub fn chapter(self) -> Chapter {
        Chapter::of(self.level)
    }

    /// The columns and rows of one screen, which keep near the shape of a phone.
    pub fn grid(self) -> (u16, u16) {
        ((self.rows * 5 + 4) / 8, self.rows)
    }

    /// The figures for a round of this many `finds`.
    pub fn figures(self, finds: u16) -> Figures {
        let paced = self.pace_ms.map(|pace| (pace * u32::from(finds)).next_multiple_of(5_000));
        Figures { time_ms: paced.or(self.figures.time_ms), ..self.figures }
    }
}

/// Goes from `first` to `last` in `steps`, of which some are `done`, giving each value an equal run.
fn ramp(first: u32, last: u32, done: u8, steps: u8) -> u32 {
    let change = (first.abs_diff(last) + 1) * u32::from(done) / u32::from(steps);
    if first < last { first + change } else { first - change }
}
