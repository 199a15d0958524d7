//! Outlines.

use resvg::tiny_skia::{Path, PathBuilder, Rect};
use svgtypes::{SimplePathSegment, SimplifyingPathParser};

pub type Point = (f32, f32);

/// The point `distance` from `(x, y)`, at `angle` radians clockwise from the right.
pub fn polar((x, y): Point, angle: f32, distance: f32) -> Point {
    (x + angle.cos() * distance, y + angle.sin() * distance)
}

/// The point `share` of the way from `from` to `to`.
pub fn lerp(from: Point, to: Point, share: f32) -> Point {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

/// An outline. An empty outline is allowed, and paints nothing.
#[derive(Clone)]
pub struct Shape(Option<Path>);

impl Shape {
    pub fn rect(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self(Rect::from_xywh(x, y, width, height).map(PathBuilder::from_rect))
    }

    pub fn circle(centre: Point, radius: f32) -> Self {
        Self::ellipse(centre, radius, radius)
    }

    pub fn ellipse((x, y): Point, across: f32, down: f32) -> Self {
        Self(
            Rect::from_ltrb(x - across, y - down, x + across, y + down)
                .and_then(PathBuilder::from_oval),
        )
    }

    /// Straight lines through `points`, left open.
    pub fn line(points: &[Point]) -> Self {
        Self(straight(points).finish())
    }

    pub fn polygon(points: &[Point]) -> Self {
        let mut path = straight(points);
        path.close();
        Self(path.finish())
    }

    /// A smooth open curve through `points`.
    pub fn curve(points: &[Point]) -> Self {
        let last = points.len() as isize - 1;
        Self(smooth(last, |index| points[index.clamp(0, last) as usize]).finish())
    }

    /// A smooth closed curve through `points`.
    pub fn blob(points: &[Point]) -> Self {
        let count = points.len() as isize;
        let mut path = smooth(count, |index| points[index.rem_euclid(count) as usize]);
        path.close();
        Self(path.finish())
    }

    /// SVG path data.
    pub fn svg(data: &str) -> Self {
        let mut path = PathBuilder::new();
        for segment in SimplifyingPathParser::from(data) {
            match segment.expect("the pictures' own path data, which a test paints") {
                SimplePathSegment::MoveTo { x, y } => path.move_to(x as f32, y as f32),
                SimplePathSegment::LineTo { x, y } => path.line_to(x as f32, y as f32),
                SimplePathSegment::Quadratic { x1, y1, x, y } => {
                    path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32)
                }
                SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                    path.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32);
                }
                SimplePathSegment::ClosePath => path.close(),
            }
        }
        Self(path.finish())
    }

    pub(super) fn path(&self) -> Option<&Path> {
        self.0.as_ref()
    }
}

fn straight(points: &[Point]) -> PathBuilder {
    let mut path = PathBuilder::new();
    for &(x, y) in points {
        if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path
}

/// Catmull–Rom spans from `point(0)` to `point(spans)`.
fn smooth(spans: isize, point: impl Fn(isize) -> Point) -> PathBuilder {
    let mut path = PathBuilder::new();
    for index in 0..spans {
        let [before, from, to, after] = [-1, 0, 1, 2].map(|step| point(index + step));
        if index == 0 {
            path.move_to(from.0, from.1);
        }
        let leave = (from.0 + (to.0 - before.0) / 6.0, from.1 + (to.1 - before.1) / 6.0);
        let arrive = (to.0 - (after.0 - from.0) / 6.0, to.1 - (after.1 - from.1) / 6.0);
        path.cubic_to(leave.0, leave.1, arrive.0, arrive.1, to.0, to.1);
    }
    path
}
