//! The pictures that Seek's markup asks for by name.

use huarong_core::dice::Dice;
use huarong_core::picture::art::Painter;
use huarong_core::picture::art::kit::{SIDE, Sheet};
use resvg::tiny_skia::{Pixmap, Transform};

use super::scene::{SceneLook, Scenery};
use super::sprite::Sprites;
use super::{art, backdrop, beam};
use crate::seek::rules::{Chapter, Item, Round};

/// Outlines are cut from red paper.
const PAPER: [u8; 4] = [0xb2, 0x24, 0x15, 0xff];

/// How much a change of colour thins a sketch.
const SLIT: u8 = 4;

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
        ["seek", "sketch", code] => cut_out(slit(item(code)?)),
        _ => return None,
    })
}

pub fn picture_of(item: Item) -> String {
    format!("seek/picture/{}", item.written())
}

pub fn outline_of(item: Item) -> String {
    format!("seek/outline/{}", item.written())
}

/// An outline with its inner edges too, for things that an outline alone would not tell.
pub fn sketch_of(item: Item) -> String {
    format!("seek/sketch/{}", item.written())
}

/// Thins the ink wherever one colour meets another.
fn slit(mut pixels: Pixmap) -> Pixmap {
    let (width, whole) = (pixels.width() as usize, pixels.data().as_chunks::<4>().0.to_vec());
    for (at, pixel) in pixels.data_mut().as_chunks_mut::<4>().0.iter_mut().enumerate() {
        let next = [at + 1, at + width].into_iter().filter_map(|it| whole.get(it));
        let solid = next.filter(|it| it[3] == u8::MAX && pixel[3] == u8::MAX);
        let change = solid.flat_map(|it| (0..3).map(|part| it[part].abs_diff(pixel[part]))).max();
        pixel[3] = pixel[3].saturating_sub(change.unwrap_or(0).saturating_mul(SLIT));
    }
    pixels
}

fn cut_out(mut pixels: Pixmap) -> Pixmap {
    for pixel in pixels.data_mut().as_chunks_mut::<4>().0 {
        *pixel = PAPER.map(|part| (u16::from(part) * u16::from(pixel[3]) / 255) as u8);
    }
    pixels
}

fn poster(width: i32, height: i32) -> Pixmap {
    let look = SceneLook::of(Round::deal(11, false, &mut Dice::seeded(9)), 1);
    Scenery::glimpse(look, width, height)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_place_fills_a_frame_of_any_shape() {
        let places = (0..Chapter::ALL.len()).map(|index| format!("seek/place/{index}"));
        for name in places.chain(["seek", "seek/map", "seek/ending"].map(String::from)) {
            for (width, height) in [(90, 200), (600, 100)] {
                let pixels = paint(&name, width, height).unwrap();
                assert!(pixels.pixels().iter().all(|it| it.is_opaque()), "{name} at {width}");
            }
        }
        assert_eq!([paint("seek/place/6", 9, 9), paint("seek/outline/41", 9, 9)], [None, None]);
    }
}
