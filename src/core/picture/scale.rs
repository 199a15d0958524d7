//! Resampling.

use fast_image_resize::images::{TypedImage, TypedImageRef};
use fast_image_resize::pixels::U8x3;
use fast_image_resize::{FilterType, ResizeAlg, ResizeOptions, Resizer};
use image::RgbImage;

use super::{Window, cores};

/// How many rows a core scales at a time. Scaling all rows at once would need a scratch copy as large as the photo.
const BAND: usize = 128;

/// The size of a picture of this `aspect` whose longer side is `side`.
pub fn fit(aspect: f32, side: u32) -> (u32, u32) {
    let pixels = |share: f32| ((side as f32 * share.min(1.0)).round() as u32).max(1);
    (pixels(aspect), pixels(1.0 / aspect))
}

/// `window` of `source`, at `width`×`height` pixels.
pub fn resize(source: &RgbImage, window: Window, width: u32, height: u32) -> RgbImage {
    let span = |start: f32, length: f32, pixels: u32| {
        let (start, pixels) = (f64::from(start) * f64::from(pixels), f64::from(pixels));
        // Rounding must not carry the far edge out of the picture.
        (start, (f64::from(length) * pixels).min(pixels - start))
    };
    let (left, across) = span(window.left, window.width, source.width());
    let (top, down) = span(window.top, window.height, source.height());
    let from = TypedImageRef::<U8x3>::from_buffer(source.width(), source.height(), source)
        .expect("an image's own buffer");
    let mut scaled = RgbImage::new(width, height);
    // When shrinking to less than half, Hamming is as sharp as Catmull–Rom for half the work.
    let filter =
        if across > 2.0 * f64::from(width) { FilterType::Hamming } else { FilterType::CatmullRom };
    let row_length = width as usize * 3;
    cores::share(scaled.chunks_mut(BAND * row_length).enumerate(), |(index, band)| {
        let (first, rows) = ((index * BAND) as u32, (band.len() / row_length) as u32);
        let edge = |row: u32| top + down * f64::from(row) / f64::from(height);
        let (upper, lower) = (edge(first), edge(first + rows).min(source.height().into()));
        let options = ResizeOptions::new().resize_alg(ResizeAlg::Convolution(filter)).crop(
            left,
            upper,
            across,
            lower - upper,
        );
        let mut to = TypedImage::<U8x3>::from_buffer(width, rows, band).expect("whole rows");
        Resizer::new().resize_typed(&from, &mut to, &options).expect("a window inside the picture");
    });
    scaled
}

#[cfg(test)]
mod tests {
    use image::Rgb;
    use proptest::prelude::*;

    use crate::picture::{Crop, Picture};
    use crate::testing::seeded;

    #[test]
    fn bands_leave_no_seam() {
        let stripes = image::RgbImage::from_fn(4, 2000, |_, y| Rgb([(y % 4 * 80) as u8; 3]));
        let halved = super::resize(&stripes, crate::picture::Window::WHOLE, 2, 1000);
        assert!((4..994).all(|y| halved[(0, y)] == halved[(0, y + 2)]));
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn any_crop_of_any_photo_fills_its_frame(
            source in (1..40_u32, 1..40_u32), frame in (1..40_u32, 1..40_u32),
            (x, y, zoom) in (-0.5..1.5_f32, -0.5..1.5_f32, 0.5..5_f32),
        ) {
            let photo = Picture::Photo(image::RgbImage::from_pixel(source.0, source.1, Rgb([9, 99, 199])));
            let drawn = photo.draw(Crop { x, y, zoom }, frame.0, frame.1);
            prop_assert_eq!(drawn, image::RgbImage::from_pixel(frame.0, frame.1, Rgb([9, 99, 199])));
        }
    }
}
