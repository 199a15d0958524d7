//! Pixels that, unlike an `Image`, can leave the thread that made them.

use image::{RgbImage, RgbaImage};
use resvg::tiny_skia::Pixmap;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_bytes::Bytes;
use slint::{Image, Rgb8Pixel, Rgba8Pixel, SharedPixelBuffer};

pub enum Bitmap {
    /// The software renderer draws these without blending.
    Opaque(SharedPixelBuffer<Rgb8Pixel>),
    Premultiplied(SharedPixelBuffer<Rgba8Pixel>),
}

impl Bitmap {
    pub fn new(pixels: RgbaImage) -> Self {
        let (width, height) = pixels.dimensions();
        Self::Premultiplied(SharedPixelBuffer::clone_from_slice(pixels.as_raw(), width, height))
    }

    pub fn clear(pixels: &Pixmap) -> Self {
        let (width, height) = (pixels.width(), pixels.height());
        Self::Premultiplied(SharedPixelBuffer::clone_from_slice(pixels.data(), width, height))
    }

    pub fn opaque(pixels: &Pixmap) -> Self {
        let mut buffer = SharedPixelBuffer::new(pixels.width(), pixels.height());
        for (to, from) in buffer.make_mut_slice().iter_mut().zip(pixels.pixels()) {
            *to = Rgb8Pixel::new(from.red(), from.green(), from.blue());
        }
        Self::Opaque(buffer)
    }

    pub fn of_rgb(pixels: &RgbImage) -> Self {
        let (width, height) = pixels.dimensions();
        Self::Opaque(SharedPixelBuffer::clone_from_slice(pixels.as_raw(), width, height))
    }

    pub fn into_image(self) -> Image {
        match self {
            Self::Opaque(buffer) => Image::from_rgb8(buffer),
            Self::Premultiplied(buffer) => Image::from_rgba8_premultiplied(buffer),
        }
    }
}

/// Whether a bitmap is opaque, its width and height, and its bytes.
type Packed<'a> = (bool, u32, u32, &'a Bytes);

impl Serialize for Bitmap {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let packed: Packed = match self {
            Self::Opaque(rgb) => (true, rgb.width(), rgb.height(), Bytes::new(rgb.as_bytes())),
            Self::Premultiplied(rgba) => {
                (false, rgba.width(), rgba.height(), Bytes::new(rgba.as_bytes()))
            }
        };
        packed.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Bitmap {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (is_opaque, width, height, bytes) = Packed::deserialize(deserializer)?;
        Ok(match is_opaque {
            true => Self::Opaque(SharedPixelBuffer::clone_from_slice(&bytes[..], width, height)),
            false => {
                Self::Premultiplied(SharedPixelBuffer::clone_from_slice(&bytes[..], width, height))
            }
        })
    }
}

/// A job's picture that is to be kept on the disk as well as shown.
pub struct Pixels(pub RgbaImage);

impl Serialize for Pixels {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.0.dimensions(), Bytes::new(self.0.as_raw())).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Pixels {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let ((width, height), bytes): (_, &Bytes) = Deserialize::deserialize(deserializer)?;
        let pixels = RgbaImage::from_raw(width, height, bytes.to_vec());
        pixels.map(Self).ok_or_else(|| D::Error::custom("too few pixels"))
    }
}
