//! A chapter's backdrop, stretched to fit a scene.

use huarong_core::picture::art::kit::{SIDE, Sheet};
use resvg::tiny_skia::{Pixmap, Transform};

use super::art::{BACKDROPS, WIDTH};
use crate::seek::rules::Chapter;

/// Paints it on `pixels`, so that the whole of it would have this left, top, width and height.
pub fn paint(chapter: Chapter, pixels: Pixmap, place: [i32; 4]) -> Pixmap {
    let [left, top, width, height] = place.map(|it| it as f32);
    let stretch = Transform::from_scale(width / WIDTH, height / SIDE).post_translate(left, top);
    let mut sheet = Sheet::new(pixels, stretch);
    BACKDROPS[chapter as usize](&mut sheet);
    sheet.finish()
}

/// Covers `pixels` with as much of it as fits, from its left.
pub fn cover(chapter: Chapter, pixels: Pixmap) -> Pixmap {
    let (width, height) = (pixels.width() as f32, pixels.height() as f32);
    let scale = (width / WIDTH).max(height / SIDE);
    let place = [0.0, (height - SIDE * scale) / 2.0, WIDTH * scale, SIDE * scale];
    paint(chapter, pixels, place.map(|it| it.ceil() as i32))
}
