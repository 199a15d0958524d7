//! The rounded edge that a die presses into cardboard.

use huarong_core::picture::Area;

use super::cover::{FINE, Line, pixel};
use super::space::{Scale, TableArea};

/// The way the light travels across the table: from the top left.
const LIGHT: [f32; 2] = [0.6, 0.8];

/// The measures of the edge at one scale.
#[derive(Clone, Copy)]
pub struct Bevel {
    /// How far the slope runs into a piece, in pixels.
    width: f32,
    /// Half the width of the dark line of the cut, in pixels.
    groove: f32,
    /// Less than 1 on pieces so small that their edges would drown the picture.
    strength: f32,
}

/// How a pixel lies to the nearest cut.
#[derive(Clone, Copy)]
struct Nearest {
    distance_squared: f32,
    /// The part of the way from the cut to the pixel that runs with the light.
    with_light: f32,
}

impl Bevel {
    /// The edge of pieces drawn at `scale`.
    pub fn new(scale: Scale) -> Self {
        let cell = scale.cell();
        Self {
            width: (1.3 + 0.026 * cell).min(28.0),
            groove: (0.3 + 0.0028 * cell).min(3.0),
            strength: (0.3 + cell / 70.0).min(1.0),
        }
    }

    /// No pixel further than this from a cut is changed by it.
    pub fn reach(self) -> i32 {
        self.width.ceil() as i32
    }

    /// Lights the `colours` of `area` along `lines`. `inside` tells whether most of a pixel is on
    /// a piece.
    pub fn press(
        self,
        lines: &[Line],
        area: Area,
        colours: &mut [[u8; 3]],
        inside: impl Fn(i32, i32) -> bool,
    ) {
        let flat = self.width * self.width;
        let mut field = vec![Nearest { distance_squared: flat, with_light: 0.0 }; colours.len()];
        for &line in lines {
            self.measure(line, area, &mut field);
        }
        let rows = field.chunks(area.stride()).zip(colours.chunks_mut(area.stride()));
        for (y, (field, colours)) in (area.top..).zip(rows) {
            for (x, (&nearest, colour)) in (area.left..).zip(field.iter().zip(colours)) {
                if nearest.distance_squared < flat {
                    *colour = self.shade(*colour, nearest, inside(x, y));
                }
            }
        }
    }

    /// Records `line` in the pixels to which it is the nearest so far.
    fn measure(self, [a, b]: Line, area: Area, field: &mut [Nearest]) {
        let reach = (self.width * FINE as f32) as i64;
        let first = |axis: usize| pixel(a[axis].min(b[axis]) - reach + FINE / 2);
        let end = |axis: usize| pixel(a[axis].max(b[axis]) + reach + FINE / 2);
        let Some(near) = Area::new([first(0), first(1), end(0), end(1)]).meet(area) else { return };
        let pixels = |fine: i64| fine as f32 / FINE as f32;
        let [dx, dy] = [pixels(b[0] - a[0]), pixels(b[1] - a[1])];
        let inverse = 1.0 / (dx * dx + dy * dy).max(1e-9);
        // Measured from the line and not from the area, so that all areas round alike.
        let from_start = |at: i32, axis: usize| pixels(i64::from(at) * FINE + FINE / 2 - a[axis]);
        for row in near.top..near.bottom {
            let y = from_start(row, 1);
            let field = &mut field[area.index(near.left, row)..][..near.stride()];
            for (column, nearest) in (near.left..).zip(field) {
                let x = from_start(column, 0);
                let along = ((x * dx + y * dy) * inverse).clamp(0.0, 1.0);
                let (x, y) = (x - along * dx, y - along * dy);
                let distance_squared = x * x + y * y;
                if distance_squared < nearest.distance_squared {
                    let with_light = x * LIGHT[0] + y * LIGHT[1];
                    *nearest = Nearest { distance_squared, with_light };
                }
            }
        }
    }

    fn shade(self, colour: [u8; 3], nearest: Nearest, inside: bool) -> [u8; 3] {
        let distance = nearest.distance_squared.sqrt();
        // A pixel astride a cut holds both slopes, which cancel; a sudden change would be jagged.
        let facing = nearest.with_light / distance.max(0.7) * if inside { 1.0 } else { -1.0 };
        let depth = 1.0 - distance / self.width;
        let slope = depth * (0.35 + 0.65 * depth) * self.strength;
        let groove = (self.groove + 0.6 - distance).clamp(0.0, 1.0) * self.strength;
        let shine = 0.62 * slope * facing.max(0.0);
        let lit = 1.0 - slope * (0.08 + 0.55 * (-facing).max(0.0));
        let lit = lit * (1.0 - 0.55 * groove);
        colour.map(f32::from).map(|value| ((value + (255.0 - value) * shine) * lit + 0.5) as u8)
    }
}
