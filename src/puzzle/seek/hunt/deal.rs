//! The start of a round: writing it down and reading it back.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::written::{Ask, read_prompts, read_scene, write_scene};
use super::{Hunt, Start};
use crate::puzzle::seek::level::Figures;
use crate::puzzle::seek::{LEVELS, SCREENS};

/// The cells along a side of a screen, with room for finer levels than there are.
const SIDES: RangeInclusive<u16> = 1..=32;
/// No figure is over an hour, which keeps scores and deadlines from overflowing.
const LONGEST_MS: u32 = 3_600_000;

/// A start position spelled out, since a seed would not survive a change of generator.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    level: u8,
    /// The columns and rows of one screen.
    screen: [u16; 2],
    /// Words such as `1f34e:21:-7`: a code point, a width and height, and an angle. Each thing
    /// starts at the first free cell, going down the columns from the left.
    things: String,
    prompts: Vec<Ask>,
    #[serde(flatten)]
    figures: Figures,
}

/// Why a [`Deal`] is no round.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DealError {
    #[error("there is no level {0}")]
    Level(u8),
    #[error("no screen has {0}x{1} cells")]
    Screen(u16, u16),
    #[error("the countdown is zero, or a time is over an hour")]
    Time,
    #[error("thing {0} is not an item, a footprint and an angle such as 1f34e:21:-7")]
    Thing(usize),
    #[error("the catalogue has no item {0:?}")]
    Item(String),
    #[error("thing {0} overlaps another or leaves its screen")]
    Misplaced(usize),
    #[error("the things leave part of the scene empty")]
    Gap,
    #[error("there are no prompts")]
    NoPrompts,
    #[error("prompt {0} asks for too few things, or for more than the scene holds")]
    Count(usize),
    #[error("prompt {0} shares an answer with an earlier one")]
    Shared(usize),
}

impl Hunt {
    /// The position that this round started from, whatever has been played since.
    pub fn written(&self) -> Deal {
        let Start { level, scene, prompts, figures } = &*self.start;
        Deal {
            level: *level,
            screen: [scene.columns() / SCREENS, scene.rows()],
            things: write_scene(scene),
            prompts: prompts.iter().map(Ask::of).collect(),
            figures: *figures,
        }
    }

    /// The inverse of [`Self::written`].
    pub fn read(deal: Deal) -> Result<Self, DealError> {
        let Deal { level, screen: [columns, rows], things, prompts, figures } = deal;
        if !LEVELS.contains(&level) {
            return Err(DealError::Level(level));
        }
        if !SIDES.contains(&columns) || !SIDES.contains(&rows) {
            return Err(DealError::Screen(columns, rows));
        }
        let Figures { time_ms, penalty_ms, reward_ms, combo_ms, .. } = figures;
        let times = [time_ms.unwrap_or(0), penalty_ms, reward_ms, combo_ms];
        if time_ms == Some(0) || times.iter().any(|&time| time > LONGEST_MS) {
            return Err(DealError::Time);
        }
        let scene = read_scene(columns, rows, &things)?;
        let prompts = read_prompts(&prompts, &scene)?;
        Ok(Self::new(Start { level, scene, prompts, figures }))
    }
}
