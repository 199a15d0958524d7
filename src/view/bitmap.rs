//! Pixels that, unlike an `Image`, can leave the thread that made them.

use image::RgbaImage;
use resvg::tiny_skia::Pixmap;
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

    pub fn into_image(self) -> Image {
        match self {
            Self::Opaque(buffer) => Image::from_rgb8(buffer),
            Self::Premultiplied(buffer) => Image::from_rgba8_premultiplied(buffer),
        }
    }
}
