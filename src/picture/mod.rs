//! Pictures as plain pixels: decoding, painting, cropping, scaling and cutting. No Slint here.

pub mod art;
pub mod chart;
mod colour;
mod crop;
pub mod cut;
pub mod decode;
pub mod layer;
pub mod pieces;
mod scale;
pub mod scene;
pub mod sprite;

pub use crop::{Crop, Window};
use image::RgbImage;
use serde::{Deserialize, Serialize};

/// Names a built-in picture (`koi-pond`) or a photo in the library (its file name).
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PictureId(pub String);

/// How a game uses a picture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Framing {
    pub id: PictureId,
    pub crop: Crop,
    /// Whether tiles show their numbers, if the player has said.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub numbers: Option<bool>,
}

impl Framing {
    pub fn centred(id: PictureId) -> Self {
        Self { id, crop: Crop::default(), numbers: None }
    }
}

/// A picture that can be drawn at any size.
pub enum Picture {
    Art(art::Painter),
    Photo(RgbImage),
}

impl Picture {
    /// Width over height.
    pub fn aspect(&self) -> f32 {
        match self {
            Self::Art(_) => 1.0,
            Self::Photo(photo) => photo.width() as f32 / photo.height() as f32,
        }
    }

    /// What `crop` shows in a frame of exactly `width`×`height` pixels.
    pub fn draw(&self, crop: Crop, width: u32, height: u32) -> RgbImage {
        let (width, height) = (width.max(1), height.max(1));
        let window = crop.window(self.aspect(), width as f32 / height as f32);
        match self {
            Self::Art(painter) => art::paint(*painter, window, width, height),
            Self::Photo(photo) => scale::resize(photo, window, width, height),
        }
    }

    /// The whole picture, `side` pixels on its longer side.
    pub fn draw_whole(&self, side: u32) -> RgbImage {
        let (width, height) = scale::fit(self.aspect(), side);
        self.draw(Crop::default(), width, height)
    }
}
