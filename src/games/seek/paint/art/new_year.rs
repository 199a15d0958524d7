//! A temple courtyard at New Year: the moon gate, the great hall, the archway and the pagoda.

use huarong_core::picture::art::kit::{Colour, Shape, Sheet, hex};

use super::brush::{Area, BOTTOM, Brush, LEFT, RIGHT, SHADOW, TOP, arch, every, fade, inset};
use super::motifs::{awning, bars, cloud, foliage, panel, paving, peak, swept_roof};

const WALL: f32 = 470.0;
const GROUND: f32 = 770.0;
/// Softer than real lacquer, so that red things can still be picked out on it.
const RED: Colour = hex(0xe98872);
const GOLD: Colour = hex(0xf4cb78);
const JADE: Colour = hex(0x93c4ac);
const MARBLE: Colour = hex(0xf9ecd8);
const BLOSSOM: Colour = hex(0xf4a8b4);
const HAZE: Colour = hex(0xc9b4c8);
const PAVING: [Colour; 2] = [hex(0xf4dcb8), hex(0xefd0aa)];
const GLAZE: [Colour; 2] = [GOLD, hex(0xfbe4a8)];

pub fn paint(sheet: &mut Sheet) {
    distance(sheet);
    sheet.at((2200.0, WALL), 1.0, pagoda);
    wall(sheet);
    paving(sheet, GROUND, 120.0, 5, PAVING);
    sheet.band(GROUND, GROUND + 14.0, SHADOW.alpha(0.08));
    sheet.at((310.0, 622.0), 1.0, moon_gate);
    for x in [2010.0, 2200.0, 2390.0] {
        lattice(sheet, [x - 56.0, 540.0, 112.0, 132.0], JADE);
    }
    sheet.at((937.0, 0.0), 1.0, hall);
    sheet.at((1580.0, 0.0), 1.0, archway);
    for x in [310.0, 2200.0] {
        sheet.placed((x, 895.0), 0.0, (1.0, 0.3), medallion);
    }
}

fn distance(sheet: &mut Sheet) {
    let dawn = [hex(0xf7bca4), hex(0xfbd9ac), hex(0xfdeec4)];
    sheet.band(TOP, WALL + 2.0, fade(0.0, 400.0, &dawn));
    for (x, y, scale) in [(480.0, 120.0, 0.9), (1400.0, 130.0, 1.0), (1940.0, 90.0, 0.6)] {
        cloud(sheet, (x, y), scale, MARBLE.alpha(0.55));
    }
    for (x, scale) in [(90.0, 1.25), (430.0, 1.0), (1290.0, 0.95), (1900.0, 1.1), (2470.0, 1.2)] {
        peak(sheet, (x + 170.0, WALL), scale * 0.85, HAZE.mix(dawn[1], 0.55));
        peak(sheet, (x, WALL), scale, HAZE);
    }
    for (x, y) in [(30.0, 400.0), (190.0, 420.0), (540.0, 400.0), (1960.0, 420.0), (2440.0, 410.0)]
    {
        foliage(sheet, (x, y), (120.0, 84.0), BLOSSOM);
    }
}

fn wall(sheet: &mut Sheet) {
    sheet.band(WALL, GROUND + 2.0, RED.shade(0.1));
    sheet.band(WALL, WALL + 26.0, SHADOW.alpha(0.1));
    let plinth = [LEFT, 716.0, RIGHT - LEFT, 56.0];
    sheet.block(plinth, hex(0xe6c8b4));
    bars(sheet, plinth, (26, 2), 3.0, hex(0xf0d9c4));
    sheet.band(WALL - 40.0, WALL, GOLD.shade(-0.05));
    for x in every(LEFT, RIGHT, 28.0) {
        sheet.slab([x, WALL - 40.0, 17.0, 49.0], 8.0, GOLD);
    }
    sheet.band(WALL - 48.0, WALL - 36.0, GLAZE[1]);
}

fn moon_gate(sheet: &mut Sheet) {
    sheet.form("M-104 150A150 150 0 1 1 104 150Z", MARBLE);
    let opening = Shape::svg("M-76 150A132 132 0 1 1 76 150Z");
    sheet.fill(&opening, fade(-90.0, 80.0, &[hex(0xfbd9ac), hex(0xfdf2d0)]));
    peak(sheet, (44.0, 76.0), 0.4, JADE.shade(0.4));
    peak(sheet, (-36.0, 76.0), 0.44, JADE.shade(0.1));
    sheet.form("M-128 74H128A132 132 0 0 1 76 150H-76A132 132 0 0 1-128 74Z", hex(0xbfdcb8));
    sheet.form("M20 74C-40 96 10 110-62 152H62C70 110-10 100 32 74Z", PAVING[0]);
}

/// A paper window behind a grid of `wood`.
fn lattice(sheet: &mut Sheet, area: Area, wood: Colour) {
    sheet.block(inset(area, -7.0), wood);
    sheet.block(area, hex(0xfbe2b0));
    bars(sheet, area, (4, (area[3] / 26.0) as u32), 4.0, wood);
}

/// A painted beam under eaves at `y`.
fn beam(sheet: &mut Sheet, x: f32, y: f32, half: f32) {
    sheet.block([x - half, y - 12.0, half * 2.0, 54.0], JADE);
    let each = half * 2.0 / (half / 50.0).round();
    for left in every(x - half, x + half - 1.0, each) {
        sheet.slab([left + 12.0, y + 19.0, each - 24.0, 15.0], 7.0, GLAZE[1]);
    }
    sheet.block([x - half, y - 12.0, half * 2.0, 25.0], JADE.mix(SHADOW, 0.16));
}

fn pillar(sheet: &mut Sheet, x: f32, top: f32, foot: f32) {
    sheet.block([x - 16.0, top, 32.0, foot - top], RED.shade(-0.04));
    sheet.block([x - 10.0, top, 8.0, foot - top], RED.shade(0.18));
    sheet.slab([x - 23.0, foot - 26.0, 46.0, 28.0], 7.0, MARBLE);
}

fn hall(sheet: &mut Sheet) {
    sheet.block([-190.0, 230.0, 380.0, 130.0], RED);
    beam(sheet, 0.0, 240.0, 190.0);
    swept_roof(sheet, (0.0, 240.0), (280.0, 130.0), GLAZE);
    sheet.block([-260.0, 420.0, 520.0, 320.0], RED.mix(SHADOW, 0.08));
    for x in [-212.0, -112.0, 38.0, 138.0] {
        lattice(sheet, [x, 500.0, 74.0, 140.0], RED);
        panel(sheet, [x - 4.0, 660.0, 82.0, 60.0], RED);
    }
    awning(sheet, [-260.0, 440.0, 520.0, 34.0], 13, [RED.shade(0.2), GLAZE[1]]);
    for x in [-250.0, 0.0, 250.0] {
        pillar(sheet, x, 420.0, 738.0);
    }
    beam(sheet, 0.0, 410.0, 270.0);
    swept_roof(sheet, (0.0, 410.0), (345.0, 100.0), GLAZE);
    for (n, y) in every(738.0, 815.0, 20.0).enumerate() {
        let half = 290.0 + n as f32 * 14.0;
        sheet.block([-half, y, half * 2.0, 20.5], MARBLE.shade(-0.06));
        sheet.block([-half, y, half * 2.0, 8.0], MARBLE);
    }
    let carpet =
        |half: f32| [(-half, 738.0), (half, 738.0), (half * 1.9, BOTTOM), (-half * 1.9, BOTTOM)];
    for (half, colour) in [(112.0, RED.shade(0.1)), (102.0, GOLD), (95.0, RED.shade(0.1))] {
        sheet.facet(&carpet(half), colour);
    }
}

fn archway(sheet: &mut Sheet) {
    let tiles = [JADE, GLAZE[1]];
    sheet.fill(&arch([-84.0, 500.0, 168.0, 272.0]), MARBLE);
    let doors = [-72.0, 512.0, 144.0, 260.0];
    sheet.fill(&arch(doors), RED.shade(-0.04));
    bars(sheet, doors, (2, 1), 4.0, GOLD);
    for y in every(590.0, 760.0, 32.0) {
        for x in [-52.0, -24.0, 24.0, 52.0] {
            sheet.dot((x, y), 5.0, GOLD);
        }
    }
    for side in [-1.0, 1.0] {
        pillar(sheet, side * 236.0, 380.0, 830.0);
        beam(sheet, side * 180.0, 380.0, 76.0);
        swept_roof(sheet, (side * 182.0, 380.0), (112.0, 66.0), tiles);
        pillar(sheet, side * 116.0, 250.0, 830.0);
    }
    sheet.block([-100.0, 290.0, 200.0, 86.0], RED);
    lattice(sheet, [-78.0, 308.0, 156.0, 54.0], GOLD);
    beam(sheet, 0.0, 250.0, 142.0);
    swept_roof(sheet, (0.0, 250.0), (206.0, 92.0), tiles);
}

fn pagoda(sheet: &mut Sheet) {
    sheet.form("M-9-370L0-456 9-370Z", GOLD);
    for storey in 0..4 {
        let (floor, half) = (-30.0 - storey as f32 * 86.0, 104.0 - storey as f32 * 17.0);
        sheet.block([-half, floor - 66.0, half * 2.0, 70.0], RED.shade(0.15));
        for x in [-0.55, 0.0, 0.55] {
            sheet.fill(&arch([x * half - 11.0, floor - 42.0, 22.0, 34.0]), GLAZE[1]);
        }
    }
    for storey in 0..4 {
        let (eaves, half) = (-84.0 - storey as f32 * 86.0, 156.0 - storey as f32 * 20.0);
        swept_roof(sheet, (0.0, eaves), (half, 44.0), [JADE, GLAZE[1]]);
    }
}

/// Rings and a key pattern inlaid in the paving.
fn medallion(sheet: &mut Sheet) {
    let inlay = RED.shade(0.4);
    for (radius, colour) in [(260.0, inlay), (244.0, MARBLE), (150.0, inlay), (134.0, GLAZE[1])] {
        sheet.dot((0.0, 0.0), radius, colour);
    }
    let key = Shape::svg("M150-30H220V30H178V-2H196");
    for degrees in every(0.0, 360.0, 30.0) {
        sheet.placed((0.0, 0.0), degrees, (1.0, 1.0), |sheet| sheet.stroke(&key, 11.0, inlay));
    }
}
