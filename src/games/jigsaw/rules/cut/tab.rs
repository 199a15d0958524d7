//! The curve between two neighbours.

use huarong_core::dice::Dice;
use serde::{Deserialize, Serialize};

use crate::jigsaw::rules::UNIT;
use crate::jigsaw::rules::polygon::Point;

/// Half a tab as cubic Béziers, from the shoulder by the neck and the cheek to the crown. Points
/// are along the edge from the tab's middle and out from the edge, in shorter cell sides.
const HALF: [Point; 10] = [
    [-0.15, -0.032],
    [-0.085, -0.028],
    [-0.048, 0.012],
    [-0.08, 0.056],
    [-0.102, 0.086],
    [-0.127, 0.11],
    [-0.127, 0.153],
    [-0.127, 0.222],
    [-0.07, 0.268],
    [0.0, 0.268],
];

/// One shared edge. Its measures are digits, so that it can be saved exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tab {
    /// Whether it points right or down, not left or up.
    pub forward: bool,
    /// Its size, its shift along the edge and its lean, each 0 to 9.
    digits: [u8; 3],
}

impl Tab {
    /// The length of a tab in writing.
    pub const LETTERS: usize = 4;

    /// Any tab, pointing either way.
    pub fn random(dice: &mut Dice) -> Self {
        Self { forward: dice.below(2) == 0, digits: [(); 3].map(|()| dice.below(10) as u8) }
    }

    /// `+` if it points forward or `-` if not, then its digits.
    pub fn written(self) -> [char; Self::LETTERS] {
        let [size, shift, lean] = self.digits.map(|digit| char::from(b'0' + digit));
        [if self.forward { '+' } else { '-' }, size, shift, lean]
    }

    /// The inverse of [`Self::written`].
    pub fn read(letters: &[u8]) -> Option<Self> {
        let &[sign @ (b'+' | b'-'), size, shift, lean] = letters else { return None };
        let digits = [size, shift, lean].map(|letter| letter.wrapping_sub(b'0'));
        digits.iter().all(|&digit| digit < 10).then_some(Self { forward: sign == b'+', digits })
    }

    /// The edge from `(0, 0)` to `(length, 0)`, ends left out, with forward as positive y. Each of
    /// its Béziers becomes `steps` straight lines.
    pub fn curve(self, length: f32, steps: usize) -> Vec<Point> {
        let [size, shift, lean] = self.digits.map(|digit| f32::from(digit) / 4.5 - 1.0);
        let unit = UNIT as f32;
        let (size, middle) = ((0.95 + 0.1 * size) * unit, length / 2.0 + 0.06 * shift * unit);
        let height = if self.forward { size } else { -size };
        let place = |[x, y]: Point| [middle + (x + 0.1 * lean * y) * size, y * height];
        // The edge leaves a corner level, so that a cut runs smoothly across the picture, and
        // sinks into the shoulder.
        let approach = |corner: f32, side: f32| {
            let [x, y] = place([HALF[0][0] * side, HALF[0][1]]);
            [[corner, 0.0], [corner + (x - corner) * 0.35, 0.0], [x + (corner - x) * 0.35, y * 1.2]]
        };
        let mut controls = Vec::from(approach(0.0, 1.0));
        controls.extend(HALF.map(place));
        controls.extend(HALF.iter().rev().skip(1).map(|&[x, y]| place([-x, y])));
        controls.extend(approach(length, -1.0).iter().rev());
        let flatten =
            |controls| (0..steps).map(move |at| bezier(controls, at as f32 / steps as f32));
        controls.windows(4).step_by(3).flat_map(flatten).skip(1).collect()
    }
}

fn bezier(controls: &[Point], t: f32) -> Point {
    let s = 1.0 - t;
    let weights = [s * s * s, 3.0 * s * s * t, 3.0 * s * t * t, t * t * t];
    [0, 1].map(|axis| controls.iter().zip(weights).map(|(point, by)| point[axis] * by).sum())
}
