//! Bringing any pixels to opaque sRGB.

use image::{Rgb, RgbImage, RgbaImage};
use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions};

use super::cores;

/// The background for transparent pixels: a grey against which both white and black drawings show.
const GROUND: u32 = 0xd0;

pub fn opaque([red, green, blue, alpha]: [u8; 4]) -> [u8; 3] {
    let alpha = u32::from(alpha);
    [red, green, blue]
        .map(|part| ((u32::from(part) * alpha + GROUND * (255 - alpha) + 127) / 255) as u8)
}

pub fn flatten(image: &RgbaImage) -> RgbImage {
    RgbImage::from_fn(image.width(), image.height(), |x, y| Rgb(opaque(image[(x, y)].0)))
}

/// Converts `image` from the ICC `profile` to sRGB. The stored copy keeps no profile, and a phone's Display P3 would
/// look dull if read as sRGB. A profile that cannot be used leaves the pixels as they are.
pub fn to_srgb(image: &mut RgbImage, profile: &[u8]) -> Option<()> {
    let profile = ColorProfile::new_from_slice(profile).ok();
    let profile = profile.filter(|it| it.color_space == DataColorSpace::Rgb)?;
    let (srgb, options) = (ColorProfile::new_srgb(), TransformOptions::default());
    let transform = profile.create_transform_8bit(Layout::Rgb, &srgb, Layout::Rgb, options).ok()?;
    let row_length = image.width() as usize * 3;
    cores::share(image.chunks_mut(row_length), |row| {
        let original = row.to_vec();
        transform.transform(&original, row).ok();
    });
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn display_p3_becomes_srgb() {
        // sRGB's pure red is (234, 51, 35) in Display P3.
        let mut image = RgbImage::from_pixel(1, 1, Rgb([234, 51, 35]));
        to_srgb(&mut image, &ColorProfile::new_display_p3().encode().unwrap());
        let Rgb([red, green, blue]) = image[(0, 0)];
        assert!(red > 252 && green < 9 && blue < 9, "{red} {green} {blue}");
    }
}
