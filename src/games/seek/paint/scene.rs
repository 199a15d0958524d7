//! Seek's scene: its things on a chequered cloth.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use resvg::tiny_skia::{Pixmap, PremultipliedColorU8};

use super::sprite::Sprites;
use crate::games::seek::rules::{Round, Thing};
use crate::picture::layer::Layer;

/// A scene as it is to be painted. Areas are left, top, width and height in pixels.
pub struct SceneLook {
    pub round: Round,
    /// A cell's side.
    pub cell: i32,
    pub cloth: [[u8; 3]; 2],
}

impl SceneLook {
    /// Areas with equal signatures have equal pixels.
    pub fn signature(&self, area: [i32; 4]) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.cloth.hash(&mut hasher);
        self.touching(area).for_each(|(index, _)| index.hash(&mut hasher));
        hasher.finish()
    }

    fn place(&self, thing: Thing) -> [i32; 4] {
        [thing.column, thing.row, thing.width, thing.height].map(|it| i32::from(it) * self.cell)
    }

    pub(super) fn touching(
        &self,
        [left, top, width, height]: [i32; 4],
    ) -> impl Iterator<Item = (u16, Thing)> {
        (0..).zip(self.round.scene().things().iter().copied()).filter(move |&(index, thing)| {
            let [x, y, across, down] = self.place(thing);
            let overlaps =
                x < left + width && left < x + across && y < top + height && top < y + down;
            overlaps && !self.round.is_found(index)
        })
    }
}

/// Paints scenes, and keeps the things that it has drawn at the latest size.
#[derive(Default)]
pub struct Scenery {
    pub sprites: Sprites,
    drawn: HashMap<u16, (Thing, Layer)>,
    cell: i32,
}

impl Scenery {
    /// An opaque picture of `area`.
    pub fn paint(&mut self, look: &SceneLook, area: [i32; 4]) -> Pixmap {
        let [left, top, width, height] = area;
        let mut pixels =
            Pixmap::new(width.max(1) as u32, height.max(1) as u32).expect("a small area");
        let cloth = look.cloth.map(|[red, green, blue]| {
            PremultipliedColorU8::from_rgba(red, green, blue, 255).expect("opaque")
        });
        let square = |at: i32| at.div_euclid((look.cell / 2).max(1));
        let checks: Vec<i32> = (left..left + width).map(square).collect();
        for (y, row) in (top..).zip(pixels.pixels_mut().chunks_mut(width.max(1) as usize)) {
            let down = square(y);
            row.iter_mut()
                .zip(&checks)
                .for_each(|(pixel, across)| *pixel = cloth[((across + down) & 1) as usize]);
        }
        for (index, thing) in look.touching(area) {
            self.thing(look, index, thing).lay_on(&mut pixels, left, top);
        }
        pixels
    }

    /// The thing with this index, alone in its cells.
    pub fn thing(&mut self, look: &SceneLook, index: u16, thing: Thing) -> &Layer {
        if std::mem::replace(&mut self.cell, look.cell) != look.cell
            || self.drawn.get(&index).is_some_and(|(kept, _)| *kept != thing)
        {
            self.drawn.clear();
        }
        let drawn = self.drawn.entry(index).or_insert_with(|| {
            let [left, top, width, height] = look.place(thing);
            let pixels = self.sprites.draw(thing.item, thing.angle, width as u32, height as u32);
            (thing, Layer { left, top, pixels })
        });
        &drawn.1
    }
}
