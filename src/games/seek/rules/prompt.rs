//! What the player is asked to find.

use serde::{Deserialize, Serialize};

use super::item::{Item, Items};
use super::riddle::Riddle;

/// How a prompt is put.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Subject {
    /// The kind of this item, with its picture.
    Picture(Item),
    /// The kind of this item, by name alone.
    Kind(Item),
    /// This item, by outline alone.
    Silhouette(Item),
    Riddle(Riddle),
    /// Two of one picture, which count as one find.
    Pairs,
}

/// A number of things to find. No thing fits two prompts of a round, so none can starve another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prompt {
    pub subject: Subject,
    /// How many finds meet it. The scene may hold more.
    pub count: u8,
    /// The scene's items that fit, settled at the deal in case the catalogue is later regrouped.
    pub(super) answers: Items,
}

impl Prompt {
    /// Whether `item`, from this prompt's scene, counts towards it.
    pub fn fits(&self, item: Item) -> bool {
        self.answers.contains(&item)
    }
}

/// How many finds meet all of `prompts`.
pub fn finds(prompts: &[Prompt]) -> u16 {
    prompts.iter().map(|prompt| u16::from(prompt.count)).sum()
}
