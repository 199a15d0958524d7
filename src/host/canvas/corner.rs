//! The pixels of a rounded corner, worked out once for each [`Look`].

use std::collections::HashMap;
use std::sync::Arc;

use super::pixel::Rgba;

/// Where the curve crosses a row is known to this many parts of a pixel, as in Slint.
const FINE: i32 = 16;
/// The most looks that are cached. A limit is needed because a fading colour makes a new look in every frame.
const KEPT: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Look {
    pub radius: i32,
    pub border_width: i32,
    pub border: Rgba,
    pub inside: Rgba,
}

/// A row of the top left corner. The other corners mirror it.
pub struct CornerRow {
    /// How many clear pixels come before `edge`.
    pub inset: i32,
    pub edge: Vec<Rgba>,
    /// The colour from the end of `edge` to the opposite corner.
    pub rest: Rgba,
}

#[derive(Default)]
pub struct Corners(HashMap<Look, Arc<[CornerRow]>>);

impl Corners {
    pub fn rows(&mut self, look: Look) -> Arc<[CornerRow]> {
        if self.0.len() > KEPT {
            self.0.clear();
        }
        self.0
            .entry(look)
            .or_insert_with(|| (0..look.depth()).map(|y| look.row(y)).collect())
            .clone()
    }
}

impl Look {
    /// How many rows differ from those in the middle of the rectangle.
    pub fn depth(self) -> i32 {
        self.radius.max(self.border_width)
    }

    fn row(self, y: i32) -> CornerRow {
        let Self { radius, border_width, border, inside } = self;
        let outer = Ramp::new(radius, radius, y);
        let outermost = if border_width > 0 { border } else { inside };
        let inner =
            (1..=y).contains(&border_width).then(|| Ramp::new(radius, radius - border_width, y));
        let pixel = |x: i32| {
            let rim = outer.share(x).map(|share| outermost.faded(share));
            let lining =
                inner.and_then(|it| it.share(x)).map(|share| border.towards(inside, share));
            match (rim, lining) {
                (Some(rim), Some(lining)) => lining.over(rim),
                _ => rim.or(lining).unwrap_or(border),
            }
        };
        CornerRow {
            inset: outer.first(),
            edge: (outer.first()..inner.unwrap_or(outer).end()).map(pixel).collect(),
            rest: if inner.is_some() { inside } else { outermost },
        }
    }
}

/// Where an arc enters and leaves a row, in `FINE` parts of a pixel. Coverage rises evenly between the two.
#[derive(Clone, Copy)]
struct Ramp(i32, i32);

impl Ramp {
    /// The arc of `radius` whose centre is `centre` pixels in from both sides, in row `y`.
    fn new(centre: i32, radius: i32, y: i32) -> Self {
        let square = |pixels: i32| i64::from(pixels.max(0) * FINE).pow(2);
        let crossing =
            |y: i32| centre * FINE - (square(radius) - square(centre - y)).max(0).isqrt() as i32;
        Self(crossing(y + 1), crossing(y))
    }

    fn first(self) -> i32 {
        self.0 / FINE
    }

    fn end(self) -> i32 {
        (self.1 + FINE - 1) / FINE
    }

    /// How much of pixel `x` is inside the arc, out of 256, if the arc passes through it.
    fn share(self, x: i32) -> Option<u32> {
        let share = ((x + 1) * FINE - self.0) * 256 / (FINE + self.1 - self.0);
        (self.first()..self.end()).contains(&x).then_some(share as u32)
    }
}
