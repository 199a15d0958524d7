//! Dragging and pinching with any number of fingers.

use super::{Phase, Point, Sample};

/// What one sample did to the surface under the fingers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pull {
    /// The fingers' middle, before and after.
    pub from: Point,
    pub to: Point,
    /// How many times further apart the fingers are than before.
    pub growth: f32,
}

#[derive(Default)]
pub struct Pinch {
    fingers: Vec<(u64, Point)>,
}

impl Pinch {
    pub fn feed(&mut self, sample: Sample) -> Option<Pull> {
        if sample.phase != Phase::Move {
            self.fingers.retain(|&(finger, _)| finger != sample.finger);
            self.fingers
                .extend((sample.phase == Phase::Down).then_some((sample.finger, sample.at)));
            return None;
        }
        let (from, before) = self.spread();
        self.fingers.iter_mut().find(|(finger, _)| *finger == sample.finger)?.1 = sample.at;
        let (to, after) = self.spread();
        Some(Pull { from, to, growth: if before.min(after) > 1.0 { after / before } else { 1.0 } })
    }

    pub fn is_held(&self) -> bool {
        !self.fingers.is_empty()
    }

    /// The fingers' middle, and their summed distance from it.
    fn spread(&self) -> (Point, f32) {
        let points = self.fingers.iter().map(|&(_, at)| at);
        let mean =
            |part: fn(Point) -> f32| points.clone().map(part).sum::<f32>() / points.len() as f32;
        let middle = Point { x: mean(|at| at.x), y: mean(|at| at.y) };
        (middle, points.map(|at| at.distance(middle)).sum())
    }
}
