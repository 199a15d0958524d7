//! Rectangles of whole pixels.

use std::ops::Range;

use slint::{PhysicalPosition, PhysicalSize};

/// The right and bottom edges lie just outside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    pub fn sized(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { left, top, right: left.saturating_add(width), bottom: top.saturating_add(height) }
    }

    pub fn width(self) -> i32 {
        self.right.saturating_sub(self.left)
    }

    pub fn height(self) -> i32 {
        self.bottom.saturating_sub(self.top)
    }

    pub fn pixels(self) -> usize {
        self.width() as usize * self.height() as usize
    }

    pub fn rows(self) -> Range<i32> {
        self.top..self.bottom
    }

    /// The least that holds both.
    pub fn join(self, other: Option<Self>) -> Self {
        let other = other.unwrap_or(self);
        let (left, right) = (self.left.min(other.left), self.right.max(other.right));
        Self { left, right, top: self.top.min(other.top), bottom: self.bottom.max(other.bottom) }
    }

    /// What the two have in common, if anything.
    pub fn meet(self, other: Self) -> Option<Self> {
        let (left, right) = (self.left.max(other.left), self.right.min(other.right));
        let (top, bottom) = (self.top.max(other.top), self.bottom.min(other.bottom));
        (left < right && top < bottom).then_some(Self { left, top, right, bottom })
    }
}

impl From<(PhysicalPosition, PhysicalSize)> for Area {
    fn from((at, size): (PhysicalPosition, PhysicalSize)) -> Self {
        Self::sized(at.x, at.y, size.width as i32, size.height as i32)
    }
}
