//! Cutting a drawn picture into tiles, pixel for pixel. The software renderer cannot round or
//! shade a bitmap, so that is done here. Results are premultiplied RGBA.

use image::imageops::crop_imm;
use image::{RgbImage, RgbaImage};
use serde::{Deserialize, Serialize};

/// Tiles are alike if their blurred colours differ by less than this on average, out of 255.
pub const ALIKE: f32 = 12.0;
/// Tiles are blurred to this many patches a side before they are compared.
const PATCHES: usize = 8;

/// A tile's measures, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TileMetrics {
    /// The side of a cell.
    pub pitch: u32,
    /// The width that is trimmed off between neighbouring tiles, so that the picture lines up across the gap.
    pub seam: u32,
    pub corner: u32,
}

/// Every tile of `whole` but the last, in reading order.
pub fn tiles(whole: &RgbImage, metrics: TileMetrics) -> impl Iterator<Item = RgbaImage> {
    let (columns, rows) = (whole.width() / metrics.pitch, whole.height() / metrics.pitch);
    let side = metrics.pitch.saturating_sub(metrics.seam).max(1);
    let start = move |cell: u32| cell * metrics.pitch + (metrics.pitch - side) / 2;
    let tile = move |index| {
        let face = [start(index % columns), start(index / columns), side, side];
        shape(whole, face, metrics.corner as f32, (side as f32 / 40.0).max(1.0))
    };
    (0..columns * rows - 1).map(tile)
}

pub fn rounded(image: &RgbImage, corner: u32) -> RgbaImage {
    shape(image, [0, 0, image.width(), image.height()], corner as f32, 0.0)
}

/// Rounds the corners of a picture that is premultiplied already.
pub fn round_off(image: &mut RgbaImage, corner: u32) {
    let (width, height) = image.dimensions();
    let corner = corner.min(width / 2).min(height / 2);
    for (x, y) in (0..corner).flat_map(|x| (0..corner).map(move |y| (x, y))) {
        let [across, down] = [x, y].map(|at| (corner - at) as f32 - 0.5);
        let cover = (corner as f32 + 0.5 - across.hypot(down)).clamp(0.0, 1.0);
        let (right, bottom) = (width - 1 - x, height - 1 - y);
        for at in [(x, y), (right, y), (x, bottom), (right, bottom)] {
            image[at].0 = image[at].0.map(|part| (f32::from(part) * cover) as u8);
        }
    }
}

/// Takes the colour out of a premultiplied picture, and lets what lies under it show through.
pub fn fade(image: &mut RgbaImage) {
    for pixel in image.pixels_mut() {
        let [red, green, blue, alpha] = pixel.0.map(u32::from);
        let grey = (3 * red + 6 * green + blue) / 10;
        pixel.0 = [grey, grey, grey, alpha].map(|part| (part * 2 / 5) as u8);
    }
}

/// Cuts a tile's face out of `image`, rounds its corners, and gives it a lit top and a shaded lip `depth` pixels deep.
fn shape(
    image: &RgbImage,
    [left, top, width, height]: [u32; 4],
    corner: f32,
    depth: f32,
) -> RgbaImage {
    let (half_width, half_height) = (width as f32 / 2.0, height as f32 / 2.0);
    let corner = corner.min(half_width).min(half_height).max(0.5);
    // How much of the pixel centred on (x, y) lies inside the outline.
    let cover = |x: f32, y: f32| {
        let across = ((x - half_width).abs() - half_width + corner).max(0.0);
        let down = ((y - half_height).abs() - half_height + corner).max(0.0);
        (corner + 0.5 - (across * across + down * down).sqrt()).clamp(0.0, 1.0)
    };
    let edge = |rgb: [u8; 3], x: f32, y: f32| {
        let alpha = cover(x, y);
        let light = 0.3 * (alpha - cover(x, y - depth * 0.5)).max(0.0);
        let shade = 0.4 * (alpha - cover(x, y + depth)).max(0.0);
        let part = |part: u8| (f32::from(part) * (alpha - light - shade) + 255.0 * light) as u8;
        [part(rgb[0]), part(rgb[1]), part(rgb[2]), (alpha * 255.0) as u8]
    };
    let mut face = RgbaImage::new(width, height);
    let rows = image.as_chunks().0.chunks(image.width() as usize).skip(top as usize);
    for (y, (to, from)) in face.as_chunks_mut().0.chunks_mut(width as usize).zip(rows).enumerate() {
        let (y, pairs) = (y as f32 + 0.5, to.iter_mut().zip(&from[left as usize..]));
        if (y - half_height).abs() < half_height - corner - depth {
            pairs.for_each(|(to, &[red, green, blue])| *to = [red, green, blue, 255]);
        } else {
            pairs.enumerate().for_each(|(x, (to, &rgb))| *to = edge(rgb, x as f32 + 0.5, y));
        }
    }
    face
}

/// How far apart the two most similar tiles are, to compare with [`ALIKE`]. The last cell is the
/// gap and does not count.
pub fn least_difference(whole: &RgbImage, columns: usize, rows: usize) -> f32 {
    let (across, down) = (columns * PATCHES, rows * PATCHES);
    let small = super::scale::resize(whole, super::Window::WHOLE, across as u32, down as u32);
    let patches = |index: usize| {
        let sides = [index % columns, index / columns, 1];
        let [x, y, side] = sides.map(|tiles| (tiles * PATCHES) as u32);
        crop_imm(&small, x, y, side, side).to_image().into_raw()
    };
    let tiles: Vec<Vec<u8>> = (0..columns * rows - 1).map(patches).collect();
    let apart =
        |a: &[u8], b: &[u8]| a.iter().zip(b).map(|(a, &b)| u32::from(a.abs_diff(b))).sum::<u32>();
    let nearest = |(index, a): (usize, &Vec<u8>)| tiles[..index].iter().map(|b| apart(a, b)).min();
    let least = tiles.iter().enumerate().filter_map(nearest).min();
    least.unwrap_or(u32::MAX) as f32 / (PATCHES * PATCHES * 3) as f32
}
