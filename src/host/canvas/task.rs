//! What a frame has to do in one band.

use huarong_core::picture::Area;

use super::band::Band;
use super::changes;
use super::pixel::Rgba;
use super::rectangle::Rectangle;
use super::texture::Texture;

/// If a band has more shapes than this, they are small and scattered over its memory, so it pays to
/// fetch the band first.
const CROWDED: usize = 8;
/// A picture narrower than this hides too little for its opaque core to be worth finding.
const WIDE: i32 = 16;

pub enum Shape {
    Fill(Rgba),
    Rectangle(Rectangle),
    Texture(Texture),
}

#[derive(Clone, Default)]
pub struct Task {
    /// Back to front: a shape's index, and the part of it to draw.
    waiting: Vec<(usize, Area)>,
    /// The bounds of all the waiting parts.
    pub stale: Option<Area>,
    pub changed: Option<Area>,
}

impl Task {
    pub fn add(&mut self, index: usize, part: Area) {
        self.waiting.push((index, part));
        self.stale = Some(self.stale.map_or(part, |stale| stale.join(part)));
    }

    /// Draws the waiting shapes. Given `scratch`, compares before and after, and counts only what differs as changed.
    pub fn carry_out(
        &mut self,
        band: &mut Band,
        shapes: &[Shape],
        scratch: Option<&mut Vec<Rgba>>,
    ) {
        let Some(stale) = self.stale.take() else { return };
        let shown = self.shown(shapes, stale);
        let draw = |band: &mut Band| {
            for &(index, part, is_core) in shown.iter().rev() {
                match &shapes[index] {
                    Shape::Fill(colour) => band.fill(part, *colour),
                    Shape::Rectangle(rectangle) => rectangle.draw(band, part),
                    Shape::Texture(texture) if is_core => texture.copy(band, part),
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
        self.changed = changed.into_iter().chain(self.changed).reduce(Area::join);
        self.waiting.clear();
    }

    /// The parts that no picture hides, front to back, each with whether it is a picture's opaque core.
    fn shown(&self, shapes: &[Shape], stale: Area) -> Vec<(usize, Area, bool)> {
        let mut shown = Vec::with_capacity(self.waiting.len());
        // The cores so far that are as tall as `stale`, left to right.
        let mut covers: Vec<Area> = Vec::new();
        for &(index, part) in self.waiting.iter().rev() {
            let known = shown.len();
            for piece in between(part, &covers) {
                let core = match &shapes[index] {
                    Shape::Texture(texture) if piece.width() >= WIDE => texture.core(piece),
                    _ => None,
                };
                shown.extend(between(piece, core.as_slice()).map(|edge| (index, edge, false)));
                shown.extend(core.map(|core| (index, core, true)));
            }
            for &(_, core, _) in
                shown[known..].iter().filter(|it| it.2 && it.1.rows() == stale.rows())
            {
                covers.insert(covers.partition_point(|it| it.left < core.left), core);
            }
        }
        shown
    }
}

/// What is left of `part` without the columns of `covers`, which must be sorted and must not overlap.
fn between(part: Area, covers: &[Area]) -> impl Iterator<Item = Area> {
    let mut left = part.left;
    let edges = covers.iter().map(|it| (it.left, it.right)).chain([(part.right, part.right)]);
    edges.filter_map(move |(start, end)| {
        let gap = Area { left, right: start.min(part.right), ..part };
        left = left.max(end);
        (gap.left < gap.right).then_some(gap)
    })
}
