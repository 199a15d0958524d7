//! What records and unfinished games are filed under.

use serde::{Deserialize, Serialize};

use crate::puzzle::sliding::{Size, gentle};

/// Which of the app's games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameKind {
    Sliding,
}

impl GameKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Sliding => "sliding",
        }
    }
}

/// How the board came to be. Variants never share a record or an unfinished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Variant {
    /// A full shuffle.
    Classic,
    Medium,
    Easy,
    /// A full shuffle of a picture, with the gap in its corner.
    Picture,
    TimeLimit,
    MoveLimit,
    Daily,
    /// A puzzle of the exact campaign.
    Exact,
    /// A board that the player pasted or typed.
    Given,
}

impl Variant {
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Medium => "medium",
            Self::Easy => "easy",
            Self::Picture => "picture",
            Self::TimeLimit => "time_limit",
            Self::MoveLimit => "move_limit",
            Self::Daily => "daily",
            Self::Exact => "exact",
            Self::Given => "given",
        }
    }

    /// Chosen boards may be a few moves from the goal, so they set no best time or count.
    pub fn sets_records(self) -> bool {
        !matches!(self, Self::Exact | Self::Given)
    }

    /// Whether another board of this variant can be dealt at will.
    pub fn is_dealt(self) -> bool {
        self.sets_records() && self != Self::Daily
    }
}

/// A game, size and variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Key {
    pub game: GameKind,
    pub size: Size,
    pub variant: Variant,
}

impl Key {
    pub fn sliding(size: Size, variant: Variant) -> Self {
        Self { game: GameKind::Sliding, size, variant }
    }

    /// `variant` at `size` if such a board can be dealt with numbers, or else the classic game.
    pub fn dealt(size: Size, variant: Variant) -> Self {
        let possible = match variant {
            Variant::Easy | Variant::Medium => gentle::exists_for(size),
            _ => variant.is_dealt() && variant != Variant::Picture,
        };
        if possible { Self::sliding(size, variant) } else { Self::classic(size) }
    }

    pub fn classic(size: Size) -> Self {
        Self::sliding(size, Variant::Classic)
    }
}
