//! Pieces that lie as one, drawn as one shape on one pixel grid so that no seam can open.

use huarong_core::picture::Area;
use huarong_core::picture::layer::Layer;
use resvg::tiny_skia::Pixmap;

use super::bevel::Bevel;
use super::cover::{FINE, Line, cover};
use super::scaled::ScaledPicture;
use super::shadow::Shadow;
use super::space::{Scale, TableArea};
use crate::jigsaw::rules::{Cut, Pose};

/// Pixels drawn at a time, each way. This bounds the scratch memory.
const BLOCK: i32 = 512;

/// Joined pieces in pixel space.
#[derive(Clone, Debug)]
pub struct Group {
    /// Its shift is in whole pixels, so a group looks the same wherever it lies.
    pub pose: Pose,
    pub shadow: Option<Shadow>,
    scale: Scale,
    /// Each with the pixels that it can change.
    pieces: Vec<(u16, Area)>,
}

impl Group {
    /// Those of `pieces` that `cut` has, lying at `pose`.
    pub fn new(
        cut: &Cut,
        pieces: &[u16],
        pose: Pose,
        scale: Scale,
        shadow: Option<Shadow>,
    ) -> Self {
        let pose = Pose { x: scale.round(pose.x), y: scale.round(pose.y), turn: pose.turn % 4 };
        let margin = shadow.map_or(0, Shadow::reach).max(Bevel::new(scale).reach());
        let known = pieces.iter().filter(|&&piece| piece < cut.grid().count());
        let reach = |piece| scale.cover(cut.reach(piece)).carried(pose).grown(margin);
        Self { pose, shadow, scale, pieces: known.map(|&piece| (piece, reach(piece))).collect() }
    }

    /// The pieces that can change pixels of `area`.
    pub fn touching(&self, area: Area) -> impl Iterator<Item = u16> {
        self.pieces.iter().filter_map(move |&(piece, reach)| reach.meet(area).map(|_| piece))
    }

    /// The part of `area` that it can change, if any.
    pub fn part_of(&self, area: Area) -> Option<Area> {
        self.pieces.iter().filter_map(|(_, reach)| reach.meet(area)).reduce(Area::join)
    }

    /// Draws it over `target`, which shows `area`.
    pub fn draw(&self, cut: &Cut, scaled: &mut ScaledPicture, target: &mut Pixmap, area: Area) {
        for part in area.blocks(BLOCK).filter_map(|block| self.part_of(block)) {
            let layer =
                Layer { left: part.left, top: part.top, pixels: self.part(cut, scaled, part) };
            layer.lay_on(target, area.left, area.top);
        }
    }

    fn part(&self, cut: &Cut, scaled: &mut ScaledPicture, part: Area) -> Pixmap {
        let lines = self.lines(cut, part);
        // From here on the origin is the picture's corner.
        let area = part.carried(Pose::HOME.moved(-self.pose.x, -self.pose.y));
        let wide = area.grown(self.shadow.map_or(0, Shadow::reach));
        let cover = cover(&lines, wide);
        let shade = self.shadow.map(|shadow| (shadow.cast(&cover, wide.stride()), shadow.offset));
        let mut colours = scaled.fetch(self.scale, self.pose.turn, area);
        let inside = |x, y| cover[wide.index(x, y)] >= 128;
        Bevel::new(self.scale).press(&lines, area, &mut colours, inside);

        let tint = self.shadow.map_or([0; 3], |shadow| shadow.colour);
        let (mut pixels, width) = (area.blank(), area.stride());
        let rows = pixels.data_mut().as_chunks_mut().0.chunks_mut(width).zip(colours.chunks(width));
        for (y, (row, colours)) in (area.top..).zip(rows) {
            let cover = &cover[wide.index(area.left, y)..];
            let shade =
                shade.as_ref().map(|(all, by)| &all[wide.index(area.left - by[0], y - by[1])..]);
            for (x, (pixel, &colour)) in row.iter_mut().zip(colours).enumerate() {
                *pixel = over_shadow(colour, cover[x], tint, shade.map_or(0, |shade| shade[x]));
            }
        }
        pixels
    }

    /// The outlines of the pieces near `area`, turned but not shifted.
    fn lines(&self, cut: &Cut, area: Area) -> Vec<Line> {
        // A chord's error falls with the square of the steps.
        let steps = (0.55 * self.scale.cell().sqrt()).ceil().max(2.0) as usize;
        let place = |point: [f32; 2]| {
            let [x, y] = point.map(|at| (self.scale.of(at) * FINE as f64 + 0.5) as i64);
            [[x, y], [-y, x], [-x, -y], [y, -x]][usize::from(self.pose.turn)]
        };
        let mut lines = Vec::new();
        for piece in self.touching(area) {
            let points: Vec<_> = cut.outline(piece, steps).into_iter().map(place).collect();
            lines.extend(points.iter().zip(points.iter().cycle().skip(1)).map(|(&a, &b)| [a, b]));
        }
        lines
    }
}

/// A premultiplied pixel: `colour` as far as `cover` says, on `tint` as opaque as `shade`.
fn over_shadow(colour: [u8; 3], cover: u8, tint: [u8; 3], shade: u8) -> [u8; 4] {
    let times = |a: u8, b: u8| ((u16::from(a) * u16::from(b) + 127) / 255) as u8;
    match (cover, shade) {
        (0, 0) => [0; 4],
        (255, _) => [colour[0], colour[1], colour[2], 255],
        _ => {
            let under = times(shade, 255 - cover);
            let part = |at: usize| times(colour[at], cover) + times(tint[at], under);
            [part(0), part(1), part(2), cover + under]
        }
    }
}
