//! The built-in pictures, painted by code so that they are sharp at any size.

mod balloons;
mod harbour;
mod kit;
mod koi_pond;
mod lantern_street;
mod mosaic;
mod mountain_dawn;
mod night_market;
mod paper_cut;
mod peacock;
mod reef;
mod rice_terraces;
mod stained_glass;

use image::{Rgb, RgbImage};
use kit::{Easel, SIDE};
use resvg::tiny_skia::{Pixmap, Transform};

use super::{PictureId, Window};

pub type Painter = fn(&mut Easel);

/// In the gallery's order. Saved games name these, so an ID never changes.
const ALL: [(&str, Painter); 12] = [
    ("koi-pond", koi_pond::paint),
    ("lantern-street", lantern_street::paint),
    ("mountain-dawn", mountain_dawn::paint),
    ("reef", reef::paint),
    ("peacock", peacock::paint),
    ("stained-glass", stained_glass::paint),
    ("harbour", harbour::paint),
    ("night-market", night_market::paint),
    ("balloons", balloons::paint),
    ("paper-cut", paper_cut::paint),
    ("rice-terraces", rice_terraces::paint),
    ("mosaic", mosaic::paint),
];

/// Stands in for a photo that is gone.
pub const FIRST: Painter = ALL[0].1;

pub fn ids() -> impl Iterator<Item = PictureId> {
    ALL.iter().map(|(id, _)| PictureId((*id).to_owned()))
}

pub fn find(id: &PictureId) -> Option<Painter> {
    ALL.iter().find(|(name, _)| *name == id.0).map(|&(_, painter)| painter)
}

/// Paints `window` of a picture at `width`×`height` pixels.
pub(super) fn paint(painter: Painter, window: Window, width: u32, height: u32) -> RgbImage {
    let Some(pixmap) = Pixmap::new(width, height) else { return RgbImage::new(width, height) };
    let scale = width as f32 / (window.width * SIDE);
    let transform =
        Transform::from_scale(scale, scale).pre_translate(-window.left * SIDE, -window.top * SIDE);
    let mut easel = Easel::new(pixmap, transform);
    painter(&mut easel);
    let pixmap = easel.finish();
    let mut picture = RgbImage::new(width, height);
    for (to, from) in picture.pixels_mut().zip(pixmap.pixels()) {
        *to = Rgb([from.red(), from.green(), from.blue()]);
    }
    picture
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::cut::{ALIKE, least_difference};
    use crate::picture::{Crop, Picture};

    #[test]
    fn no_two_tiles_of_a_six_by_six_cut_are_alike() {
        for (id, painter) in ALL {
            let least = least_difference(&paint(painter, Window::WHOLE, 288, 288), 6, 6);
            assert!(least > ALIKE, "{id}: {least}");
        }
    }

    #[test]
    fn a_crop_shows_its_part_of_the_same_picture() {
        for (id, painter) in ALL {
            let whole = Picture::Photo(paint(painter, Window::WHOLE, 400, 400));
            let crop = Crop { x: 0.3, y: 0.7, zoom: 2.0 };
            let (painted, scaled) =
                (Picture::Art(painter).draw(crop, 200, 100), whole.draw(crop, 200, 100));
            let apart: usize =
                painted.iter().zip(scaled.iter()).map(|(a, &b)| usize::from(a.abs_diff(b))).sum();
            assert!(apart < 2 * painted.len(), "{id}");
        }
    }
}
