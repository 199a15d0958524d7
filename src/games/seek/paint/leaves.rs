//! The leaves that lie on things.

use std::collections::HashMap;

use huarong_core::dice::Dice;
use huarong_core::picture::art::kit::Sheet;
use huarong_core::picture::layer::Layer;
use resvg::tiny_skia::{Pixmap, Transform};

use super::art::{LEAF_VARIETIES, leaf};
use crate::seek::rules::Thing;

/// How many cells a leaf may reach beyond its thing's.
pub const OVERHANG: f32 = 0.5;
/// The side of the square that holds a leaf at any turn, in its own units and in cells.
const UNITS: f32 = 116.0;
const CELLS: f32 = 1.4;
/// How many ways a leaf may lie.
const TURNS: usize = 4;

/// Each leaf is drawn once and then stamped, since a screen has hundreds. All are for one cell size.
#[derive(Default)]
pub struct Leaves(HashMap<(usize, usize), Layer>);

impl Leaves {
    /// Covers `things` on `pixels`, whose corner is at `left`, `top` in a scene of `cell`s.
    pub fn lay(&mut self, things: &[Thing], pixels: &mut Pixmap, [left, top]: [i32; 2], cell: i32) {
        // Two layers, or too much would show between the leaves.
        for (layer, (column, row)) in (0..2).flat_map(|it| cells(things).map(move |at| (it, at))) {
            let mut dice = Dice::seeded(layer << 32 | u64::from(column) << 16 | u64::from(row));
            let [x, y] = [column, row]
                .map(|at| i32::from(at) * cell + (30 + dice.below(40) as i32) * cell / 100);
            let look = (dice.below(LEAF_VARIETIES), dice.below(TURNS));
            self.0.entry(look).or_insert_with(|| stamp(look, cell)).lay_on(
                pixels,
                left - x,
                top - y,
            );
        }
    }
}

fn cells(things: &[Thing]) -> impl Iterator<Item = (u16, u16)> {
    things.iter().flat_map(|thing| {
        let rows = thing.row..thing.row + thing.height;
        (thing.column..thing.column + thing.width)
            .flat_map(move |column| rows.clone().map(move |row| (column, row)))
    })
}

/// A leaf, centred on the origin.
fn stamp((variety, turn): (usize, usize), cell: i32) -> Layer {
    let side = (CELLS * cell as f32).max(1.0);
    let degrees =
        (turn * LEAF_VARIETIES + variety) as f32 * 360.0 / (TURNS * LEAF_VARIETIES) as f32;
    let place = Transform::from_scale(side / UNITS, side / UNITS).pre_rotate(degrees);
    let pixels = Pixmap::new(side as u32, side as u32).expect("a small square");
    let mut sheet = Sheet::new(pixels, place.post_translate(side / 2.0, side / 2.0));
    leaf(&mut sheet, variety);
    Layer { left: -(side as i32) / 2, top: -(side as i32) / 2, pixels: sheet.finish() }
}
