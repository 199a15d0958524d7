//! What a frame has to do in one band.

use super::area::Area;
use super::band::Band;
use super::changes;
use super::pixel::Argb;
use super::rectangle::Rectangle;
use super::texture::Texture;

/// More shapes than this in a band are small ones, which jump about in its memory.
const CROWDED: usize = 8;

pub enum Shape {
    Fill(Argb),
    Rectangle(Rectangle),
    Texture(Texture),
}

#[derive(Clone, Default)]
pub struct Task {
    /// Back to front: a shape's index, and the part of it to draw.
    waiting: Vec<(usize, Area)>,
    /// What those parts lie within.
    pub stale: Option<Area>,
    pub changed: Option<Area>,
}

impl Task {
    pub fn add(&mut self, index: usize, part: Area) {
        self.waiting.push((index, part));
        self.stale = Some(part.join(self.stale));
    }

    /// Given scratch to compare with, it counts only what comes out different as changed.
    pub fn carry_out(
        &mut self,
        band: &mut Band,
        shapes: &[Shape],
        scratch: Option<&mut Vec<Argb>>,
    ) {
        let Some(stale) = self.stale.take() else { return };
        let shown = &self.waiting[self.hidden(shapes, stale)..];
        let draw = |band: &mut Band| {
            for &(index, part) in shown {
                match &shapes[index] {
                    Shape::Fill(colour) => band.fill(part, *colour),
                    Shape::Rectangle(rectangle) => rectangle.draw(band, part),
                    Shape::Texture(texture) => texture.draw(band, part),
                }
            }
            band.finish();
        };
        let changed = match scratch {
            Some(scratch) => changes::watch(band, stale, scratch, draw),
            None => {
                if shown.len() > CROWDED {
                    band.fetch(stale);
                }
                draw(band);
                Some(stale)
            }
        };
        self.changed = changed.map(|it| it.join(self.changed)).or(self.changed);
        self.waiting.clear();
    }

    /// How many of the first parts lie behind a row of pictures that covers all of `stale`, as a
    /// stage's patches do.
    fn hidden(&self, shapes: &[Shape], stale: Area) -> usize {
        let is_cover = |&(index, part): &(usize, Area)| {
            part.rows() == stale.rows()
                && matches!(&shapes[index], Shape::Texture(it) if it.is_opaque())
        };
        let first = self.waiting.iter().position(is_cover).unwrap_or(0);
        let reach = |right: i32, &(_, part): &(usize, Area)| {
            if part.left <= right { right.max(part.right) } else { right }
        };
        let right = self.waiting[first..].iter().filter(|it| is_cover(it)).fold(stale.left, reach);
        if right == stale.right { first } else { 0 }
    }
}
