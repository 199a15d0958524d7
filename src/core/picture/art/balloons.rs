//! Hot-air balloons over a patchwork river valley, in the golden light of a low sun.

use std::f32::consts::PI;

use super::kit::{Chance, Colour, Ink, Point, Shape, Sheet, hex};

const ZENITH: Colour = hex(0x2a5a9c);
const SKY: Colour = hex(0x78b4cc);
const PEACH: Colour = hex(0xf9b98c);
const CREAM: Colour = hex(0xfff4d2);
const GOLD: Colour = hex(0xfcc243);
const ORANGE: Colour = hex(0xf07a2c);
const RED: Colour = hex(0xd2343c);
const TEAL: Colour = hex(0x15909a);
const NAVY: Colour = hex(0x24356e);
const MAUVE: Colour = hex(0x8f72a8);
const SHADOW: Colour = hex(0x2b1f48);
const WICKER: Colour = hex(0xa8652f);
const MEADOW: Colour = hex(0x8fb044);
const PINE: Colour = hex(0x265a44);
const CROPS: [Colour; 9] = [
    MEADOW,
    MEADOW,
    GOLD,
    hex(0x4f8c48),
    hex(0x3a7a55),
    hex(0xd9c66a),
    hex(0xc9763c),
    hex(0xb9bd4c),
    MAUVE,
];
const SUN: Point = (190.0, 485.0);
const HORIZON: f32 = 560.0;

/// Which of a balloon's four colours goes on the panel at (gore, band).
type Pattern = fn(usize, usize) -> usize;
const CHEVRONS: Pattern = |gore, band| (band + (gore % 4).abs_diff(2)) / 2;
const SPIRAL: Pattern = |gore, band| (gore + band) / 2;
const STRIPES: Pattern = |gore, band| gore / 2 % 2 + if (8..11).contains(&band) { 2 } else { 0 };
const CHECKS: Pattern = |gore, band| (gore / 2 + band / 2) % 2 + band / 6 * 2;

pub fn paint(sheet: &mut Sheet) {
    let chance = &mut Chance::seeded(8);
    sky(sheet, chance);
    for (at, width, height) in [
        ((470.0, 100.0), 165.0, 80.0),
        ((900.0, 440.0), 250.0, 260.0),
        ((30.0, 365.0), 220.0, 130.0),
        ((480.0, 475.0), 170.0, 70.0),
    ] {
        cloud(sheet, chance, at, width, height);
    }
    mountains(sheet, chance);
    fields(sheet, chance);
    river(sheet, chance);
    bridge(sheet);
    woods(sheet, chance);
    village(sheet, chance);
    sheet.glow(SUN, 260.0, GOLD.mix(CREAM, 0.5).alpha(0.6));
    sheet.glow(SUN, 80.0, CREAM);
    sheet.dot(SUN, 28.0, CREAM.shade(0.8));
    birds(sheet, chance);
    for (at, radius, pattern, colours) in [
        ((90.0, 440.0), 13.0, SPIRAL, [RED, CREAM, RED, GOLD]),
        ((420.0, 520.0), 16.0, STRIPES, [NAVY, CREAM, RED, RED]),
        ((775.0, 600.0), 20.0, CHECKS, [RED, GOLD, TEAL, CREAM]),
        ((365.0, 185.0), 24.0, STRIPES, [ORANGE, CREAM, TEAL, TEAL]),
        ((320.0, 370.0), 42.0, SPIRAL, [RED, ORANGE, GOLD, CREAM]),
        ((905.0, 85.0), 52.0, CHECKS, [GOLD, RED, CREAM, ORANGE]),
        ((905.0, 545.0), 64.0, SPIRAL, [TEAL, CREAM, NAVY, GOLD]),
        ((105.0, 605.0), 54.0, CHECKS, [RED, CREAM, NAVY, GOLD]),
        ((150.0, 125.0), 88.0, STRIPES, [TEAL, CREAM, GOLD, RED]),
        ((620.0, 305.0), 190.0, CHEVRONS, [RED, GOLD, CREAM, NAVY]),
    ] {
        let colours = colours.map(|colour| colour.mix(PEACH, 0.5 - radius / 110.0));
        let size = radius / 100.0;
        sheet.placed(at, 2.0, (size, size), |sheet| balloon(sheet, pattern, colours));
    }
}

fn sky(sheet: &mut Sheet, chance: &mut Chance) {
    let stops =
        [(0.0, CREAM), (0.1, GOLD.mix(CREAM, 0.4)), (0.3, PEACH), (0.6, SKY), (1.0, ZENITH)];
    sheet.placed(SUN, 0.0, (1.9, 1.0), |sheet| {
        sheet.fill(
            &Shape::rect(-120.0, -500.0, 560.0, 640.0),
            Ink::radial((0.0, 0.0), 580.0, &stops),
        );
    });
    for _ in 0..110 {
        let at = (chance.between(0.0, 1000.0), chance.between(0.0, 520.0));
        let wisp =
            Shape::ellipse((0.0, 0.0), chance.between(40.0, 150.0), chance.between(1.0, 4.5));
        let colour = chance.pick(&[CREAM, PEACH]).alpha(0.2);
        sheet.placed(at, (at.1 - 520.0) * 0.03, (1.0, 1.0), |sheet| sheet.fill(&wisp, colour));
    }
}

/// Billows heaped from the top down, each lit on the side that faces the sun.
fn cloud(sheet: &mut Sheet, chance: &mut Chance, base: Point, width: f32, height: f32) {
    let count = (height * 0.5) as u32 + 20;
    for billow in 0..count {
        let low = billow as f32 / count as f32;
        let across = chance.between(-1.0, 1.0) * (0.12 + low * 0.88);
        let radius = chance.between(0.5, 1.0) * (16.0 + height * 0.15) * (1.0 - across.abs() * 0.6);
        let at = (base.0 + across * width, base.1 - height * (1.0 - low) * 0.9);
        let shade = PEACH.mix(MAUVE, 0.25 + low * 0.35 + across * 0.35);
        let stops = [
            (0.0, CREAM.mix(PEACH, low * 0.7 + across * 0.4)),
            (0.55, PEACH.mix(shade, 0.4)),
            (1.0, shade),
        ];
        let ink = Ink::radial((at.0 - radius * 0.7, at.1 - radius * 0.7), radius * 1.9, &stops);
        for lobe in 0..5 {
            let angle = lobe as f32 * 0.8 + chance.between(2.6, 3.2);
            let edge = (at.0 + angle.cos() * radius * 0.85, at.1 + angle.sin() * radius * 0.6);
            sheet.dot(edge, radius * chance.between(0.25, 0.45), ink.clone());
        }
        sheet.fill(
            &Shape::ellipse(at, radius * (1.0 + low * low), radius * (0.85 - low * 0.35)),
            ink,
        );
    }
}

fn mountains(sheet: &mut Sheet, chance: &mut Chance) {
    for range in [0.0_f32, 1.0, 2.0] {
        let foot = 540.0 + range * 26.0;
        let ridge = (0..=100).map(|step| {
            let x = step as f32 * 10.0;
            let peaks =
                1.4 - (x / 95.0 + range * 2.0).sin().abs() + (x / 31.0 + range).sin() * 0.14;
            (x, foot - peaks * (24.0 + (x - SUN.0).abs() * 0.07) + chance.between(-2.0, 2.0))
        });
        let outline: Vec<_> = ridge.chain([(1000.0, 640.0), (0.0, 640.0)]).collect();
        let colour =
            Colour::ramp(&[MAUVE.mix(PEACH, 0.3), MAUVE, MAUVE.mix(NAVY, 0.5)], range / 2.0);
        let stops = [(0.0, colour), (1.0, colour.mix(PEACH, 0.7))];
        sheet.fill(
            &Shape::polygon(&outline),
            Ink::linear((0.0, foot - 55.0), (0.0, foot + 15.0), &stops),
        );
    }
}

/// How large things are drawn at height `y` in the picture, 1 being its foot.
fn nearness(y: f32) -> f32 {
    (y - HORIZON) / (1000.0 - HORIZON)
}

fn hazed(colour: Colour, y: f32) -> Colour {
    colour.mix(PEACH, 0.75 - nearness(y) * 1.7).mix(SHADOW, nearness(y) * 0.5 - 0.3)
}

/// A point on the rolling valley floor, counted in fields.
fn ground(column: f32, row: f32) -> Point {
    let near = 0.085 * 1.2_f32.powf(row);
    let x = 420.0 + (column + (row * 0.9).sin() * 0.35) * (28.0 + near * 150.0);
    (x, HORIZON + near * (440.0 + (x / 150.0 + row * 0.35).sin() * 42.0))
}

fn fields(sheet: &mut Sheet, chance: &mut Chance) {
    sheet.fill(&Shape::rect(-10.0, 600.0, 1020.0, 410.0), hazed(MEADOW, 600.0));
    for row in 0..15 {
        for column in -12..16 {
            let plot = |across: f32, down: f32| ground(column as f32 + across, row as f32 + down);
            if (-200.0..1200.0).contains(&plot(0.5, 0.5).0) {
                field(sheet, chance, plot);
            }
        }
    }
}

fn field(sheet: &mut Sheet, chance: &mut Chance, plot: impl Fn(f32, f32) -> Point) {
    let y = plot(0.5, 0.5).1;
    let (crop, near) = (chance.pick(&CROPS), nearness(y));
    let outline = [
        (0.0, 0.0),
        (0.5, 0.0),
        (1.0, 0.0),
        (1.0, 0.5),
        (1.0, 1.0),
        (0.5, 1.0),
        (0.0, 1.0),
        (0.0, 0.5),
    ];
    let outline = Shape::polygon(&outline.map(|(across, down)| plot(across, down)));
    let stops = [(0.0, hazed(crop.mix(GOLD, 0.3), y)), (1.0, hazed(crop.mix(PINE, 0.2), y))];
    sheet.fill(&outline, Ink::linear(plot(0.0, 0.0), plot(1.0, 1.0), &stops));
    if near > 0.2 && chance.happens(0.7) {
        let lengthways = chance.happens(0.5);
        for furrow in (1..10).map(|furrow| furrow as f32 / 10.0) {
            let line = [0.06, 0.5, 0.94]
                .map(|along| if lengthways { plot(furrow, along) } else { plot(along, furrow) });
            sheet.stroke(&Shape::curve(&line), near * 3.0, crop.mix(SHADOW, 0.5).alpha(0.35));
        }
    }
    sheet.stroke(&outline, near * 4.0, hazed(PINE, y));
    if near > 0.14 && chance.happens(0.5) {
        for _ in 0..4 {
            let at = plot(chance.between(0.0, 1.0), 0.0);
            tree(sheet, chance, at);
        }
    }
}

/// The middle of the river at height `y`.
fn river_course(y: f32) -> f32 {
    let near = nearness(y);
    250.0
        + near * 170.0
        + (near.sqrt() * 13.0).sin() * (30.0 + near * 115.0)
        + (4.0 / near).sin() * 22.0 * (1.0 - near).powi(3)
}

fn river(sheet: &mut Sheet, chance: &mut Chance) {
    let bank = |side: f32| {
        (0..=168).map(move |step| {
            let y = 596.0 + step as f32 * 2.5;
            (river_course(y) + side * (nearness(y) * 88.0 - 5.0), y)
        })
    };
    let course = Shape::polygon(&bank(-1.0).chain(bank(1.0).rev()).collect::<Vec<_>>());
    let (far, near) = ((0.0, 596.0), (0.0, 1000.0));
    sheet.stroke(&course, 7.0, Ink::linear(far, near, &[(0.0, PINE.alpha(0.0)), (0.5, PINE)]));
    sheet.fill(
        &course,
        Ink::linear(far, near, &[(0.1, CREAM), (0.35, PEACH), (0.65, SKY), (1.0, ZENITH)]),
    );
    for _ in 0..170 {
        let y = chance.between(650.0, 1000.0);
        let x = river_course(y) + chance.between(-56.0, 56.0) * nearness(y);
        sheet.fill(
            &Shape::ellipse((x, y), chance.between(5.0, 18.0) * nearness(y), 0.9),
            CREAM.alpha(0.55),
        );
    }
}

fn bridge(sheet: &mut Sheet) {
    let arches = Shape::svg(
        "M-78 4Q0 -40 78 4V10H50a14 16 0 0 0 -28 0H17a17 21 0 0 0 -34 0H-22a14 16 0 0 0 -28 0H-78Z",
    );
    sheet.placed((river_course(872.0), 872.0), 0.0, (1.0, 1.0), |sheet| {
        sheet.placed((0.0, 18.0), 0.0, (0.8, -0.7), |sheet| sheet.fill(&arches, NAVY.alpha(0.35)));
        sheet.fill(&arches, Ink::linear((-78.0, 0.0), (78.0, 0.0), &[(0.0, CREAM), (1.0, WICKER)]));
        sheet.stroke(&Shape::svg("M-78 4Q0 -40 78 4"), 3.0, WICKER.mix(SHADOW, 0.3));
    });
}

fn birds(sheet: &mut Sheet, chance: &mut Chance) {
    let bird = Shape::svg("M-12 -4Q-4 -7 0 0Q5 -8 13 -7Q5 -4 0 4Q-4 -3 -12 -4");
    for index in 0..11 {
        let at =
            (215.0 + index as f32 * 17.0, 300.0 - index as f32 * 2.0 + chance.between(-22.0, 22.0));
        let size = chance.between(0.4, 0.85);
        sheet.placed(at, chance.between(-20.0, 20.0), (size, size), |sheet| {
            sheet.fill(&bird, NAVY.alpha(0.8))
        });
    }
}

fn woods(sheet: &mut Sheet, chance: &mut Chance) {
    for (x, top, spread) in
        [(520.0, 735.0, 60.0), (40.0, 730.0, 70.0), (50.0, 910.0, 105.0), (970.0, 950.0, 80.0)]
    {
        for index in 0..36 {
            let at = (
                x + chance.between(-spread, spread),
                top + index as f32 * spread / 36.0 * nearness(top) * 1.3,
            );
            tree(sheet, chance, at);
        }
    }
}

fn tree(sheet: &mut Sheet, chance: &mut Chance, at: Point) {
    let size = nearness(at.1) * chance.between(0.8, 1.4);
    let leaves = PINE.mix(chance.pick(&[PINE, MEADOW, ORANGE]), 0.55);
    let stops = [(0.0, leaves.mix(GOLD, 0.65)), (0.45, leaves), (1.0, PINE.mix(SHADOW, 0.6))]
        .map(|(share, colour)| (share, hazed(colour, at.1)));
    let crown = chance.pick(&[
        "M0 0C-18 2 -20 -14 -11 -17C-12 -30 6 -33 9 -21C20 -20 20 2 0 0",
        "M0 0C-14 2 -18 -10 -12 -14C-16 -24 -4 -30 1 -26C12 -30 16 -18 12 -14C18 -6 10 2 0 0",
        "M0 0C-12 -4 -6 -30 0 -46C6 -30 12 -4 0 0",
    ]);
    sheet.placed(at, 0.0, (size, size), |sheet| {
        sheet.fill(&Shape::ellipse((19.0, 2.0), 26.0, 4.5), SHADOW.alpha(0.28));
        sheet.fill(&Shape::svg(crown), Ink::linear((-14.0, -22.0), (14.0, -6.0), &stops));
    });
}

fn village(sheet: &mut Sheet, chance: &mut Chance) {
    for index in 0..44 {
        let (y, depth) = (775.0 + index as f32 * 3.5, index as f32 / 44.0);
        let x =
            735.0 + ((index as f32 * 0.618).fract() - 0.5) * (170.0 + (depth * PI).sin() * 140.0);
        let size = nearness(y) * chance.between(0.85, 1.2);
        sheet.placed((x, y), 0.0, (size, size), |sheet| house(sheet, chance));
        if index % 2 == 0 {
            tree(sheet, chance, (x - 32.0, y + 3.0));
        }
        if index == 22 {
            sheet.placed((725.0, y), 0.0, (1.0, 1.0), steeple);
        }
    }
}

fn house(sheet: &mut Sheet, chance: &mut Chance) {
    let wall = CREAM.mix(chance.pick(&[CREAM, GOLD, PEACH]), 0.6);
    sheet.fill(&Shape::svg("M-4 3L52 8L66 -4L20 -10Z"), SHADOW.alpha(0.35));
    sheet.fill(&Shape::svg("M-22 -2V-20L-12 -33L-2 -17V2Z"), wall);
    sheet.fill(&Shape::svg("M-2 2V-18L26 -21V-3Z"), wall.mix(MAUVE, 0.6));
    sheet.fill(
        &Shape::svg("M-13 -34L17 -37L29 -19L-2 -15Z"),
        RED.mix(chance.pick(&[ORANGE, WICKER, SHADOW]), 0.5),
    );
    sheet.fill(&Shape::svg("M8 -31v-11h4v11z"), wall);
    sheet.fill(
        &Shape::svg("M-14 0v-11h5v12zM-14 -18v-5h4v5zM3 -6v-6h4v6zM11 -7v-6h4v6zM19 -8v-6h4v6z"),
        SHADOW.alpha(0.75),
    );
}

fn steeple(sheet: &mut Sheet) {
    for (face, colour) in [
        ("M-14 -2V-72H0V0Z", CREAM),
        ("M0 0V-72H13V-3Z", CREAM.mix(MAUVE, 0.65)),
        ("M-17 -71L0 -122V-69Z", TEAL),
        ("M0 -69V-122L16 -72Z", NAVY),
        ("M-10 -50v-10q3 -7 6 0v10zM4 -50v-10q3 -7 6 0v10zM-10 -36a3 3 0 1 0 0 -.1", SHADOW),
    ] {
        sheet.fill(&Shape::svg(face), colour);
    }
}

/// A point on the envelope: `gore` runs 0 to 20 from left to right, `band` 0 to 18 downwards.
fn envelope(gore: f32, band: f32) -> Point {
    let (radius, y) = if band < 12.0 {
        let angle = band / 12.0 * 2.2;
        (angle.sin() * 100.0, -angle.cos() * 100.0)
    } else {
        (80.85 - (band - 12.0) * 10.4, 58.85 + (band - 12.0) * 12.5)
    };
    let round = gore / 20.0 * PI;
    (-round.cos() * radius, y - round.sin() * radius * 0.13)
}

fn balloon(sheet: &mut Sheet, pattern: Pattern, colours: [Colour; 4]) {
    basket(sheet);
    for gore in 0..20 {
        for band in 0..18 {
            let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.1), (0.0, 1.1)];
            let panel = corners
                .map(|(across, down)| envelope(gore as f32 + across * 1.08, band as f32 + down));
            sheet.fill(&Shape::polygon(&panel), colours[pattern(gore, band) % 4]);
        }
    }
    let seam = |gore: f32| (0..=36).map(move |step| envelope(gore, step as f32 / 2.0));
    let between = |left: f32, right: f32| {
        Shape::polygon(&seam(left).chain(seam(right).rev()).collect::<Vec<_>>())
    };
    // Each pair of gores bulges between its load tapes.
    for gore in (0..10).map(|pair| pair as f32 * 2.0) {
        for from in [1.1, 1.5, 1.88] {
            sheet.fill(
                &between(gore + from, gore + 2.0),
                SHADOW.alpha(if from > 1.8 { 0.3 } else { 0.07 }),
            );
        }
    }
    let light = [
        (0.0, CREAM.alpha(0.5)),
        (0.35, GOLD.alpha(0.05)),
        (0.62, SHADOW.alpha(0.18)),
        (1.0, SHADOW.alpha(0.68)),
    ];
    sheet.fill(&between(0.0, 20.0), Ink::radial((-62.0, -22.0), 178.0, &light));
    sheet.fill(&Shape::ellipse((0.0, 134.0), 18.5, 3.8), ORANGE);
    sheet.glow((0.0, 134.0), 42.0, GOLD.alpha(0.85));
    sheet.fill(&Shape::svg("M0 152Q-7 144 0 130Q7 144 0 152"), CREAM);
}

fn basket(sheet: &mut Sheet) {
    sheet.stroke(
        &Shape::svg("M-18 134L-13 170M18 134L13 170M-8 136L-6 170M8 136L6 170M-9 153H9"),
        0.9,
        SHADOW,
    );
    for (x, coat) in [(-6.0, RED), (5.0, TEAL)] {
        sheet.fill(&Shape::ellipse((x, 170.0), 4.0, 6.5), coat);
        sheet.dot((x, 161.5), 2.6, WICKER);
    }
    let stops = [(0.0, GOLD), (0.4, WICKER), (1.0, WICKER.mix(SHADOW, 0.7))];
    sheet.fill(
        &Shape::svg("M-15 170H15L13 189Q0 193 -13 189Z"),
        Ink::linear((-15.0, 0.0), (15.0, 0.0), &stops),
    );
    sheet.stroke(
        &Shape::svg("M-14 175h28m0 4h-28m1 4h26m0 4h-26M-7 170v20m7 1v-21m7 0v20"),
        0.6,
        SHADOW.alpha(0.5),
    );
    sheet.stroke(&Shape::svg("M-15 170H15"), 2.6, WICKER.mix(SHADOW, 0.6));
}
