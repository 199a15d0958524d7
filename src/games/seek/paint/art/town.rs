//! A street at dusk: gabled shops, the bell tower, a bridge over a lane, and the domed hall.
//! It is searched by torchlight, which supplies the dark, so it keeps to middle tones.

use huarong_core::picture::art::kit::{Chance, Colour, Shape, Sheet, hex};

use super::brush::{Area, BOTTOM, Brush, LEFT, RIGHT, SHADOW, TOP, arch, every, fade, inset};
use super::motifs::{awning, bars, bricks, cloud, panel};

const PAVEMENT: f32 = 790.0;
const SHOPFRONT: f32 = 620.0;
const HOUSE_WIDTH: f32 = 210.0;
const LAMPLIGHT: Colour = hex(0xfbdc9c);
const UNLIT: Colour = hex(0x9d9cc8);
const STONE: Colour = hex(0xe2c6b4);
const TRIM: Colour = hex(0xf0dcd0);
const SLATE: Colour = hex(0x8a86b8);
const COPPER: Colour = hex(0x86b8b4);
const ROSE: Colour = hex(0xdb9ca0);
const OCHRE: Colour = hex(0xe3b98a);
const BLUE: Colour = hex(0x98aed6);
const PLUM: Colour = hex(0xbb9cc8);

/// The tops of houses, each standing on its eaves.
const STEPPED: &str = "M0 1V-26H26V-54H52V-82H78V-112H132V-82H158V-54H184V-26H210V1Z";
const BELL: &str = "M0 1V-14C50-18 54-50 58-84Q105-144 152-84C156-50 160-18 210-14V1Z";
const POINTED: &str = "M0 1L105-124 210 1Z";

/// Each house's left side, eaves, gable and paint.
const HOUSES: [(f32, f32, &str, Colour); 8] = [
    (-10.0, 290.0, BELL, BLUE),
    (200.0, 220.0, STEPPED, ROSE),
    (410.0, 330.0, POINTED, OCHRE),
    (620.0, 300.0, BELL, COPPER),
    (1050.0, 320.0, STEPPED, PLUM),
    (1260.0, 230.0, POINTED, OCHRE),
    (1740.0, 280.0, BELL, ROSE),
    (2400.0, 300.0, STEPPED, BLUE),
];

pub fn paint(sheet: &mut Sheet) {
    let chance = &mut Chance::seeded(5);
    sky(sheet, chance);
    street(sheet);
    lane(sheet);
    for (x, eaves, gable, paint) in HOUSES {
        sheet.at((x, 0.0), 1.0, |sheet| house(sheet, chance, eaves, gable, paint));
    }
    sheet.at((940.0, 0.0), 1.0, bell_tower);
    sheet.at((2175.0, 0.0), 1.0, hall);
}

fn sky(sheet: &mut Sheet, chance: &mut Chance) {
    let dusk = [hex(0x8f92d2), hex(0xcda6d4), hex(0xfbc8ac)];
    sheet.band(TOP, 420.0, fade(0.0, 360.0, &dusk));
    for (x, y, scale) in [(520.0, 130.0, 0.9), (1560.0, 170.0, 1.1), (2440.0, 110.0, 0.7)] {
        cloud(sheet, (x, y), scale, hex(0xf8c8cc).alpha(0.45));
    }
    let mut roofs = vec![(RIGHT, PAVEMENT + 4.0), (LEFT, PAVEMENT + 4.0)];
    for x in every(LEFT, RIGHT, 80.0) {
        let (eaves, pitch) = (chance.between(270.0, 340.0), chance.pick(&[0.0, 30.0, 40.0, 90.0]));
        roofs.extend([(x, eaves), (x + 40.0, eaves - pitch), (x + 80.0, eaves)]);
    }
    sheet.facet(&roofs, hex(0xbfa2cc));
}

fn street(sheet: &mut Sheet) {
    let road = [LEFT - 20.0, 850.0, RIGHT - LEFT + 80.0, BOTTOM - 850.0];
    bricks(sheet, road, (76.0, 28.0), hex(0xa79dc0));
    let flags = [LEFT, PAVEMENT, RIGHT - LEFT, 48.0];
    sheet.block(flags, hex(0xcdb9c8));
    bars(sheet, flags, (24, 1), 3.0, hex(0xbfabc2));
    sheet.band(834.0, 854.0, hex(0x998fb6));
}

fn house(sheet: &mut Sheet, chance: &mut Chance, eaves: f32, gable: &str, paint: Colour) {
    sheet.at((0.0, eaves), 1.0, |sheet| {
        sheet.block([166.0, -104.0, 24.0, 70.0], ROSE.mix(SLATE, 0.5));
        sheet.form("M0 1L14-62H196L210 1Z", SLATE);
        let gable = Shape::svg(gable);
        sheet.stroke(&gable, 10.0, paint.mix(TRIM, 0.7));
        sheet.fill(&gable, paint);
        sheet.fill(&arch([89.0, -68.0, 32.0, 50.0]), paint.mix(LAMPLIGHT, 0.6));
    });
    sheet.block([0.0, eaves, HOUSE_WIDTH, PAVEMENT - eaves], paint);
    sheet.block([0.0, eaves, 9.0, PAVEMENT - eaves], paint.mix(SHADOW, 0.12));
    let storey = (SHOPFRONT - eaves) / ((SHOPFRONT - eaves) / 125.0).round();
    for y in every(eaves, SHOPFRONT - 1.0, storey) {
        sheet.block([0.0, y, HOUSE_WIDTH, 6.0], paint.mix(TRIM, 0.45));
        for x in [28.0, 88.0, 148.0] {
            let glass = chance.pick(&[LAMPLIGHT, LAMPLIGHT, UNLIT]).mix(paint, 0.2);
            window(sheet, [x, y + 28.0, 38.0, storey - 52.0], glass, paint.mix(TRIM, 0.6));
        }
    }
    shop(sheet, paint);
}

fn window(sheet: &mut Sheet, area: Area, glass: Colour, frame: Colour) {
    sheet.block(inset(area, -4.0), frame);
    sheet.block(area, glass);
    bars(sheet, area, (2, 2), 3.0, frame);
}

fn shop(sheet: &mut Sheet, paint: Colour) {
    let wood = paint.mix(SHADOW, 0.16);
    sheet.block([0.0, SHOPFRONT, HOUSE_WIDTH, PAVEMENT - SHOPFRONT], wood);
    window(sheet, [22.0, 660.0, 106.0, 96.0], LAMPLIGHT, paint);
    panel(sheet, [146.0, 660.0, 48.0, 130.0], paint);
    sheet.block([156.0, 676.0, 28.0, 52.0], LAMPLIGHT.mix(paint, 0.2));
    awning(sheet, [6.0, SHOPFRONT - 4.0, 198.0, 42.0], 9, [paint.shade(-0.04), TRIM]);
    lamplight(sheet, 75.0);
}

/// The light that a window centred on `x` spills on the street.
fn lamplight(sheet: &mut Sheet, x: f32) {
    let pool = [(x - 53.0, PAVEMENT), (x + 53.0, PAVEMENT), (x + 110.0, 960.0), (x - 110.0, 960.0)];
    sheet.facet(&pool, fade(PAVEMENT, 960.0, &[LAMPLIGHT.alpha(0.5), LAMPLIGHT.alpha(0.0)]));
}

/// A framed opening with a round head.
fn archway(sheet: &mut Sheet, area: Area, inside: Colour) {
    let [x, y, width, height] = inset(area, -8.0);
    sheet.fill(&arch([x, y, width, height - 8.0]), TRIM);
    sheet.fill(&arch(area), inside);
}

fn bell_tower(sheet: &mut Sheet) {
    bricks(sheet, [-110.0, 330.0, 220.0, PAVEMENT - 330.0], (55.0, 27.0), STONE);
    sheet.block([-90.0, 170.0, 180.0, 162.0], STONE);
    sheet.form("M-104 172Q-40 130-22 70L0 4 22 70Q40 130 104 172Z", COPPER);
    sheet.form("M0 4L22 70Q40 130 104 172H30Z", SHADOW.alpha(0.1));
    for x in [-60.0, 14.0] {
        archway(sheet, [x, 208.0, 46.0, 100.0], SLATE.shade(0.15));
    }
    for (y, half) in [(168.0, 106.0), (322.0, 120.0), (556.0, 116.0)] {
        sheet.block([10.0 - half, y, half * 2.0 - 20.0, 24.0], SHADOW.alpha(0.09));
        sheet.slab([-half, y, half * 2.0, 14.0], 4.0, TRIM);
    }
    let glass = [-42.0, 380.0, 84.0, 146.0];
    archway(sheet, glass, LAMPLIGHT);
    bars(sheet, glass, (3, 4), 4.0, TRIM);
    let door = [-60.0, 616.0, 120.0, PAVEMENT - 616.0];
    archway(sheet, door, ROSE.mix(SHADOW, 0.15));
    bars(sheet, door, (2, 1), 4.0, STONE);
}

/// Steps climbing to the sunset, under a covered bridge.
fn lane(sheet: &mut Sheet) {
    sheet.block([1470.0, 480.0, 270.0, 312.0], fade(480.0, 700.0, &[hex(0xe9b4bc), LAMPLIGHT]));
    sheet.form("M1470 480L1566 570V680L1470 792ZM1740 480L1644 570V680L1740 792Z", PLUM);
    for (n, y) in every(678.0, PAVEMENT, 14.0).enumerate() {
        let half = 42.0 + n as f32 * 12.5;
        sheet.block([1605.0 - half, y, half * 2.0, 14.5], STONE.shade((n % 2) as f32 * 0.25));
    }
    sheet.form("M1470 390H1740V620C1720 480 1490 480 1470 620Z", STONE);
    sheet.trace("M1474 610C1500 480 1710 480 1736 610", 12.0, TRIM);
    sheet.form("M1470 394V366Q1605 320 1740 366V394Z", SLATE);
    for x in every(1500.0, 1720.0, 58.0) {
        archway(sheet, [x, 420.0, 36.0, 62.0], LAMPLIGHT);
    }
    lamplight(sheet, 1605.0);
}

fn hall(sheet: &mut Sheet) {
    sheet.block([-16.0, 78.0, 32.0, 46.0], TRIM);
    sheet.form("M-24 80Q-6 64 0 30Q6 64 24 80ZM-136 262C-136 66 136 66 136 262Z", COPPER);
    sheet.trace("M0 118V260M-10 118Q-80 160-76 260M10 118Q80 160 76 260", 4.0, COPPER.shade(0.25));
    sheet.block([-126.0, 260.0, 252.0, 130.0], STONE);
    sheet.slab([-144.0, 254.0, 288.0, 14.0], 5.0, TRIM);
    for x in every(-104.0, 100.0, 46.0) {
        sheet.fill(&arch([x, 284.0, 24.0, 52.0]), LAMPLIGHT);
    }
    sheet.block([-225.0, 380.0, 450.0, PAVEMENT - 380.0], STONE.mix(SHADOW, 0.13));
    let pediment = Shape::polygon(&[(-222.0, 440.0), (0.0, 346.0), (222.0, 440.0)]);
    sheet.fill(&pediment, STONE);
    sheet.stroke(&pediment, 13.0, TRIM);
    sheet.block([-216.0, 446.0, 432.0, 30.0], STONE);
    for x in [-125.0, 0.0, 125.0] {
        let glass = [x - 30.0, 530.0, 60.0, 216.0];
        sheet.fill(&arch(glass), LAMPLIGHT);
        bars(sheet, glass, (2, 4), 4.0, STONE);
        lamplight(sheet, x);
    }
    for x in every(-187.5, 200.0, 125.0) {
        sheet.block([x - 18.0, 476.0, 36.0, 272.0], TRIM);
        sheet.block([x + 7.0, 476.0, 11.0, 272.0], STONE);
        sheet.slab([x - 26.0, 474.0, 52.0, 16.0], 5.0, TRIM);
    }
    for (n, y) in every(746.0, 800.0, 14.0).enumerate() {
        let half = 216.0 + n as f32 * 8.0;
        sheet.block([-half, y, half * 2.0, 14.5], [TRIM, STONE][n % 2]);
    }
}
