//! How the levels grow harder.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// The numbers of the levels.
pub const LEVELS: RangeInclusive<u8> = 1..=36;

/// The last level whose prompts show a picture.
const LAST_PICTURED: u8 = 8;
/// The last level with no categories.
const LAST_PLAIN: u8 = 16;

/// What a level asks for.
#[derive(Clone, Copy, Debug)]
pub struct Level {
    /// From [`LEVELS`].
    pub number: u8,
}

/// The figures that a round is played by. They are saved with it, so that retuning the levels
/// leaves old games as they were.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figures {
    /// The countdown at the start. Absent if there is none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time_ms: Option<u32>,
    /// Taken off the countdown by a wrong tap.
    pub penalty_ms: u32,
    /// Added to the countdown by meeting a prompt.
    pub reward_ms: u32,
    /// The longest gap between two finds of a combo.
    pub combo_ms: u32,
    /// How many hints there are.
    pub hints: u8,
}

impl Level {
    /// The level nearest to `number`.
    pub fn new(number: u8) -> Self {
        Self { number: number.clamp(*LEVELS.start(), *LEVELS.end()) }
    }

    /// The columns and rows of one screen, which keep near the shape of a phone.
    pub fn grid(self) -> (u16, u16) {
        let rows = self.ramp(8, 16) as u16;
        ((rows * 5 + 4) / 8, rows)
    }

    /// How many prompts there are.
    pub fn prompts(self) -> usize {
        self.ramp(5, 10) as usize
    }

    /// How many of the prompts are categories.
    pub fn categories(self) -> usize {
        usize::from(self.number.saturating_sub(LAST_PLAIN).div_ceil(5))
    }

    /// Whether prompts show a picture beside the name.
    pub fn is_pictured(self) -> bool {
        self.number <= LAST_PICTURED
    }

    /// The figures for a round in which `wanted` things are to be found.
    pub fn figures(self, timed: bool, wanted: u16) -> Figures {
        let seconds = (self.ramp(24_000, 9_000) * u32::from(wanted)).div_ceil(5_000) * 5;
        Figures {
            time_ms: timed.then_some(seconds * 1_000),
            penalty_ms: self.ramp(3, 5) * 1_000,
            reward_ms: 3_000,
            combo_ms: 5_000,
            hints: 3,
        }
    }

    /// Goes from `first` to `last` over the levels, giving each value an equal run.
    fn ramp(self, first: u32, last: u32) -> u32 {
        let (done, levels) = (u32::from(self.number - 1), u32::from(*LEVELS.end()));
        let change = (first.abs_diff(last) + 1) * done / levels;
        if first < last { first + change } else { first - change }
    }
}
