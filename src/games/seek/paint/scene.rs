//! Seek's scene: its things on their chapter's backdrop, and any leaves on them.

use std::collections::VecDeque;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use huarong_core::picture::layer::Layer;
use resvg::tiny_skia::{Color, Paint, Pixmap, Rect, Transform};
use serde::{Deserialize, Serialize};

use super::backdrop;
use super::leaves::{self, Leaves};
use super::sprite::Sprites;
use crate::seek::rules::{Round, Thing};

/// A thing's rim, as a share of a cell.
const RIM: f32 = 0.026;
/// Enough of the things to last from one row of patches to the next.
const KEPT_PIXELS: usize = 1_500_000;

/// A scene as it is to be painted. Areas are left, top, width and height in pixels.
#[derive(Serialize, Deserialize)]
pub struct SceneLook {
    pub round: Round,
    /// A cell's side.
    pub cell: i32,
    /// Red, green, blue and opacity: what lies beyond the scene, and what dims its backdrop.
    pub outside: [u8; 4],
    pub veil: [u8; 4],
    /// Whether its leaves are left out.
    pub bare: bool,
}

impl SceneLook {
    pub fn of(round: Round, cell: i32) -> Self {
        Self { round, cell: cell.max(1), outside: [0, 0, 0, 255], veil: [0; 4], bare: false }
    }

    /// Areas with equal signatures have equal pixels.
    pub fn signature(&self, area: [i32; 4]) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.outside, self.veil, self.round.scenes_cleared()).hash(&mut hasher);
        for area in self.laps(area) {
            self.touching(area, 0).for_each(|(index, _)| index.hash(&mut hasher));
            self.covered(area).for_each(|(index, _)| (!index).hash(&mut hasher));
        }
        hasher.finish()
    }

    /// Where `area` falls in the scene: on a belt, once for each time round that it shows.
    fn laps(&self, [left, top, width, height]: [i32; 4]) -> impl Iterator<Item = [i32; 4]> {
        let length = self.size()[0];
        let lap = |x: i32| if self.round.is_belt() { x.div_euclid(length) } else { 0 };
        (lap(left)..=lap(left + width - 1))
            .map(move |lap| [left - lap * length, top, width, height])
    }

    fn size(&self) -> [i32; 2] {
        let scene = self.round.scene();
        [scene.columns(), scene.rows()].map(|cells| i32::from(cells) * self.cell)
    }

    fn place(&self, thing: Thing) -> [i32; 4] {
        [thing.column, thing.row, thing.width, thing.height].map(|it| i32::from(it) * self.cell)
    }

    /// The things not yet found that come within `margin` of `area`.
    fn touching(&self, area: [i32; 4], margin: i32) -> impl Iterator<Item = (u16, Thing)> {
        let [left, top, width, height] = area;
        let meet = move |one: i32, length: i32, other: i32, other_length: i32| {
            one < other + other_length + margin && other < one + length + margin
        };
        self.round.scene().indexed().filter(move |&(index, thing)| {
            let [x, y, across, down] = self.place(thing);
            meet(x, across, left, width)
                && meet(y, down, top, height)
                && !self.round.is_found(index)
        })
    }

    /// The things whose leaves may reach `area`.
    fn covered(&self, area: [i32; 4]) -> impl Iterator<Item = (u16, Thing)> {
        let near = self.touching(area, self.overhang());
        near.filter(|&(index, _)| !self.bare && self.round.is_covered(index))
    }

    /// The bare backdrop of `area`.
    fn ground(&self, area: [i32; 4]) -> Pixmap {
        let ([left, _, width, height], [across, down]) = (area, self.size());
        let mut pixels =
            Pixmap::new(width.max(1) as u32, height.max(1) as u32).expect("a small area");
        let [red, green, blue, _] = self.outside;
        pixels.fill(Color::from_rgba8(red, green, blue, u8::MAX));
        for [left, top, ..] in self.laps(area) {
            pixels = backdrop::paint(self.round.chapter(), pixels, [-left, -top, across, down]);
        }
        lay(&mut pixels, 0..width, self.veil);
        // The backdrop runs raggedly past the scene's ends.
        if !self.round.is_belt() {
            lay(&mut pixels, 0..-left, self.outside);
            lay(&mut pixels, across - left..width, self.outside);
        }
        pixels
    }

    fn overhang(&self) -> i32 {
        (leaves::OVERHANG * self.cell as f32).ceil() as i32
    }
}

/// Paints scenes, and keeps what it has lately drawn at the latest size.
#[derive(Default)]
pub struct Scenery {
    sprites: Sprites,
    /// The oldest first.
    drawn: VecDeque<(Thing, Layer)>,
    leaves: Leaves,
    cell: i32,
}

impl Scenery {
    /// A few rows of a scene, halfway down its left end, at whatever size fills the picture.
    pub fn glimpse(look: SceneLook, width: i32, height: i32) -> Pixmap {
        let look = SceneLook { cell: (height / 5).max(width / 12).max(1), ..look };
        let top = (look.size()[1] - height).max(0) / 2 / look.cell * look.cell;
        Self::default().paint(&look, [0, top, width, height])
    }

    /// An opaque picture of `area`.
    pub fn paint(&mut self, look: &SceneLook, area: [i32; 4]) -> Pixmap {
        self.fit(look);
        let mut pixels = look.ground(area);
        for area @ [left, top, ..] in look.laps(area) {
            for (index, _) in look.touching(area, 0) {
                self.thing(look, index).lay_on(&mut pixels, left, top);
            }
            let covered: Vec<_> = look.covered(area).map(|(_, thing)| thing).collect();
            self.leaves.lay(&covered, &mut pixels, [left, top], look.cell);
        }
        pixels
    }

    /// The thing with this index, alone in its cells.
    pub fn thing(&mut self, look: &SceneLook, index: u16) -> &Layer {
        self.fit(look);
        let thing = look.round.scene().thing(index);
        if let Some(at) = self.drawn.iter().position(|(kept, _)| *kept == thing) {
            return &self.drawn[at].1;
        }
        while self.drawn.iter().map(|it| it.1.pixels.pixels().len()).sum::<usize>() > KEPT_PIXELS {
            self.drawn.pop_front();
        }
        let [left, top, width, height] = look.place(thing);
        let (size, rim) = ([width as u32, height as u32], (look.cell as f32 * RIM).round());
        let pixels = self.sprites.sticker(thing.item, thing.angle, size, rim as i32);
        self.drawn.push_back((thing, Layer { left, top, pixels }));
        &self.drawn[self.drawn.len() - 1].1
    }

    /// The heap of leaves that lay on thing `index`, alone.
    pub fn heap(&mut self, look: &SceneLook, index: u16) -> Option<Layer> {
        self.fit(look);
        let under = look.round.heap_at(index).iter().filter(|&&it| !look.round.is_found(it));
        let things: Vec<_> = under.map(|&it| look.round.scene().thing(it)).collect();
        let (places, margin) = (|| things.iter().map(|&it| look.place(it)), look.overhang());
        let start = |axis: usize| Some(places().map(|it| it[axis]).min()? - margin);
        let end = |axis: usize| Some(places().map(|it| it[axis] + it[axis + 2]).max()? + margin);
        let (left, top) = (start(0)?, start(1)?);
        let mut pixels = Pixmap::new((end(0)? - left) as u32, (end(1)? - top) as u32)?;
        self.leaves.lay(&things, &mut pixels, [left, top], look.cell);
        Some(Layer { left, top, pixels })
    }

    /// Forgets what was drawn at another size.
    fn fit(&mut self, look: &SceneLook) {
        if std::mem::replace(&mut self.cell, look.cell) != look.cell {
            (self.drawn, self.leaves) = Default::default();
        }
    }
}

/// Lays a colour over these `columns` of `pixels`.
fn lay(pixels: &mut Pixmap, columns: Range<i32>, [red, green, blue, alpha]: [u8; 4]) {
    let band =
        Rect::from_ltrb(columns.start as f32, 0.0, columns.end as f32, pixels.height() as f32);
    if let Some(band) = band.filter(|_| alpha > 0 && !columns.is_empty()) {
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, alpha);
        pixels.fill_rect(band, &paint, Transform::identity(), None);
    }
}

#[cfg(test)]
mod tests {
    use huarong_core::dice::Dice;

    use super::*;

    fn look(level: u8) -> SceneLook {
        SceneLook::of(Round::deal(level, true, &mut Dice::seeded(1)), 24)
    }

    #[test]
    fn a_backdrop_covers_its_scene_and_no_more() {
        for level in [1, 7, 13, 19, 31] {
            let look = SceneLook { outside: [255, 0, 255, 255], bare: true, ..look(level) };
            let [across, down] = look.size();
            let pixels = Scenery::default().paint(&look, [-40, 0, across + 80, down]);
            for (x, pixel) in (-40..across + 40).cycle().zip(pixels.data().as_chunks().0) {
                assert_eq!(
                    *pixel != look.outside,
                    (0..across).contains(&x),
                    "level {level} at {x}"
                );
            }
        }
    }

    #[test]
    fn a_belt_is_the_same_every_time_round() {
        let (look, mut scenery) = (look(25), Scenery::default());
        let mut join = |lap: i32| scenery.paint(&look, [lap * look.size()[0] - 100, 0, 200, 300]);
        assert!(join(0) == join(-3) && join(0) == join(7));
    }
}
