//! What a deal settles, and no move changes.

use serde::{Deserialize, Serialize};

use super::chapter::Twist;
use super::prompt::Prompt;
use super::scene::Scene;

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    /// In Endless, the level whose looks the scene has.
    pub level: u8,
    pub scene: Scene,
    /// In the order that they come on show.
    pub prompts: Vec<Prompt>,
    /// Not taken from the level, since a round that was dealt without one is played without one.
    pub twist: Option<Twist>,
    /// The things under each heap of leaves.
    pub heaps: Vec<Vec<u16>>,
    #[serde(with = "huarong_core::play::as_json")]
    pub figures: Figures,
}

/// The figures that a round is played by. They are saved with it, so that retuning the levels
/// leaves old games as they were.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figures {
    /// The countdown at the start. Absent if there is none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time_ms: Option<u32>,
    /// Taken off the countdown by a wrong tap or a peek.
    pub penalty_ms: u32,
    /// Added to the countdown by meeting a prompt, or in Endless for the pause between two scenes.
    pub reward_ms: u32,
    /// Only in Endless: added by every find, up to the countdown at the start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub refill_ms: Option<u32>,
    /// The longest gap between two finds of a combo.
    pub combo_ms: u32,
    /// How many hints there are.
    pub hints: u8,
}
