//! Pixels, and the loops over rows of them.
//!
//! Each loop is plain arithmetic with no branch in it, which the compiler turns into SSE2 or NEON.
//! Check the benchmark after any change: a small one can stop it from doing so.

use bytemuck::{Pod, Zeroable};
use slint::Color;
use slint::platform::software_renderer::{PremultipliedRgbaColor, TargetPixel};

/// Red and blue, or after a shift alpha and green: two channels that one multiplication scales.
const PAIR: u32 = 0x00ff_00ff;
const OPAQUE: u32 = 0xff00_0000;

/// `0xAARRGGBB`, premultiplied, which is what Android's `Bitmap.setPixels` takes everywhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct Argb(pub u32);

impl Argb {
    /// `colour`, as far as `opacity` out of 255 lets it show.
    pub fn of(colour: Color, opacity: u8) -> Self {
        let alpha = (u32::from(colour.alpha()) * u32::from(opacity) / 255) as u8;
        let faded = Color::from_argb_u8(alpha, colour.red(), colour.green(), colour.blue());
        PremultipliedRgbaColor::from(faded).into()
    }

    fn from_rgba(bytes: [u8; 4]) -> Self {
        let abgr = u32::from_le_bytes(bytes);
        Self((abgr & PAIR).rotate_left(16) | abgr & !PAIR)
    }

    pub fn is_opaque(self) -> bool {
        self.0 >= OPAQUE
    }

    pub fn is_clear(self) -> bool {
        self.0 & OPAQUE == 0
    }

    /// Goes `share` out of 256 of the way to `other`.
    pub fn towards(self, other: Self, share: u32) -> Self {
        let mix = |from: u32, to: u32| {
            let (from, to) = (from & PAIR, to & PAIR);
            (from << 8).wrapping_add(to.wrapping_sub(from).wrapping_mul(share)) & !PAIR
        };
        Self(mix(self.0, other.0) >> 8 | mix(self.0 >> 8, other.0 >> 8))
    }

    /// `share` out of 256 of it.
    pub fn faded(self, share: u32) -> Self {
        Self::default().towards(self, share)
    }

    pub fn over(self, below: Self) -> Self {
        Self(self.0.wrapping_add(below.faded(256 - (self.0 >> 24)).0))
    }
}

impl From<PremultipliedRgbaColor> for Argb {
    fn from(PremultipliedRgbaColor { red, green, blue, alpha }: PremultipliedRgbaColor) -> Self {
        Self(u32::from_be_bytes([alpha, red, green, blue]))
    }
}

/// For what Slint draws itself.
impl TargetPixel for Argb {
    fn blend(&mut self, colour: PremultipliedRgbaColor) {
        let keep = 256 - u32::from(colour.alpha);
        let red_blue = ((self.0 & PAIR) * keep) >> 8 & PAIR;
        let green = ((self.0 & 0xff00) * keep) >> 8 & 0xff00;
        self.0 = (red_blue | green)
            .wrapping_add(Self::from_rgb(colour.red, colour.green, colour.blue).0);
    }

    fn from_rgb(red: u8, green: u8, blue: u8) -> Self {
        Self(u32::from_be_bytes([0xff, red, green, blue]))
    }
}

/// A share out of 255 as one out of 256, which a shift can divide by.
pub fn share(byte: u8) -> u32 {
    u32::from(byte) + u32::from(byte >> 7)
}

pub fn fill(row: &mut [Argb], colour: Argb) {
    if colour.is_opaque() {
        row.fill(colour);
    } else if !colour.is_clear() {
        row.iter_mut().for_each(|pixel| *pixel = colour.over(*pixel));
    }
}

/// NEON spreads three bytes to four by itself. SSE2 cannot, so there a pixel is read as a word with
/// a stray byte in it, and only the last few go through the plain loop.
pub fn copy_rgb(row: &mut [Argb], from: &[[u8; 3]]) {
    let by_words = if cfg!(target_arch = "aarch64") { 0 } else { row.len() / 4 * 4 };
    let ((words, rest), (sources, source_rest)) =
        (row.split_at_mut(by_words), from.split_at(by_words));
    for (four, source) in words.as_chunks_mut::<4>().0.iter_mut().zip(sources.as_chunks::<4>().0) {
        let bytes = source.as_flattened();
        let word = |at: usize| u32::from_be_bytes(std::array::from_fn(|byte| bytes[at + byte]));
        *four = [word(0) >> 8, word(2), word(5), word(8)].map(|word| Argb(word | OPAQUE));
    }
    for (pixel, &[red, green, blue]) in rest.iter_mut().zip(source_rest) {
        *pixel = Argb::from_rgb(red, green, blue);
    }
}

pub fn fade_rgb(row: &mut [Argb], from: &[[u8; 3]], opacity: u32) {
    for (pixel, &[red, green, blue]) in row.iter_mut().zip(from) {
        *pixel = pixel.towards(Argb::from_rgb(red, green, blue), opacity);
    }
}

pub fn all_opaque(from: &[[u8; 4]]) -> bool {
    Argb(from.iter().fold(u32::MAX, |all, &rgba| all & u32::from_le_bytes(rgba))).is_opaque()
}

pub fn copy_rgba(row: &mut [Argb], from: &[[u8; 4]]) {
    row.iter_mut().zip(from).for_each(|(pixel, &rgba)| *pixel = Argb::from_rgba(rgba));
}

/// Most of a row through rounded corners is opaque, and needs no blending.
pub fn lay_rgba(row: &mut [Argb], from: &[[u8; 4]]) {
    const RUN: usize = 16;
    for (row, from) in row.chunks_mut(RUN).zip(from.chunks(RUN)) {
        if all_opaque(from) {
            copy_rgba(row, from);
        } else {
            let pairs = row.iter_mut().zip(from);
            pairs.for_each(|(pixel, &rgba)| *pixel = Argb::from_rgba(rgba).over(*pixel));
        }
    }
}

pub fn fade_rgba(row: &mut [Argb], from: &[[u8; 4]], opacity: u32) {
    for (pixel, &rgba) in row.iter_mut().zip(from) {
        *pixel = Argb::from_rgba(rgba).faded(opacity).over(*pixel);
    }
}

/// Paints the opaque `ink` through the last byte of each of `from`: a glyph's, or an icon's alpha.
pub fn stencil<const N: usize>(row: &mut [Argb], from: &[[u8; N]], ink: Argb, opacity: u32) {
    for (pixel, bytes) in row.iter_mut().zip(from) {
        *pixel = pixel.towards(ink, (share(bytes[N - 1]) * opacity) >> 8);
    }
}

#[cfg(test)]
mod tests {
    use huarong_core::testing::seeded;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn each_channel_is_mixed_by_itself(from: [u8; 4], to: [u8; 4], share in 0..=256_u32) {
            let [one, other] = [from, to].map(|bytes| Argb(u32::from_be_bytes(bytes)));
            let mix = |at: usize| (u32::from(from[at]) * (256 - share) + u32::from(to[at]) * share) / 256;
            prop_assert_eq!(one.towards(other, share).0.to_be_bytes().map(u32::from), [0, 1, 2, 3].map(mix));
        }
    }

    #[test]
    fn white_stays_opaque_and_white_under_any_white() {
        for alpha in 0..=255 {
            assert_eq!(Argb::from_rgba([alpha; 4]).over(Argb(u32::MAX)), Argb(u32::MAX));
        }
    }
}
