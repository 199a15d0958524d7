//! Rectangles of whole pixels.

use std::ops::Range;

/// The `right` and `bottom` edges are exclusive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    #[inline]
    pub fn new([left, top, right, bottom]: [i32; 4]) -> Self {
        Self { left, top, right, bottom }
    }

    #[inline]
    pub fn sized(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { left, top, right: left.saturating_add(width), bottom: top.saturating_add(height) }
    }

    #[inline]
    pub fn width(self) -> i32 {
        self.right.saturating_sub(self.left)
    }

    #[inline]
    pub fn height(self) -> i32 {
        self.bottom.saturating_sub(self.top)
    }

    #[inline]
    pub fn pixels(self) -> usize {
        self.width() as usize * self.height() as usize
    }

    #[inline]
    pub fn rows(self) -> Range<i32> {
        self.top..self.bottom
    }

    /// The index of a pixel, counting row by row.
    #[inline]
    pub fn index(self, x: i32, y: i32) -> usize {
        (y - self.top) as usize * self.width() as usize + (x - self.left) as usize
    }

    /// This area with a margin added on every side.
    #[inline]
    pub fn grown(self, by: i32) -> Self {
        Self::new([self.left - by, self.top - by, self.right + by, self.bottom + by])
    }

    /// Splits this area into blocks of at most `side` pixels square, in reading order.
    #[inline]
    pub fn blocks(self, side: i32) -> impl Iterator<Item = Self> {
        let starts = move |from: i32, to: i32| (from..to).step_by(side as usize);
        starts(self.top, self.bottom).flat_map(move |top| {
            starts(self.left, self.right).map(move |left| {
                Self::new([left, top, self.right.min(left + side), self.bottom.min(top + side)])
            })
        })
    }

    /// The smallest area that holds both.
    #[inline]
    pub fn join(self, other: Self) -> Self {
        let (left, right) = (self.left.min(other.left), self.right.max(other.right));
        Self { left, right, top: self.top.min(other.top), bottom: self.bottom.max(other.bottom) }
    }

    /// The overlap of the two areas, if there is any.
    #[inline]
    pub fn meet(self, other: Self) -> Option<Self> {
        let (left, right) = (self.left.max(other.left), self.right.min(other.right));
        let (top, bottom) = (self.top.max(other.top), self.bottom.min(other.bottom));
        (left < right && top < bottom).then_some(Self { left, top, right, bottom })
    }
}
