//! The ways of playing.

use serde::{Deserialize, Serialize};

use super::{Exercise, Goal, Size, SlidingMode, gentle};

/// How the board came to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Variant {
    /// A full shuffle.
    #[default]
    Classic,
    Medium,
    Easy,
    /// A full shuffle of a picture, with the gap in its corner.
    Picture,
    PictureMedium,
    PictureEasy,
    TimeLimit,
    MoveLimit,
    /// The daily puzzle: a full shuffle on 4×4, and a gentle one on 3×3.
    Daily,
    /// The daily puzzle of an earlier day, which leaves today's game where it is.
    PastDaily,
    /// A puzzle of the exact campaign.
    Exact,
    /// A board that the player pasted or typed.
    Given,
    /// Every square from this size down to 2×2, on one clock.
    Relay,
    /// Five, ten or 42 boards on one clock.
    Marathon,
    #[serde(rename = "marathon_10")]
    Marathon10,
    #[serde(rename = "marathon_42")]
    Marathon42,
    /// The clock starts when the board is shown, and the numbers hide at the first move.
    Blind,
    /// A full shuffle with another [`Goal`].
    Snake,
    Spiral,
    /// One stage of an earlier solve, played again.
    Stage,
    #[serde(untagged)]
    Drill(Exercise),
}

impl Variant {
    pub fn at(self, size: Size) -> SlidingMode {
        SlidingMode { size, variant: self }
    }

    /// This variant at `size` if such a board can be dealt with numbers, or else the classic game.
    pub fn dealt_at(self, size: Size) -> SlidingMode {
        let possible = match self {
            Self::Easy | Self::Medium => gentle::exists_for(size),
            Self::Relay => size.width() == size.height() && size.width() > 2,
            Self::Picture | Self::PictureMedium | Self::PictureEasy => false,
            Self::Drill(exercise) => exercise.drill.size() == size,
            _ => self.is_dealt(),
        };
        if possible { self.at(size) } else { Self::Classic.at(size) }
    }

    pub fn is_picture(self) -> bool {
        matches!(self, Self::Picture | Self::PictureMedium | Self::PictureEasy)
    }

    pub fn has_size_ladder(self) -> bool {
        self.is_race()
            || matches!(
                self,
                Self::Classic | Self::Medium | Self::Easy | Self::Snake | Self::Spiral
            )
    }

    /// Whether it is one of the speed modes.
    pub fn is_race(self) -> bool {
        matches!(
            self,
            Self::Relay | Self::Marathon | Self::Marathon10 | Self::Marathon42 | Self::Blind
        )
    }

    pub fn is_daily(self) -> bool {
        matches!(self, Self::Daily | Self::PastDaily)
    }

    /// What its deals are to reach. A pasted board or a stage brings its own goal.
    pub fn goal(self) -> Goal {
        match self {
            Self::Snake => Goal::Snake,
            Self::Spiral => Goal::Spiral,
            _ => Goal::Classic,
        }
    }

    /// Whether another board of this variant can be dealt at will.
    pub(super) fn is_dealt(self) -> bool {
        !matches!(self, Self::Daily | Self::PastDaily | Self::Exact | Self::Given | Self::Stage)
    }
}
