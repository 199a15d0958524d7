//! The six places, where the interface expects them.

use huarong_core::picture::art::kit::{Chance, Point, Sheet, hex};

use super::super::brush::{Brush, SHADOW, WHITE};
use super::super::fireworks::Burst;
use super::super::landmarks::{
    Landmark, Light, cottage, lighthouse, temple, town, walled_garden, workshop,
};

/// How far below the centre of a place its building stands.
const FOOT: f32 = 52.0;

const PLACES: [(Point, Landmark); 6] = [
    ((190.0, 150.0), cottage),
    ((520.0, 170.0), beach),
    ((820.0, 330.0), walled_garden),
    ((490.0, 480.0), town),
    ((190.0, 660.0), workshop),
    ((720.0, 770.0), temple),
];

pub fn paint(sheet: &mut Sheet, chance: &mut Chance) {
    for (centre, radius, outer) in [
        ((738.0, 612.0), 50.0, 0xffd84c),
        ((822.0, 674.0), 38.0, 0xff7ca8),
        ((658.0, 660.0), 32.0, 0x7cf0e0),
    ] {
        Burst { centre, radius, colours: [hex(outer), WHITE], droop: 0.05 }
            .paint(sheet, chance, 4.0);
    }
    for ((x, y), landmark) in PLACES {
        sheet.oval((x + 4.0, y + FOOT - 6.0), 108.0, 12.0, SHADOW.alpha(0.12));
        sheet.at((x, y + FOOT), 1.0, |sheet| landmark(sheet, Light::Day));
    }
}

fn beach(sheet: &mut Sheet, light: Light) {
    sheet.form("M-30-8L-22-28 0-36H96L116-22 120-8Z", hex(0xa89ca8));
    sheet.form("M70-8L80-30 96-36 116-22 120-8Z", hex(0x8c84a0));
    sheet.at((22.0, -24.0), 1.0, |sheet| lighthouse(sheet, light));
    sheet.form("M-104-12L-92-28H-44L-54-12Z", hex(0x3c9ce0));
    sheet.placed((-66.0, -18.0), -12.0, (1.0, 1.0), |sheet| {
        sheet.trace("M0 0V-66", 4.0, hex(0x80502f));
        sheet
            .form("M-42-40C-36-78 36-78 42-40Q28-47 15-40Q0-47-15-40Q-28-47-42-40Z", hex(0xf0503c));
        sheet.form("M-15-40Q-13-60 0-68Q13-60 15-40Q0-47-15-40Z", WHITE);
    });
}
