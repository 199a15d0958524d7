//! What the built-in pictures are painted with. A picture is [`SIDE`] units square, y downwards.

mod chance;
mod ink;
mod shape;

pub use chance::Chance;
pub use ink::{Colour, Ink, hex};
use resvg::tiny_skia::{FillRule, LineCap, LineJoin, Mask, Path, Pixmap, Stroke, Transform};
pub use shape::{Point, Shape, lerp, polar};

pub const SIDE: f32 = 1000.0;

/// A surface to paint on, at any resolution.
pub struct Sheet {
    pixmap: Pixmap,
    transform: Transform,
    clip: Option<Mask>,
}

impl Sheet {
    /// `transform` takes the picture's units to the pixels of `pixmap`.
    pub fn new(pixmap: Pixmap, transform: Transform) -> Self {
        Self { pixmap, transform, clip: None }
    }

    pub fn finish(self) -> Pixmap {
        self.pixmap
    }

    /// Covers the whole picture.
    pub fn wash(&mut self, ink: impl Into<Ink>) {
        self.fill(&Shape::rect(-10.0, -10.0, SIDE + 20.0, SIDE + 20.0), ink);
    }

    pub fn fill(&mut self, shape: &Shape, ink: impl Into<Ink>) {
        if let Some(path) = shape.path().filter(|path| self.shows(path, 0.0)) {
            let paint = ink.into().paint();
            self.pixmap.fill_path(
                path,
                &paint,
                FillRule::Winding,
                self.transform,
                self.clip.as_ref(),
            );
        }
    }

    /// Draws the outline of `shape`, with round ends and joins.
    pub fn stroke(&mut self, shape: &Shape, width: f32, ink: impl Into<Ink>) {
        if let Some(path) = shape.path().filter(|path| self.shows(path, width)) {
            let stroke = Stroke {
                width,
                line_cap: LineCap::Round,
                line_join: LineJoin::Round,
                ..Stroke::default()
            };
            self.pixmap.stroke_path(
                path,
                &ink.into().paint(),
                &stroke,
                self.transform,
                self.clip.as_ref(),
            );
        }
    }

    pub fn dot(&mut self, centre: Point, radius: f32, ink: impl Into<Ink>) {
        self.fill(&Shape::circle(centre, radius), ink);
    }

    /// A soft round light, or with a dark colour a soft shadow.
    pub fn glow(&mut self, centre: Point, radius: f32, colour: Colour) {
        let stops = [
            (0.0, colour),
            (0.35, colour.alpha(0.45)),
            (0.7, colour.alpha(0.1)),
            (1.0, colour.alpha(0.0)),
        ];
        self.dot(centre, radius, Ink::radial(centre, radius, &stops));
    }

    /// Paints with the origin moved to `at`, turned clockwise by `degrees` and scaled.
    pub fn placed(
        &mut self,
        at: Point,
        degrees: f32,
        scale: (f32, f32),
        paint: impl FnOnce(&mut Self),
    ) {
        let outer = self.transform;
        self.transform =
            outer.pre_translate(at.0, at.1).pre_rotate(degrees).pre_scale(scale.0, scale.1);
        paint(self);
        self.transform = outer;
    }

    /// Paints only inside `shape`. Each call costs a mask the size of the picture.
    pub fn clipped(&mut self, shape: &Shape, paint: impl FnOnce(&mut Self)) {
        let (Some(path), Some(mut mask)) =
            (shape.path(), Mask::new(self.pixmap.width(), self.pixmap.height()))
        else {
            return;
        };
        match &self.clip {
            Some(outer) => {
                mask.clone_from(outer);
                mask.intersect_path(path, FillRule::Winding, true, self.transform);
            }
            None => mask.fill_path(path, FillRule::Winding, true, self.transform),
        }
        let outer = self.clip.replace(mask);
        paint(self);
        self.clip = outer;
    }

    /// Whether anything within `margin` of `path` may reach this sheet's pixels. When a picture is painted in patches,
    /// most of its shapes miss any one patch.
    fn shows(&self, path: &Path, margin: f32) -> bool {
        let reach = path.bounds().outset(margin, margin);
        reach.and_then(|it| it.transform(self.transform)).is_none_or(|it| {
            let (width, height) = (self.pixmap.width() as f32, self.pixmap.height() as f32);
            it.right() > -1.0 && it.bottom() > -1.0 && it.left() <= width && it.top() <= height
        })
    }
}
