//! Points and rectangles.

use serde::{Deserialize, Serialize};

/// A finger that moves less than this many logical pixels counts as not having moved.
pub const SLOP: f32 = 8.0;

/// A position in the window.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    /// Whether a finger that went from `from` to `self` counts as having moved.
    pub fn has_left(self, from: Self) -> bool {
        self.distance(from) >= SLOP
    }

    pub fn distance(self, from: Self) -> f32 {
        (self.x - from.x).hypot(self.y - from.y)
    }
}

impl std::ops::Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl std::ops::Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl std::ops::Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bounds {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Bounds {
    pub fn middle(self) -> Point {
        Point { x: self.x + self.width / 2.0, y: self.y + self.height / 2.0 }
    }

    pub fn holds(self, at: Point) -> bool {
        (self.x..self.x + self.width).contains(&at.x)
            && (self.y..self.y + self.height).contains(&at.y)
    }

    /// The rectangle that has these two as opposite corners.
    pub fn between(one: Point, other: Point) -> Self {
        let (width, height) = ((one.x - other.x).abs(), (one.y - other.y).abs());
        Self { x: one.x.min(other.x), y: one.y.min(other.y), width, height }
    }

    pub fn corners(self) -> [Point; 2] {
        [Point { x: self.x, y: self.y }, Point { x: self.x + self.width, y: self.y + self.height }]
    }

    /// The point in this rectangle that is nearest to `at`.
    pub fn nearest(self, at: Point) -> Point {
        let [least, most] = self.corners();
        Point { x: at.x.min(most.x).max(least.x), y: at.y.min(most.y).max(least.y) }
    }

    /// With `margin` added on every side.
    pub fn grown(self, margin: f32) -> Self {
        let Self { x, y, width, height } = self;
        let both = 2.0 * margin;
        Self { x: x - margin, y: y - margin, width: width + both, height: height + both }
    }

    /// The smallest rectangle that holds both.
    pub fn with(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let right = (self.x + self.width).max(other.x + other.width);
        let bottom = (self.y + self.height).max(other.y + other.height);
        Self { x, y, width: right - x, height: bottom - y }
    }
}
