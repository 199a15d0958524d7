//! Turns pointer samples into slides. Distances are logical pixels.
//!
//! A finger that stays put is a tap. One that travels is a [`Stroke`].

pub mod hover;
mod stroke;
#[cfg(test)]
mod tests;

use std::time::Duration;

use stroke::Stroke;

use super::camera::Bounds;
use crate::puzzle::sliding::{Cell, Direction, Gap, Slide};

/// A finger has to travel this far before tiles follow it.
const SLOP: f32 = 8.0;
/// A finger that has been down this long is resting, so another finger's tap does not fire it.
pub const RESTING: Duration = Duration::from_millis(400);

/// A position in the window.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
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

    /// Whether `self` is too far from `from` for the finger to have stayed put.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
    Cancel,
}

/// One report of one finger, or of the mouse.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub finger: u64,
    pub phase: Phase,
    pub at: Point,
    pub time: Duration,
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

/// What the player asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Slide(Slide),
    /// A tap on a tile that is not in line with the gap.
    Stuck(Cell),
    /// A swipe with no tile to move that way.
    Blocked(Direction),
    /// The system cancelled a stroke after it had made this many slides.
    Revoke(usize),
}

/// Tiles that are following the finger.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drag {
    pub slide: Slide,
    /// How much of a cell they have travelled, 0 to 1.
    pub progress: f32,
}

/// The intents of one sample, and the board as they leave it.
struct Outcome {
    layout: Layout,
    intents: Vec<Intent>,
}

impl Outcome {
    fn slide(&mut self, slide: Slide) {
        if let Some(gap) = self.layout.gap.after(slide) {
            self.layout.gap = gap;
            self.intents.push(Intent::Slide(slide));
        }
    }

    fn tap(&mut self, at: Point) {
        let gap = self.layout.gap;
        let Some(cell) = self.layout.cell_at(at).filter(|&cell| cell != gap.cell) else { return };
        match gap.slide_from(cell) {
            Some(slide) => self.slide(slide),
            None => self.intents.push(Intent::Stuck(cell)),
        }
    }
}

/// Follows every finger on the board.
#[derive(Default)]
pub struct Recogniser {
    /// Fingers that are down and have not travelled, oldest first.
    presses: Vec<Sample>,
    stroke: Option<Stroke>,
}

impl Recogniser {
    /// Takes the next sample. The intents must be applied, in order, before the one after it.
    pub fn feed(&mut self, sample: Sample, layout: Layout) -> Vec<Intent> {
        let mut outcome = Outcome { layout, intents: Vec::new() };
        match sample.phase {
            Phase::Down => self.press(sample, &mut outcome),
            Phase::Move => self.travel(sample, &mut outcome),
            Phase::Up => {
                self.travel(sample, &mut outcome);
                if let Some(stroke) = self.take_stroke(sample.finger) {
                    stroke.lift(sample, &mut outcome);
                } else if let Some(press) = self.take_press(sample, &mut outcome) {
                    outcome.tap(press.at);
                }
            }
            Phase::Cancel => {
                self.presses.retain(|press| press.finger != sample.finger);
                let made = self.take_stroke(sample.finger).map(|stroke| stroke.slides_made());
                outcome.intents.extend(made.filter(|&made| made > 0).map(Intent::Revoke));
            }
        }
        outcome.intents
    }

    /// The tiles under way, if any.
    pub fn drag(&self) -> Option<Drag> {
        self.stroke.as_ref()?.drag()
    }

    /// Whether a finger is dragging, so that any other is ignored.
    pub fn is_dragging(&self) -> bool {
        self.stroke.as_ref().is_some_and(|stroke| !stroke.could_be_tap())
    }

    /// Forgets the stroke in progress, because something else has moved the tiles.
    pub fn interrupt(&mut self) {
        self.stroke = None;
    }

    fn press(&mut self, sample: Sample, outcome: &mut Outcome) {
        // The same finger cannot go down twice: its release was lost.
        self.presses.retain(|press| press.finger != sample.finger);
        self.take_stroke(sample.finger);
        if self.is_dragging() {
            return;
        }
        // A thumb that has only rolled a little is still tapping, and it came first.
        if let Some(stroke) = self.stroke.take() {
            outcome.tap(stroke.origin());
        }
        self.presses.push(sample);
    }

    fn travel(&mut self, sample: Sample, outcome: &mut Outcome) {
        let left = |press: &Sample| press.finger == sample.finger && sample.at.has_left(press.at);
        if self.stroke.is_none() && self.presses.iter().any(left) {
            self.stroke = self.take_press(sample, outcome).map(Stroke::new);
        }
        if let Some(stroke) = self.stroke.as_mut().filter(|it| it.finger() == sample.finger) {
            stroke.follow(sample, outcome);
        }
        if self.is_dragging() {
            self.presses.clear();
        }
    }

    fn take_stroke(&mut self, finger: u64) -> Option<Stroke> {
        self.stroke.take_if(|stroke| stroke.finger() == finger)
    }

    /// Removes the press of `sample`'s finger, first playing those that came down before it.
    fn take_press(&mut self, sample: Sample, outcome: &mut Outcome) -> Option<Sample> {
        let index = self.presses.iter().position(|press| press.finger == sample.finger)?;
        if let Some(stroke) = self.stroke.take() {
            outcome.tap(stroke.origin());
        }
        for earlier in self.presses.drain(..index) {
            if sample.time.saturating_sub(earlier.time) < RESTING {
                outcome.tap(earlier.at);
            }
        }
        Some(self.presses.remove(0))
    }
}
