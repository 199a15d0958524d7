//! Pixels, and the loops over rows of them.
//!
//! Each loop is plain arithmetic with no branch in it, which the compiler turns into SSE2 or NEON. Check the benchmark
//! after any change, because even a small change can stop the compiler from doing so.

use bytemuck::{Pod, Zeroable};
use slint::Color;
use slint::platform::software_renderer::{PremultipliedRgbaColor, TargetPixel};

/// A mask for two channels that one multiplication can scale: red and blue or, after a shift, green and alpha.
const PAIR: u32 = 0x00ff_00ff;
const OPAQUE: u32 = 0xff00_0000;

/// `0xAABBGGRR`, premultiplied. Red comes first in memory, as in a picture and in a phone's bitmaps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct Rgba(pub u32);

impl Rgba {
    /// `colour`, faded by `opacity` out of 255.
    pub fn of(colour: Color, opacity: u8) -> Self {
        let alpha = (u32::from(colour.alpha()) * u32::from(opacity) / 255) as u8;
        let faded = Color::from_argb_u8(alpha, colour.red(), colour.green(), colour.blue());
        PremultipliedRgbaColor::from(faded).into()
    }

    fn from_rgba(bytes: [u8; 4]) -> Self {
        Self(u32::from_le_bytes(bytes))
    }

    /// As `0xAARRGGBB`.
    #[cfg(any(test, feature = "harness"))]
    pub fn to_argb(self) -> u32 {
        (self.0 & PAIR).rotate_left(16) | self.0 & !PAIR
    }

    pub fn is_opaque(self) -> bool {
        self.0 >= OPAQUE
    }

    pub fn is_clear(self) -> bool {
        self.0 & OPAQUE == 0
    }

    /// The colour that is `share` out of 256 of the way to `other`.
    pub fn towards(self, other: Self, share: u32) -> Self {
        let mix = |from: u32, to: u32| {
            let (from, to) = (from & PAIR, to & PAIR);
            (from << 8).wrapping_add(to.wrapping_sub(from).wrapping_mul(share)) & !PAIR
        };
        Self(mix(self.0, other.0) >> 8 | mix(self.0 >> 8, other.0 >> 8))
    }

    /// This colour with every channel scaled by `share` out of 256.
    pub fn faded(self, share: u32) -> Self {
        Self::default().towards(self, share)
    }

    pub fn over(self, below: Self) -> Self {
        Self(self.0.wrapping_add(below.faded(256 - (self.0 >> 24)).0))
    }
}

impl From<PremultipliedRgbaColor> for Rgba {
    fn from(PremultipliedRgbaColor { red, green, blue, alpha }: PremultipliedRgbaColor) -> Self {
        Self::from_rgba([red, green, blue, alpha])
    }
}

/// For what Slint draws itself.
impl TargetPixel for Rgba {
    fn blend(&mut self, colour: PremultipliedRgbaColor) {
        let keep = 256 - u32::from(colour.alpha);
        let red_blue = ((self.0 & PAIR) * keep) >> 8 & PAIR;
        let green = ((self.0 & 0xff00) * keep) >> 8 & 0xff00;
        self.0 = (red_blue | green)
            .wrapping_add(Self::from_rgb(colour.red, colour.green, colour.blue).0);
    }

    fn from_rgb(red: u8, green: u8, blue: u8) -> Self {
        Self::from_rgba([red, green, blue, 0xff])
    }
}

/// Converts a share out of 255 to a share out of 256, so that dividing becomes a shift.
pub fn share(byte: u8) -> u32 {
    u32::from(byte) + u32::from(byte >> 7)
}

pub fn fill(row: &mut [Rgba], colour: Rgba) {
    if colour.is_opaque() {
        row.fill(colour);
    } else if !colour.is_clear() {
        row.iter_mut().for_each(|pixel| *pixel = colour.over(*pixel));
    }
}

/// Copies RGB pixels into `row`. On ARM the compiler spreads three bytes to four with NEON by itself. On x86 that needs
/// SSSE3, which has to be enabled explicitly.
pub fn copy_rgb(row: &mut [Rgba], from: &[[u8; 3]]) {
    #[cfg(target_arch = "x86_64")]
    #[allow(unsafe_code, reason = "a function that needs SSSE3")]
    if row.len() >= 16 && is_x86_feature_detected!("ssse3") {
        // SAFETY: the processor has SSSE3.
        return unsafe { shuffle_rgb(row, from) };
    }
    for (pixel, &[red, green, blue]) in row.iter_mut().zip(from) {
        *pixel = Rgba::from_rgb(red, green, blue);
    }
}

/// Does 16 pixels at a time, so `row` must have at least that many.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "ssse3")]
fn shuffle_rgb(row: &mut [Rgba], from: &[[u8; 3]]) {
    use std::arch::x86_64::{__m128i, _mm_alignr_epi8, _mm_or_si128, _mm_shuffle_epi8};

    use bytemuck::cast;
    let order: __m128i = cast([0_u8, 1, 2, 0, 3, 4, 5, 0, 6, 7, 8, 0, 9, 10, 11, 0]);
    let spread = |bytes| _mm_or_si128(_mm_shuffle_epi8(bytes, order), cast([OPAQUE; 4]));
    let sixteen = |to: &mut [Rgba; 16], from: &[[u8; 3]; 16]| {
        let [first, second, third]: [__m128i; 3] = cast(*from);
        *to = cast([
            spread(first),
            spread(_mm_alignr_epi8::<12>(second, first)),
            spread(_mm_alignr_epi8::<8>(third, second)),
            spread(_mm_alignr_epi8::<4>(third, third)),
        ]);
    };
    let from = &from[..row.len()];
    for (to, from) in row.as_chunks_mut().0.iter_mut().zip(from.as_chunks().0) {
        sixteen(to, from);
    }
    if let Some((to, from)) = row.last_chunk_mut().zip(from.last_chunk()) {
        sixteen(to, from);
    }
}

pub fn fade_rgb(row: &mut [Rgba], from: &[[u8; 3]], opacity: u32) {
    for (pixel, &[red, green, blue]) in row.iter_mut().zip(from) {
        *pixel = pixel.towards(Rgba::from_rgb(red, green, blue), opacity);
    }
}

pub fn all_opaque(from: &[[u8; 4]]) -> bool {
    Rgba(from.iter().fold(u32::MAX, |all, &rgba| all & u32::from_le_bytes(rgba))).is_opaque()
}

pub fn copy_rgba(row: &mut [Rgba], from: &[[u8; 4]]) {
    row.iter_mut().zip(from).for_each(|(pixel, &rgba)| *pixel = Rgba::from_rgba(rgba));
}

/// Blends `from` over `row`. Most of a row through rounded corners is opaque, and is simply copied.
pub fn lay_rgba(row: &mut [Rgba], from: &[[u8; 4]]) {
    const RUN: usize = 16;
    for (row, from) in row.chunks_mut(RUN).zip(from.chunks(RUN)) {
        if all_opaque(from) {
            copy_rgba(row, from);
        } else {
            let pairs = row.iter_mut().zip(from);
            pairs.for_each(|(pixel, &rgba)| *pixel = Rgba::from_rgba(rgba).over(*pixel));
        }
    }
}

pub fn fade_rgba(row: &mut [Rgba], from: &[[u8; 4]], opacity: u32) {
    for (pixel, &rgba) in row.iter_mut().zip(from) {
        *pixel = Rgba::from_rgba(rgba).faded(opacity).over(*pixel);
    }
}

/// Paints the opaque `ink` through a mask. The mask is the last byte of each pixel of `from`: a glyph's
/// coverage, or an icon's alpha.
pub fn stencil<const N: usize>(row: &mut [Rgba], from: &[[u8; N]], ink: Rgba, opacity: u32) {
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
            let [one, other] = [from, to].map(|bytes| Rgba(u32::from_be_bytes(bytes)));
            let mix = |at: usize| (u32::from(from[at]) * (256 - share) + u32::from(to[at]) * share) / 256;
            prop_assert_eq!(one.towards(other, share).0.to_be_bytes().map(u32::from), [0, 1, 2, 3].map(mix));
        }

        #[test]
        fn a_row_of_any_length_is_copied_whole(from in prop::collection::vec(any::<[u8; 3]>(), 0..70)) {
            let mut row = vec![Rgba::default(); from.len()];
            copy_rgb(&mut row, &from);
            let expected = from.iter().map(|&[red, green, blue]| u32::from_be_bytes([0xff, red, green, blue]));
            prop_assert!(row.into_iter().map(Rgba::to_argb).eq(expected));
        }
    }

    #[test]
    fn white_stays_opaque_and_white_under_any_white() {
        for alpha in 0..=255 {
            assert_eq!(Rgba::from_rgba([alpha; 4]).over(Rgba(u32::MAX)), Rgba(u32::MAX));
        }
    }
}
