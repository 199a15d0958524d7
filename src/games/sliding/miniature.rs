//! A picture board on the shelf.

use huarong_core::picture::Picture;
use huarong_core::picture::cut::{self, TileMetrics};
use huarong_core::picture::layer::Layer;
use huarong_core::play::Play;
use resvg::tiny_skia::{Color, IntSize, Pixmap};

use super::rules::SlidingPuzzle;

/// The tiles that are home, and the rest of the picture faded. Where the other tiles lie is not shown,
/// since the clock stands.
pub fn miniature(
    play: Play<SlidingPuzzle>,
    picture: &Picture,
    side: u32,
    table: [u8; 3],
) -> Option<Pixmap> {
    let (board, crop) = (play.position().board(), play.options.picture.as_ref()?.crop);
    let [columns, rows] = [board.size().width(), board.size().height()].map(|it| it as u32);
    let pitch = (side * 9 / 10 / columns.max(rows)).max(2);
    let (width, height) = (columns * pitch, rows * pitch);
    let whole = picture.draw(crop, width, height);
    let (mut pixels, [red, green, blue]) = (Pixmap::new(side, side)?, table);
    pixels.fill(Color::from_rgba8(red, green, blue, 255));
    let metrics = TileMetrics { pitch, seam: (pitch / 24).max(1), corner: pitch / 10 };
    for (index, mut tile) in (0..).zip(cut::tiles(&whole, metrics)) {
        if !board.is_home(index as usize) {
            cut::fade(&mut tile);
        }
        let size = IntSize::from_wh(tile.width(), tile.height())?;
        let [left, top] = [index % columns, index / columns].map(|it| (it * pitch) as i32);
        let layer = Layer { left, top, pixels: Pixmap::from_vec(tile.into_raw(), size)? };
        let start = |length: u32| (length as i32 - side as i32) / 2;
        layer.lay_on(&mut pixels, start(width), start(height));
    }
    Some(pixels)
}
