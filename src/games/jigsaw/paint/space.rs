//! Pixel space: scales and rectangles, kept within what the arithmetic can hold.

use huarong_core::picture::Area;
use resvg::tiny_skia::Pixmap;

use crate::jigsaw::rules::{Pose, UNIT};

/// The longest side of any image that is made.
const LONGEST: i32 = 8192;
/// Further from the origin than any table reaches, and far from overflow.
const FAR: i32 = 1 << 28;

/// Pixels per table unit. Held as bits, so that it can be a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scale(u32);

impl Scale {
    /// The nearest scale at which a cell is from a tenth of a pixel to 8000 pixels wide.
    pub fn new(scale: f32) -> Self {
        Self(if scale > 1e-4 { scale.min(8.0) } else { 1e-4 }.to_bits())
    }

    /// `units` in pixels.
    pub fn of(self, units: impl Into<f64>) -> f64 {
        units.into() * f64::from(f32::from_bits(self.0))
    }

    /// The pixel boundary nearest to `units`.
    pub fn round(self, units: i32) -> i32 {
        self.of(units).round() as i32
    }

    /// The shorter side of a cell in pixels.
    pub fn cell(self) -> f32 {
        self.of(UNIT) as f32
    }

    /// Every pixel touched by a rectangle given as left, top, right and bottom in table units.
    pub fn cover(self, sides: [i32; 4]) -> Area {
        let [left, top, right, bottom] = sides.map(|side| self.of(side));
        Area::new([left.floor(), top.floor(), right.ceil(), bottom.ceil()].map(|side| side as i32))
    }
}

/// What the table's painters add to an [`Area`].
pub trait TableArea: Sized {
    /// From any left, top, width and height. It holds at least one pixel.
    fn clamped(sides: [i32; 4]) -> Self;
    /// As much of it as one image may hold.
    fn limited(self) -> Self;
    /// Its width, as a row's length.
    fn stride(self) -> usize;
    /// A transparent image of this size, which must be [limited](Self::limited).
    fn blank(self) -> Pixmap;
    /// Where it lands at a pose whose shift is in pixels.
    fn carried(self, pose: Pose) -> Self;
}

impl TableArea for Area {
    fn clamped([left, top, width, height]: [i32; 4]) -> Self {
        let (left, top) = (left.clamp(-FAR, FAR), top.clamp(-FAR, FAR));
        Self::sized(left, top, width.clamp(1, 2 * FAR), height.clamp(1, 2 * FAR))
    }

    fn limited(self) -> Self {
        let (right, bottom) = (self.left + LONGEST, self.top + LONGEST);
        Self { right: self.right.min(right), bottom: self.bottom.min(bottom), ..self }
    }

    fn stride(self) -> usize {
        self.width() as usize
    }

    fn blank(self) -> Pixmap {
        Pixmap::new(self.width() as u32, self.height() as u32).expect("a size within the limits")
    }

    fn carried(self, pose: Pose) -> Self {
        Self::new(pose.carry([self.left, self.top, self.right, self.bottom]))
    }
}
