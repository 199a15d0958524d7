//! The picture at the scales in use, resampled a tile at a time and kept for a while.

use std::collections::HashMap;
use std::sync::Arc;

use huarong_core::picture::{Area, Window, scale};
use image::RgbImage;

use super::space::{Scale, TableArea};
use crate::jigsaw::rules::Pose;

/// The side of a tile. Tiles lie on a fixed grid, so a pixel is the same whoever asks for it.
const TILE: i32 = 128;

/// A bounded cache of the scaled picture.
pub struct ScaledPicture {
    picture: Arc<RgbImage>,
    /// The picture's width and height in table units.
    extent: [i32; 2],
    /// Each with the time of its last use.
    tiles: HashMap<(Scale, Area), (u64, RgbImage)>,
    capacity: usize,
    clock: u64,
}

impl ScaledPicture {
    /// A cache of at most `megabytes` for a picture that spans `extent` table units.
    pub fn new(picture: Arc<RgbImage>, extent: [i32; 2], megabytes: usize) -> Self {
        let capacity = (megabytes << 20) / (3 * TILE * TILE) as usize;
        Self { picture, extent, tiles: HashMap::new(), capacity, clock: 0 }
    }

    /// `area` of the picture turned about its corner, in reading order. Beyond it is black.
    pub fn fetch(&mut self, scale: Scale, turn: u8, area: Area) -> Vec<[u8; 3]> {
        let mut colours = vec![[0; 3]; area.pixels()];
        let whole = scale.cover([0, 0, self.extent[0], self.extent[1]]);
        let (pose, back) = (Pose { turn, ..Pose::HOME }, Pose { turn: 4 - turn, ..Pose::HOME });
        let Some(wanted) = area.carried(back).meet(whole) else { return colours };
        let width = area.width() as isize;
        let step = [1, width, -1, -width][usize::from(turn)];
        let outer = [wanted.left, wanted.top, wanted.right + TILE - 1, wanted.bottom + TILE - 1];
        let tiles = Area::new(outer.map(|side| side / TILE * TILE)).blocks(TILE);
        for tile in tiles.filter_map(|tile| tile.meet(whole)) {
            let Some(part) = tile.meet(wanted) else { continue };
            let pixels = self.tile(scale, tile, whole).as_chunks().0;
            for y in part.top..part.bottom {
                let first = Area::new([part.left, y, part.left + 1, y + 1]).carried(pose);
                let mut to = area.index(first.left, first.top);
                for &colour in &pixels[tile.index(part.left, y)..][..part.stride()] {
                    colours[to] = colour;
                    to = to.wrapping_add_signed(step);
                }
            }
        }
        colours
    }

    fn tile(&mut self, scale: Scale, tile: Area, whole: Area) -> &[u8] {
        if self.tiles.len() >= self.capacity && !self.tiles.contains_key(&(scale, tile)) {
            let oldest = self.tiles.values().map(|&(used, _)| used).min();
            self.tiles.retain(|_, &mut (used, _)| Some(used) != oldest);
        }
        let (used, pixels) = self.tiles.entry((scale, tile)).or_insert_with(|| {
            let (across, down) = (whole.width() as f32, whole.height() as f32);
            let window = Window {
                left: tile.left as f32 / across,
                top: tile.top as f32 / down,
                width: tile.width() as f32 / across,
                height: tile.height() as f32 / down,
            };
            (0, scale::resize(&self.picture, window, tile.width() as u32, tile.height() as u32))
        });
        self.clock += 1;
        *used = self.clock;
        pixels
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tiles_used_longest_ago_make_room() {
        let mut scaled = ScaledPicture::new(Arc::new(RgbImage::new(8, 8)), [9000, 9000], 1);
        let (scale, first) = (Scale::new(1.0), Area::clamped([0, 0, TILE, TILE]));
        for column in 1..60 {
            scaled.fetch(scale, 0, first);
            scaled.fetch(scale, 0, Area::clamped([column * TILE, 0, 1, 1]));
        }
        assert!(scaled.tiles.values().map(|(_, tile)| tile.len()).sum::<usize>() <= 1 << 20);
        assert!(scaled.tiles.contains_key(&(scale, first)));
    }
}
