//! Pictures as plain pixels: decoding, painting, cropping, scaling and cutting. No Slint here.

mod area;
pub mod art;
pub mod chart;
mod colour;
pub mod cores;
mod crop;
pub mod cut;
pub mod decode;
pub mod encode;
mod framing;
pub mod layer;
pub mod scale;

pub use area::Area;
pub use crop::{Crop, Window};
pub use framing::{Framing, PictureId};
use image::RgbImage;

/// A picture that can be drawn at any size.
pub enum Picture {
    Art(art::Painter),
    Photo(RgbImage),
}

impl Picture {
    /// Plain grey, for a photo that has been deleted.
    pub fn blank() -> Self {
        Self::Photo(RgbImage::from_pixel(8, 8, image::Rgb([190; 3])))
    }

    /// Width over height.
    pub fn aspect(&self) -> f32 {
        match self {
            Self::Art(_) => 1.0,
            Self::Photo(photo) => photo.width() as f32 / photo.height() as f32,
        }
    }

    /// How many pixels a photo has. `None` for art, which can be painted at any size.
    pub fn pixels(&self) -> Option<u32> {
        match self {
            Self::Art(_) => None,
            Self::Photo(photo) => Some(photo.width() * photo.height()),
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
