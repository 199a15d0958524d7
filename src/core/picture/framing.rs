//! Which picture a game uses, and how.

use serde::{Deserialize, Serialize};

use super::Crop;

/// Names a built-in picture (`koi-pond`) or a photo in the library (its file name).
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PictureId(pub String);

/// How a game uses a picture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Framing {
    pub id: PictureId,
    pub crop: Crop,
    /// Whether tiles show their numbers, or `None` if the player has not chosen.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub numbers: Option<bool>,
}

impl Framing {
    pub fn centred(id: PictureId) -> Self {
        Self { id, crop: Crop::default(), numbers: None }
    }
}
