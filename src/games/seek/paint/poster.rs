//! Seek's picture on Home: a corner of a scene, with no cloth under it.

use resvg::tiny_skia::Pixmap;

use super::{SceneLook, Scenery};
use crate::dice::Dice;
use crate::games::seek::rules::Round;

pub fn poster(width: u32, height: u32) -> Pixmap {
    let mut pixels = Pixmap::new(width, height).expect("a card's size");
    let cell = (width.min(height) / 4).max(width.max(height) / 10).max(1) as i32;
    let round = Round::deal(4, false, &mut Dice::seeded(5));
    let (look, mut scenery) = (SceneLook { round, cell, cloth: [[0; 3]; 2] }, Scenery::default());
    for (index, thing) in look.touching([0, 0, width as i32, height as i32]) {
        scenery.thing(&look, index, thing).lay_on(&mut pixels, 0, 0);
    }
    pixels
}
