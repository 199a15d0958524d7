//! Layouts that are dealt at random, at five strengths.

use std::ops::RangeInclusive;

use huarong_core::dice::Dice;

use super::solver::Census;
use super::{Layout, Level};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    Easy,
    Medium,
    Hard,
    Expert,
    Master,
}

impl Strength {
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master];

    /// As saved files have it.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "master"][self as usize]
    }

    /// The fewest steps that its layouts take.
    pub fn steps(self) -> RangeInclusive<u32> {
        match self {
            Self::Easy => 8..=19,
            Self::Medium => 20..=39,
            Self::Hard => 40..=64,
            Self::Expert => 65..=99,
            Self::Master => 100..=138,
        }
    }

    /// A layout that is not one of the levels, and its fewest steps.
    pub fn deal(self, dice: &mut Dice) -> (Layout, u32) {
        loop {
            let steps = self.steps().start() + dice.below(self.steps().count()) as u32;
            let mut layouts = Census::shared().shuffled(steps, dice);
            if let Some(layout) = layouts.find(|layout| Level::starting_at(layout).is_none()) {
                return (layout, steps);
            }
        }
    }
}
