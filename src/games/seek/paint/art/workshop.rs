//! A conveyor belt seen from above. It drifts left for ever, so every repeat divides [`WIDTH`].

use huarong_core::picture::art::kit::{Colour, SIDE, Shape, Sheet, hex};

use super::brush::{Brush, SHADOW, TOP, WHITE, WIDTH, every, fade};
use super::motifs::cogwheel;

/// How far the belt lies from the top and the bottom.
const MARGIN: f32 = 132.0;
const BELT: f32 = SIDE - 2.0 * MARGIN;
const MIDDLE: f32 = SIDE / 2.0;
const STRETCH: f32 = WIDTH / 4.0;
const SLAT: f32 = STRETCH / 10.0;
const STEEL: Colour = hex(0xaebccb);
const COPPER: Colour = hex(0xe2a582);
const YELLOW: Colour = hex(0xf3d27e);
const MARKING: Colour = hex(0xfffaec);

/// Paints a stretch's marking about its centre.
type Marking = fn(&mut Sheet, Colour);

const STRETCHES: [(Colour, Marking); 4] = [
    (hex(0x9fd0c8), chevrons),
    (hex(0xeed29a), cog),
    (hex(0xa9c3e6), lanes),
    (hex(0xeab8a4), loading_bay),
];

pub fn paint(sheet: &mut Sheet) {
    belt(sheet);
    for (n, (colour, marking)) in STRETCHES.into_iter().enumerate() {
        let centre = ((n as f32 + 0.5) * STRETCH, MIDDLE);
        sheet.at(centre, 1.0, |sheet| marking(sheet, colour.mix(MARKING, 0.45)));
    }
    joints(sheet);
    side(sheet);
    sheet.placed((0.0, SIDE), 0.0, (1.0, -1.0), side);
}

/// Every `step` along the belt, and one more past each end.
fn along(step: f32) -> impl Iterator<Item = f32> {
    every(-step, WIDTH + 1.0, step)
}

fn belt(sheet: &mut Sheet) {
    for x in along(SLAT) {
        let slat = (x.rem_euclid(WIDTH) / SLAT) as usize;
        let colour = STRETCHES[slat / 10].0.shade([0.0, 0.07][slat % 2]);
        sheet.block([x, MARGIN - 8.0, SLAT + 8.0, BELT + 16.0], colour);
    }
}

/// Drawn over the markings, so that those look painted on the slats.
fn joints(sheet: &mut Sheet) {
    for x in along(SLAT) {
        sheet.block([x - 2.0, MARGIN, 4.0, BELT], SHADOW.alpha(0.12));
        sheet.block([x + 2.0, MARGIN, 3.0, BELT], WHITE.alpha(0.25));
    }
    for x in along(STRETCH) {
        sheet.block([x - 12.0, MARGIN, 24.0, BELT], STEEL.shade(0.3));
        for (n, y) in every(MARGIN, SIDE - MARGIN, 32.0).enumerate() {
            sheet.slab([x - 15.0 + (n % 2) as f32 * 8.0, y + 3.0, 22.0, 26.0], 5.0, STEEL);
        }
    }
}

fn chevrons(sheet: &mut Sheet, paint: Colour) {
    for x in [-80.0, 80.0, 240.0] {
        sheet.at((x, 0.0), 1.0, |sheet| sheet.form("M0-250H-72L-180 0-72 250H0L-108 0Z", paint));
    }
}

fn cog(sheet: &mut Sheet, paint: Colour) {
    sheet.fill(&cogwheel((0.0, 0.0), 268.0, 14), paint);
    sheet.stroke(&Shape::circle((0.0, 0.0), 124.0), 92.0, STRETCHES[1].0.shade(0.04));
    for degrees in [0.0, 60.0, 120.0] {
        sheet.placed((0.0, 0.0), degrees, (1.0, 1.0), |sheet| {
            sheet.block([-180.0, -17.0, 360.0, 34.0], paint);
        });
    }
}

fn lanes(sheet: &mut Sheet, paint: Colour) {
    for y in [-190.0, 0.0, 190.0] {
        sheet
            .at((0.0, y), 1.0, |sheet| sheet.form("M250-22H-150V-62L-256 0-150 62V22H250Z", paint));
    }
    for y in [-101.0, 89.0] {
        for x in every(-250.0, 250.0, 88.0) {
            sheet.block([x, y, 56.0, 12.0], paint);
        }
    }
}

fn loading_bay(sheet: &mut Sheet, paint: Colour) {
    for half in [250.0, 160.0, 70.0] {
        let diamond = [(0.0, -half), (half, 0.0), (0.0, half), (-half, 0.0)];
        sheet.stroke(&Shape::polygon(&diamond), 28.0, paint);
    }
    sheet.trace(
        "M-240-150V-250H-140M240-150V-250H140M-240 150V250H-140M240 150V250H140",
        24.0,
        paint,
    );
}

/// The machinery along the top edge: a pipe, the rollers' ends and the guard rail.
fn side(sheet: &mut Sheet) {
    sheet.band(MARGIN + 38.0, MARGIN + 46.0, MARKING.alpha(0.5));
    sheet.band(MARGIN, MARGIN + 14.0, SHADOW.alpha(0.13));
    sheet.band(TOP, MARGIN, STEEL.mix(SHADOW, 0.18));
    for x in along(SLAT) {
        sheet.slab([x + 7.0, 48.0, 48.0, 64.0], 9.0, STEEL);
        sheet.block([x + 16.0, 50.0, 12.0, 56.0], STEEL.shade(0.4));
    }
    sheet.band(
        8.0,
        38.0,
        fade(8.0, 38.0, &[COPPER, COPPER.shade(0.4), COPPER, COPPER.shade(-0.1)]),
    );
    for x in along(STRETCH / 2.0) {
        sheet.slab([x + 140.0, 3.0, 30.0, 40.0], 5.0, YELLOW.mix(COPPER, 0.4));
    }
    sheet.band(96.0, MARGIN, STEEL.shade(0.45));
    sheet.band(102.0, 126.0, YELLOW);
    for x in along(SLAT) {
        let stripe = [(x, 102.0), (x + 30.0, 102.0), (x + 50.0, 126.0), (x + 20.0, 126.0)];
        sheet.facet(&stripe, STEEL.mix(SHADOW, 0.12));
    }
}
