//! The built-in pictures, painted by code so that they are sharp at any size.

mod balloons;
mod harbour;
pub mod kit;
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

use image::RgbImage;
use kit::{SIDE, Sheet};
use resvg::tiny_skia::{Pixmap, Transform};

use super::{PictureId, Window, cores};

pub type Painter = fn(&mut Sheet);

const LARGE: u32 = 500_000;
/// The most pixels in a band. Each core holds one band and its masks in memory, on top of the picture itself.
const BAND: u32 = 1_600_000;
/// Each band is painted with this many extra rows above and below, because thin lines come out wrong at an edge.
const OVERLAP: u32 = 8;

/// The built-in pictures, in the gallery's order. Saved games hold these IDs, so an ID must never change.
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

/// Paints `window` of a picture at `width`×`height` pixels. A large picture is split into bands, which the cores share.
pub(super) fn paint(painter: Painter, window: Window, width: u32, height: u32) -> RgbImage {
    let cores = if width * height > LARGE { cores::count() as u32 } else { 1 };
    let bands = (width * height).div_ceil(BAND).next_multiple_of(cores).max(1);
    paint_in_bands(painter, window, [width, height], height.div_ceil(bands))
}

fn paint_in_bands(
    painter: Painter,
    window: Window,
    [width, height]: [u32; 2],
    rows: u32,
) -> RgbImage {
    let scale = width as f32 / (window.width * SIDE);
    let whole =
        Transform::from_scale(scale, scale).pre_translate(-window.left * SIDE, -window.top * SIDE);
    let mut picture = RgbImage::new(width, height);
    let paint = |top: u32, band: &mut [u8]| {
        let Some(pixmap) = Pixmap::new(width, rows + 2 * OVERLAP) else { return };
        let mut sheet = Sheet::new(pixmap, whole.post_translate(0.0, OVERLAP as f32 - top as f32));
        painter(&mut sheet);
        let painted = sheet.finish();
        let inside = &painted.data()[(4 * width * OVERLAP) as usize..];
        for (to, from) in band.as_chunks_mut::<3>().0.iter_mut().zip(inside.as_chunks::<4>().0) {
            to.copy_from_slice(&from[..3]);
        }
    };
    let bands = picture.chunks_mut((3 * width * rows) as usize).enumerate();
    cores::share(bands, |(index, band)| paint(index as u32 * rows, band));
    picture
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::cut::{ALIKE, least_difference};
    use crate::picture::{Crop, Picture};

    #[test]
    fn bands_leave_no_seam() {
        for (name, painter) in ALL {
            let [whole, banded] =
                [240, 120].map(|rows| paint_in_bands(painter, Window::WHOLE, [240, 240], rows));
            let seam = 119 * 720..121 * 720;
            let difference: u32 =
                seam.map(|at| u32::from(whole.as_raw()[at].abs_diff(banded.as_raw()[at]))).sum();
            assert!(difference < 2 * 1440, "{name}: {difference}");
        }
    }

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
