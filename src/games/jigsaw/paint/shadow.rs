//! The shadow that a group casts on what lies beneath it.

use super::space::Scale;

/// Box blurs in each direction. Two make a shadow without visible corners.
const PASSES: i32 = 2;

/// The measures of a shadow in pixels.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Shadow {
    /// How far right and down it falls.
    pub offset: [i32; 2],
    radius: i32,
    /// Its opacity where it is deepest.
    depth: u8,
    /// What the blur is multiplied by, which turns a soft edge into a rim.
    gain: u8,
    pub colour: [u8; 3],
}

impl Shadow {
    /// Of a piece that lies on the table.
    pub fn contact(scale: Scale) -> Self {
        let depth = (60.0 + 2.0 * scale.cell()).min(140.0) as u8;
        Self::new(scale, [0.012, 0.022], 0.016, depth)
    }

    /// Of a piece in the hand.
    pub fn lifted(scale: Scale) -> Self {
        Self::new(scale, [0.06, 0.11], 0.065, 115)
    }

    /// A bright rim all round a piece that is selected.
    pub fn glow(scale: Scale, colour: [u8; 3]) -> Self {
        let radius = Self::new(scale, [0.0; 2], 0.035, 0).radius + 1;
        Self { offset: [0; 2], radius, depth: u8::MAX, gain: 5, colour }
    }

    /// The measures are shares of a cell.
    fn new(scale: Scale, offset: [f32; 2], radius: f32, depth: u8) -> Self {
        let pixels = |share: f32| ((share * scale.cell().min(500.0)).round() as i32).max(1);
        Self { offset: offset.map(pixels), radius: pixels(radius), depth, gain: 1, colour: [0; 3] }
    }

    /// No pixel further than this from a piece is darkened by it.
    pub fn reach(self) -> i32 {
        PASSES * self.radius + self.offset[0].max(self.offset[1])
    }

    /// The opacity under `cover`, whose rows are `width` long, before it is moved by the offset.
    pub fn cast(self, cover: &[u8], width: usize) -> Vec<u8> {
        let dim = |&cover: &u8| (u16::from(cover) * u16::from(self.depth) / 255) as u8;
        let mut shade: Vec<u8> = cover.iter().map(dim).collect();
        let height = cover.len() / width;
        for _ in 0..PASSES {
            shade = self.blur_across(&self.blur_across(&shade, width), height);
        }
        if self.gain > 1 {
            shade.iter_mut().for_each(|it| *it = it.saturating_mul(self.gain));
        }
        shade
    }

    /// Blurs each row and writes it as a column, so that a second call blurs the other way.
    fn blur_across(self, from: &[u8], width: usize) -> Vec<u8> {
        let (radius, height) = (self.radius as usize, from.len() / width);
        let share = (1 << 16) / (2 * radius as u32 + 1);
        let mut to = vec![0; from.len()];
        for (y, row) in from.chunks(width).enumerate() {
            let at = |x: usize| row.get(x).map_or(0, |&value| u32::from(value));
            let mut sum: u32 = (0..radius).map(at).sum();
            for (x, to) in to[y..].iter_mut().step_by(height).enumerate() {
                sum += at(x + radius);
                *to = ((sum * share + (1 << 15)) >> 16) as u8;
                sum -= at(x.wrapping_sub(radius));
            }
        }
        to
    }
}
