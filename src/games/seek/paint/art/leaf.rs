//! The leaves that are heaped over things in the garden.

use huarong_core::picture::art::kit::{Colour, Point, Shape, Sheet, hex};

use super::brush::Brush;

const TIP: Point = (0.0, -52.0);
const BASE: Point = (0.0, 42.0);
const SHADE: Colour = hex(0x143820);

pub const LEAF_VARIETIES: usize = 6;

/// The right edge of each leaf from its tip to its base, and its colour.
const LEAVES: [(&[Point], Colour); LEAF_VARIETIES] = [
    (OVAL, hex(0x3f9a48)),
    (HEART, hex(0x26805a)),
    (LOBED, hex(0x5c9e2e)),
    (HEART, hex(0xe2a526)),
    (BROAD, hex(0x2c7c3c)),
    (LOBED, hex(0xd07c28)),
];
const OVAL: &[Point] = &[(14.0, -39.0), (31.0, -18.0), (36.0, 6.0), (25.0, 31.0)];
const HEART: &[Point] = &[(10.0, -38.0), (30.0, -16.0), (40.0, 12.0), (33.0, 37.0), (15.0, 45.0)];
const BROAD: &[Point] = &[(12.0, -44.0), (33.0, -30.0), (38.0, -4.0), (27.0, 22.0), (11.0, 36.0)];
const LOBED: &[Point] = &[
    (11.0, -46.0),
    (14.0, -34.0),
    (29.0, -33.0),
    (27.0, -15.0),
    (40.0, -7.0),
    (30.0, 10.0),
    (36.0, 23.0),
    (18.0, 34.0),
];

/// A leaf about 100 long and 80 wide, centred on the origin and pointing up.
pub fn leaf(sheet: &mut Sheet, variety: usize) {
    let (edge, colour) = LEAVES[variety];
    let right = [&[TIP], edge, &[BASE]].concat();
    let left = right.iter().rev().map(|&(x, y)| (-x, y));
    let blade = Shape::curve(&right.iter().copied().chain(left).collect::<Vec<_>>());
    let dark = colour.mix(SHADE, 0.45);
    sheet.at((2.0, 3.0), 1.06, |sheet| sheet.fill(&blade, SHADE.alpha(0.1)));
    sheet.at((2.0, 3.0), 1.0, |sheet| sheet.fill(&blade, SHADE.alpha(0.18)));
    sheet.fill(&blade, colour.mix(hex(0xf0f890), 0.18));
    sheet.fill(&Shape::curve(&right), colour);
    sheet.stroke(&veins(), 1.6, colour.mix(hex(0xf8fcc0), 0.5));
    sheet.stroke(&blade, 2.0, dark);
    sheet.stroke(&Shape::line(&[BASE, (1.5, 52.0)]), 3.5, dark);
}

/// One line up the midrib, which runs out along each vein and back.
fn veins() -> Shape {
    let mut points = vec![BASE];
    for (y, reach) in [(32.0, 23.0), (14.0, 26.0), (-4.0, 21.0), (-21.0, 11.0)] {
        let (fork, end) = ((0.0, y), y - reach * 0.75);
        points.extend([fork, (reach, end), fork, (-reach, end), fork]);
    }
    points.push((0.0, -44.0));
    Shape::line(&points)
}
