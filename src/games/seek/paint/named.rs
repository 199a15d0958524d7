//! The pictures that Seek's markup asks for by name.

use resvg::tiny_skia::{Pixmap, Transform};

use super::scene::{SceneLook, Scenery};
use super::sprite::Sprites;
use super::{art, backdrop, beam};
use crate::dice::Dice;
use crate::games::seek::rules::{Chapter, Item, Round};
use crate::picture::art::Painter;
use crate::picture::art::kit::{SIDE, Sheet};

/// Outlines are cut from red paper.
const PAPER: [u8; 4] = [0xb2, 0x24, 0x15, 0xff];

pub fn paint(name: &str, width: u32, height: u32) -> Option<Pixmap> {
    let blank = || Pixmap::new(width, height);
    let item = |code| Some(Sprites::default().draw(Item::read(code)?, 0, width, height));
    Some(match name.split('/').collect::<Vec<_>>()[..] {
        ["seek"] => poster(width as i32, height as i32),
        ["seek", "map"] => centred(art::map, blank()?),
        ["seek", "ending"] => centred(art::ending, blank()?),
        ["seek", "beam"] => beam::beam(blank()?),
        ["seek", "place", index] => {
            backdrop::cover(*Chapter::ALL.get(index.parse::<usize>().ok()?)?, blank()?)
        }
        ["seek", "picture", code] => item(code)?,
        ["seek", "outline", code] => cut_out(item(code)?),
        _ => return None,
    })
}

pub fn picture_of(item: Item) -> String {
    format!("seek/picture/{}", item.written())
}

pub fn outline_of(item: Item) -> String {
    format!("seek/outline/{}", item.written())
}

fn cut_out(mut pixels: Pixmap) -> Pixmap {
    for pixel in pixels.data_mut().as_chunks_mut::<4>().0 {
        *pixel = PAPER.map(|part| (u16::from(part) * u16::from(pixel[3]) / 255) as u8);
    }
    pixels
}

/// A corner of a scene.
fn poster(width: i32, height: i32) -> Pixmap {
    let cell = (width.min(height) / 4).max(width.max(height) / 10).max(1);
    let look = SceneLook::of(Round::deal(11, false, &mut Dice::seeded(5)), cell);
    Scenery::default().paint(&look, [0, 0, width, height])
}

/// Covers `pixels` with the middle of a square picture.
fn centred(painter: Painter, pixels: Pixmap) -> Pixmap {
    let (width, height) = (pixels.width() as f32, pixels.height() as f32);
    let side = width.max(height);
    let scale = Transform::from_scale(side / SIDE, side / SIDE);
    let mut sheet =
        Sheet::new(pixels, scale.post_translate((width - side) / 2.0, (height - side) / 2.0));
    painter(&mut sheet);
    sheet.finish()
}
