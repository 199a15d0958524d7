//! Bold for a font that has no bold face.
//!
//! The markup gives such a text a stroke. Slint's software renderer cannot draw strokes, and only offers each run of
//! glyphs twice. A glyph that comes a second time in the same place is therefore drawn thickened.

use slint::Color;

/// How far a stroke grows on each side, in logical pixels. This matches `Line.stroke` in the markup.
pub const REACH: f32 = 0.25;

#[derive(PartialEq)]
pub struct Glyph {
    pub x: isize,
    pub y: isize,
    /// The address at which Slint keeps the glyph's pixels.
    pub address: usize,
    pub ink: Option<Color>,
}

/// The glyphs since the pen last went back to the left.
#[derive(Default)]
pub struct Line(Vec<Glyph>);

impl Line {
    pub fn is_repeated(&mut self, glyph: Glyph) -> bool {
        if self.0.last().is_some_and(|last| glyph.x <= last.x) {
            if self.0.contains(&glyph) {
                return true;
            }
            self.0.clear();
        }
        self.0.push(glyph);
        false
    }
}

/// Thickens a glyph, given as rows of coverage that are `width` long. Each edge moves out by `reach` pixels, but by at
/// most 1. The result has one more pixel on every side.
pub fn thicken<'a>(rows: impl Iterator<Item = &'a [u8]>, width: usize, reach: f32) -> Box<[u8]> {
    let stride = width + 2;
    let mut pixels = vec![0; stride];
    rows.for_each(|row| pixels.extend([&[0], row, &[0]].into_iter().flatten()));
    pixels.resize(pixels.len() + stride, 0);
    let share = (reach.min(1.0) * 255.0).round() as u32;
    for step in [1, stride] {
        let before = pixels.clone();
        let at = |index: usize| u32::from(before.get(index).copied().unwrap_or(0));
        for (index, pixel) in pixels.iter_mut().enumerate() {
            let beside = at(index.wrapping_sub(step)).max(at(index + step));
            // A pixel gains what would overflow its fuller neighbour, so the edge stays sharp.
            *pixel = (at(index) + beside.saturating_sub(255 - share)).min(255) as u8;
        }
    }
    pixels.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stem_grows_by_the_reach_on_each_side() {
        let thick = thicken([&[255_u8, 255][..]; 3].into_iter(), 2, 0.4);
        assert_eq!(thick[2 * 4..][..4], [102, 255, 255, 102]);
        assert_eq!(thick[..4][1..3], [102, 102]);
    }
}
