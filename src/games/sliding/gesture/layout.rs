//! Where the board lies under a finger.

use huarong_core::input::{Bounds, Point};

use crate::sliding::rules::{Cell, Direction, Gap};

/// Points, as the tiles see them.
pub trait Heading {
    fn along(self, from: Self, direction: Direction) -> f32;
    fn bearing(self, from: Self) -> Direction;
}

impl Heading for Point {
    /// How far `self` lies from `from` in `direction`.
    fn along(self, from: Self, direction: Direction) -> f32 {
        let (across, down) = direction.step();
        (self.x - from.x) * across as f32 + (self.y - from.y) * down as f32
    }

    /// The direction in which `self` mostly lies from `from`.
    fn bearing(self, from: Self) -> Direction {
        let (across, down) = (self.x - from.x, self.y - from.y);
        match (across.abs() >= down.abs(), across >= 0.0, down >= 0.0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        }
    }
}

/// The board as it lies on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub origin: Point,
    /// The distance from one cell to the next.
    pub pitch: f32,
    pub gap: Gap,
    /// The part of a zoomed board that is in view.
    pub window: Option<Bounds>,
}

impl Layout {
    pub fn cell_at(&self, at: Point) -> Option<Cell> {
        if self.window.is_some_and(|window| !window.holds(at)) {
            return None;
        }
        let index = |offset: f32, count: usize| {
            let index = offset / self.pitch;
            (index >= 0.0 && index < count as f32).then_some(index as usize)
        };
        Some(Cell {
            column: index(at.x - self.origin.x, self.gap.size.width())?,
            row: index(at.y - self.origin.y, self.gap.size.height())?,
        })
    }
}
