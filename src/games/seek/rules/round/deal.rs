//! The start of a round: writing it down and reading it back.

use std::ops::RangeInclusive;

use super::written::{Ask, Deal, DealError, read_prompts, read_scene, write_scene};
use super::{Round, Start};
use crate::games::seek::rules::level::Figures;
use crate::games::seek::rules::{LEVELS, SCREENS};

/// The cells along a side of a screen, with room for finer levels than there are.
const SIDES: RangeInclusive<u16> = 1..=32;
/// No figure is over an hour, which keeps scores and deadlines from overflowing.
const LONGEST_MS: u32 = 3_600_000;

impl Round {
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
