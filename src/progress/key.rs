//! What records and unfinished games are filed under.

use serde::{Deserialize, Serialize};

use crate::puzzle::sliding::Size;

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
    /// A full shuffle of a picture, with the gap in its corner.
    Picture,
    /// A board that the player pasted or typed.
    Given,
}

impl Variant {
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Picture => "picture",
            Self::Given => "given",
        }
    }

    /// A given board could be one move from the goal, so it sets no record.
    pub fn sets_records(self) -> bool {
        self != Self::Given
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

    pub fn classic(size: Size) -> Self {
        Self::sliding(size, Variant::Classic)
    }
}
