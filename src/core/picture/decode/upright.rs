//! Turning a photo the way its camera was held.

use image::RgbImage;
use image::metadata::Orientation;

use crate::picture::cores;

/// How many rows are made at a time. In a turned photo their pixels lie side by side, so the memory
/// is fetched only once.
const BAND: usize = 32;

/// Turns `photo` upright. The `image` crate can do this too, but on one core and with a cache miss for every pixel.
pub fn upright(photo: RgbImage, orientation: Orientation) -> RgbImage {
    use Orientation::*;
    if orientation == NoTransforms {
        return photo;
    }
    let swapped = matches!(orientation, Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH);
    let from_right = matches!(orientation, FlipHorizontal | Rotate180 | Rotate270 | Rotate270FlipH);
    let from_bottom = matches!(orientation, FlipVertical | Rotate180 | Rotate90 | Rotate270FlipH);
    let (width, height) = (photo.width() as usize, photo.height() as usize);
    let source = |x: usize, y: usize| {
        let (x, y) = if swapped { (y, x) } else { (x, y) };
        let column = if from_right { width - 1 - x } else { x };
        let row = if from_bottom { height - 1 - y } else { y };
        photo.as_chunks::<3>().0[row * width + column]
    };
    let (across, down) = if swapped { (height, width) } else { (width, height) };
    let mut turned = RgbImage::new(across as u32, down as u32);
    cores::share(
        turned.as_chunks_mut().0.chunks_mut(BAND * across).enumerate(),
        |(index, band)| {
            let rows = band.len() / across;
            for x in 0..across {
                (0..rows).for_each(|y| band[y * across + x] = source(x, index * BAND + y));
            }
        },
    );
    turned
}

#[cfg(test)]
mod tests {
    use image::{DynamicImage, Rgb};

    use super::*;

    #[test]
    fn every_orientation_comes_out_as_the_image_crate_has_it() {
        let photo = RgbImage::from_fn(70, 37, |x, y| Rgb([x as u8, y as u8, 0]));
        for orientation in (1..=8).map(|code| Orientation::from_exif(code).unwrap()) {
            let mut expected = DynamicImage::from(photo.clone());
            expected.apply_orientation(orientation);
            assert!(upright(photo.clone(), orientation) == expected.into_rgb8(), "{orientation:?}");
        }
    }
}
