//! The size of a backdrop, and the plain shapes that every picture here is built from.

use std::f32::consts::{FRAC_PI_2, PI};

use huarong_core::picture::art::kit::{Colour, Ink, Point, SIDE, Shape, Sheet, hex};

pub const WIDTH: f32 = 2500.0;
/// How far a backdrop is painted past its edges.
const BLEED: f32 = 20.0;
pub const LEFT: f32 = -BLEED;
pub const RIGHT: f32 = WIDTH + BLEED;
pub const TOP: f32 = -BLEED;
pub const BOTTOM: f32 = SIDE + BLEED;
pub const WHITE: Colour = hex(0xffffff);
/// A cast shadow: violet, because grey would muddy the pale colours under it.
pub const SHADOW: Colour = hex(0x4a3470);

/// Left, top, width and height.
pub type Area = [f32; 4];

pub fn inset([x, y, width, height]: Area, by: f32) -> Area {
    [x + by, y + by, width - 2.0 * by, height - 2.0 * by]
}

/// `from`, then every `step` short of `to`.
pub fn every(from: f32, to: f32, step: f32) -> impl Iterator<Item = f32> {
    (0..((to - from) / step).ceil() as u32).map(move |n| from + n as f32 * step)
}

/// A gradient through `colours`, evenly spaced from `top` down to `bottom`.
pub fn fade(top: f32, bottom: f32, colours: &[Colour]) -> Ink {
    let last = (colours.len() - 1) as f32;
    let stops: Vec<_> = colours.iter().enumerate().map(|(n, &c)| (n as f32 / last, c)).collect();
    Ink::linear((0.0, top), (0.0, bottom), &stops)
}

/// A line that wanders up to `height` from `level`, about once in `length`, without repeating.
pub fn wave(level: f32, height: f32, length: f32) -> impl Fn(f32) -> f32 + Copy {
    move |x| {
        let turn = x / length * 2.0 * PI + level;
        level + height * (0.7 * turn.sin() + 0.3 * (turn * 2.3 + 1.0).sin())
    }
}

/// The ground under `edge` and above `bottom`, all the way across a backdrop.
pub fn below(edge: impl Fn(f32) -> f32, bottom: f32) -> Shape {
    let mut points: Vec<Point> = every(LEFT, RIGHT + 1.0, 10.0).map(|x| (x, edge(x))).collect();
    points.extend([(RIGHT, bottom), (LEFT, bottom)]);
    Shape::polygon(&points)
}

/// An opening with a round head.
pub fn arch([x, y, width, height]: Area) -> Shape {
    let radius = width / 2.0;
    let mut points: Vec<Point> = arc((x + radius, y + radius), radius, PI, PI).collect();
    points.extend([(x + width, y + height), (x, y + height)]);
    Shape::polygon(&points)
}

fn rounded(area: Area, radius: f32) -> Shape {
    let [x, y, width, height] = inset(area, radius);
    let corners = [(x + width, y + height), (x, y + height), (x, y), (x + width, y)];
    let turn = |(n, centre)| arc(centre, radius, n as f32 * FRAC_PI_2, FRAC_PI_2);
    Shape::polygon(&corners.into_iter().enumerate().flat_map(turn).collect::<Vec<_>>())
}

fn arc((x, y): Point, radius: f32, from: f32, sweep: f32) -> impl Iterator<Item = Point> {
    let steps = (radius.sqrt() * sweep).ceil().max(1.0);
    (0..=steps as u32).map(move |n| {
        let (sin, cos) = (from + sweep * n as f32 / steps).sin_cos();
        (x + cos * radius, y + sin * radius)
    })
}

/// Shorthand for filling one shape.
pub trait Brush {
    fn block(&mut self, area: Area, ink: impl Into<Ink>);
    /// A block with round corners.
    fn slab(&mut self, area: Area, radius: f32, ink: impl Into<Ink>);
    /// A block all the way across a backdrop.
    fn band(&mut self, top: f32, bottom: f32, ink: impl Into<Ink>);
    fn oval(&mut self, centre: Point, across: f32, down: f32, ink: impl Into<Ink>);
    fn facet(&mut self, corners: &[Point], ink: impl Into<Ink>);
    /// Fills SVG path data.
    fn form(&mut self, data: &str, ink: impl Into<Ink>);
    /// Strokes SVG path data.
    fn trace(&mut self, data: &str, width: f32, ink: impl Into<Ink>);
    /// Paints upright, with the origin moved to `origin`.
    fn at(&mut self, origin: Point, scale: f32, paint: impl FnOnce(&mut Self));
}

impl Brush for Sheet {
    fn block(&mut self, [x, y, width, height]: Area, ink: impl Into<Ink>) {
        self.fill(&Shape::rect(x, y, width, height), ink);
    }

    fn slab(&mut self, area: Area, radius: f32, ink: impl Into<Ink>) {
        self.fill(&rounded(area, radius), ink);
    }

    fn band(&mut self, top: f32, bottom: f32, ink: impl Into<Ink>) {
        self.block([LEFT, top, RIGHT - LEFT, bottom - top], ink);
    }

    fn oval(&mut self, centre: Point, across: f32, down: f32, ink: impl Into<Ink>) {
        self.fill(&Shape::ellipse(centre, across, down), ink);
    }

    fn facet(&mut self, corners: &[Point], ink: impl Into<Ink>) {
        self.fill(&Shape::polygon(corners), ink);
    }

    fn form(&mut self, data: &str, ink: impl Into<Ink>) {
        self.fill(&Shape::svg(data), ink);
    }

    fn trace(&mut self, data: &str, width: f32, ink: impl Into<Ink>) {
        self.stroke(&Shape::svg(data), width, ink);
    }

    fn at(&mut self, origin: Point, scale: f32, paint: impl FnOnce(&mut Self)) {
        self.placed(origin, 0.0, (scale, scale), paint);
    }
}
