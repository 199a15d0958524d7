//! Pixel space: scales and rectangles, kept within what the arithmetic can hold.

use resvg::tiny_skia::Pixmap;

use crate::games::jigsaw::rules::{Pose, UNIT};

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
    pub fn cover(self, sides: [i32; 4]) -> Rect {
        let [left, top, right, bottom] = sides.map(|side| self.of(side));
        Rect::new([left.floor(), top.floor(), right.ceil(), bottom.ceil()].map(|side| side as i32))
    }
}

/// Whole pixels, up to but without `right` and `bottom`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    /// From left, top, right and bottom.
    pub fn new([left, top, right, bottom]: [i32; 4]) -> Self {
        Self { left, top, right, bottom }
    }

    /// From any left, top, width and height. It holds at least one pixel.
    pub fn sized([left, top, width, height]: [i32; 4]) -> Self {
        let (left, top) = (left.clamp(-FAR, FAR), top.clamp(-FAR, FAR));
        Self::new([left, top, left + width.clamp(1, 2 * FAR), top + height.clamp(1, 2 * FAR)])
    }

    /// As much of it as one image may hold.
    pub fn limited(self) -> Self {
        let (right, bottom) = (self.left + LONGEST, self.top + LONGEST);
        Self { right: self.right.min(right), bottom: self.bottom.min(bottom), ..self }
    }

    /// Pixels across.
    pub fn width(self) -> usize {
        (self.right - self.left) as usize
    }

    /// Pixels down.
    pub fn height(self) -> usize {
        (self.bottom - self.top) as usize
    }

    /// The place of a pixel in reading order.
    pub fn index(self, x: i32, y: i32) -> usize {
        (y - self.top) as usize * self.width() + (x - self.left) as usize
    }

    /// A transparent image of this size, which must be [limited](Self::limited).
    pub fn blank(self) -> Pixmap {
        Pixmap::new(self.width() as u32, self.height() as u32).expect("a size within the limits")
    }

    /// With a margin all round.
    pub fn grown(self, by: i32) -> Self {
        Self::new([self.left - by, self.top - by, self.right + by, self.bottom + by])
    }

    /// Where it lands at a pose whose shift is in pixels.
    pub fn carried(self, pose: Pose) -> Self {
        Self::new(pose.carry([self.left, self.top, self.right, self.bottom]))
    }

    /// The pixels in both, if any.
    pub fn meet(self, other: Self) -> Option<Self> {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        let (right, bottom) = (self.right.min(other.right), self.bottom.min(other.bottom));
        (left < right && top < bottom).then_some(Self { left, top, right, bottom })
    }

    /// The least rectangle that holds both.
    pub fn join(self, other: Self) -> Self {
        let (left, top) = (self.left.min(other.left), self.top.min(other.top));
        Self::new([left, top, self.right.max(other.right), self.bottom.max(other.bottom)])
    }

    /// Its parts in reading order, each at most `side` pixels square.
    pub fn blocks(self, side: i32) -> impl Iterator<Item = Self> {
        let starts = move |from: i32, to: i32| (from..to).step_by(side as usize);
        starts(self.top, self.bottom).flat_map(move |top| {
            starts(self.left, self.right).map(move |left| {
                Self::new([left, top, self.right.min(left + side), self.bottom.min(top + side)])
            })
        })
    }
}
