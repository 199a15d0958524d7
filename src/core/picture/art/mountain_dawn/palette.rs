//! The colours, landmarks and strokes that its parts share.

use super::super::kit::{Chance, Colour, Point, hex};

pub const SUN: Point = (545.0, 395.0);
pub const SHORE: f32 = 715.0;
pub const INDIGO: Colour = hex(0x2e3a7c);
pub const MAUVE: Colour = hex(0x9a6aa6);
pub const CORAL: Colour = hex(0xf58a7c);
pub const AMBER: Colour = hex(0xffc47a);
pub const CREAM: Colour = hex(0xfff4d8);
pub const MIST: Colour = hex(0xffd9bc);
pub const JADE: Colour = hex(0x2f8a7c);
pub const PINE: Colour = hex(0x0f3c44);
pub const INK: Colour = hex(0x1a1a30);
pub const VERMILION: Colour = hex(0xd9402e);
pub const BLOSSOM: [Colour; 3] = [hex(0xe8487c), hex(0xffa8c0), hex(0xffeef0)];

/// One point in each cell of a staggered grid, so that a scatter leaves no gaps.
pub fn spread(chance: &mut Chance, from: Point, to: Point, (across, down): Point) -> Vec<Point> {
    let (columns, rows) = (((to.0 - from.0) / across) as u32, ((to.1 - from.1) / down) as u32);
    let point = |cell: u32| {
        let (column, row) = ((cell % columns) as f32, (cell / columns) as f32);
        (
            from.0 + (column + row % 2.0 / 2.0 + chance.between(-0.1, 0.6)) * across,
            from.1 + (row + chance.between(0.1, 0.9)) * down,
        )
    };
    (0..columns * rows).map(point).collect()
}
