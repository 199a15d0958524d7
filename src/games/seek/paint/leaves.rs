//! The leaves that lie on a thing.

use resvg::tiny_skia::{Pixmap, Transform};

use super::art::leaf;
use crate::games::seek::rules::Thing;
use crate::picture::art::kit::{Chance, Sheet};

/// How many cells a leaf may reach beyond its thing's.
pub const OVERHANG: f32 = 0.5;
/// A leaf's length in its own units.
const LENGTH: f32 = 100.0;

/// Covers `things` on `pixels`, whose corner is at `left`, `top` in a scene of `cell`s.
pub fn paint(things: &[Thing], pixels: Pixmap, [left, top]: [i32; 2], cell: i32) -> Pixmap {
    let scale = Transform::from_scale(cell as f32, cell as f32);
    let mut sheet = Sheet::new(pixels, scale.post_translate(-left as f32, -top as f32));
    // Two layers, or too much would show between the leaves.
    for (layer, thing) in (0..2).flat_map(|layer| things.iter().map(move |it| (layer, it))) {
        for column in thing.column..thing.column + thing.width {
            for row in thing.row..thing.row + thing.height {
                let seed = layer << 32 | u64::from(column) << 16 | u64::from(row);
                scatter(&mut sheet, (column.into(), row.into()), Chance::seeded(seed));
            }
        }
    }
    sheet.finish()
}

fn scatter(sheet: &mut Sheet, (column, row): (f32, f32), mut chance: Chance) {
    let at = (column + chance.between(0.3, 0.7), row + chance.between(0.3, 0.7));
    let (turn, size) = (chance.between(0.0, 360.0), chance.between(1.05, 1.3) / LENGTH);
    let variety = chance.between(0.0, 60.0) as usize;
    sheet.placed(at, turn, (size, size), |sheet| leaf(sheet, variety));
}
