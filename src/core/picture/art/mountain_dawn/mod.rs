//! Sunrise over karst peaks, with cranes, a pagoda and a fisherman on the river.

mod banks;
mod palette;
mod peaks;
mod river;
mod sky;
mod village;

use palette::{AMBER, BLOSSOM, CREAM, INK, MAUVE, VERMILION, spread};

use super::kit::{Chance, Colour, Point, Shape, Sheet, hex};

/// Where each crane flies, its size and the beat of its wings.
const CRANES: [(f32, f32, f32, f32); 4] = [
    (640.0, 255.0, 1.05, 1.0),
    (810.0, 225.0, 0.75, -0.8),
    (905.0, 120.0, 0.62, 1.0),
    (700.0, 75.0, 0.45, 0.7),
];

pub fn paint(sheet: &mut Sheet) {
    let chance = &mut Chance::seeded(21);
    sky::paint(sheet, chance);
    peaks::paint(sheet, chance);
    river::paint(sheet, chance);
    village::paint(sheet);
    banks::paint(sheet, chance);
    for (x, y, size, lift) in CRANES {
        sheet.placed((x, y), 9.0, (size, size), |sheet| crane(sheet, lift));
    }
    plum_branch(sheet, chance);
    drifting_petals(sheet);
}

/// A red-crowned crane flying left, its near wing raised by `lift`, or lowered if that is negative.
fn crane(sheet: &mut Sheet, lift: f32) {
    sheet.placed((-6.0, 0.0), -24.0, (0.8, lift.abs() * 0.9), |sheet| wing(sheet, hex(0xd9c4d4)));
    sheet.stroke(&Shape::svg("M34 8L72 16L112 18M34 10L70 22L108 29"), 1.8, INK);
    sheet.fill(&Shape::svg("M30-2L62 6L50 9L56 14L28 14Z"), INK);
    sheet.fill(&Shape::svg("M-44-2C-20-12 20-10 46 6C20 24-20 20-44 5Z"), CREAM);
    sheet.stroke(
        &Shape::svg("M-28 6q8 5 16 3M-14 11q9 4 18 1M8 11q9 2 17-3"),
        0.8,
        MAUVE.alpha(0.6),
    );
    sheet.fill(&Shape::svg("M-42-3Q-66 0-84-10L-88-3Q-66 8-42 6Z"), INK);
    sheet.fill(&Shape::svg("M-92-10L-118-6L-92-4Z"), hex(0x6a4a34));
    sheet.fill(&Shape::ellipse((-88.0, -7.0), 8.0, 5.0), CREAM);
    sheet.fill(&Shape::ellipse((-90.0, -11.0), 4.5, 2.4), VERMILION);
    sheet.dot((-91.0, -7.0), 1.1, INK);
    sheet.placed((0.0, 2.0), 6.0, (1.0, lift), |sheet| wing(sheet, CREAM.shade(0.6)));
}

fn wing(sheet: &mut Sheet, white: Colour) {
    let feather = Shape::svg("M0-5Q30-9 48 0Q30 7 0 5Z");
    for n in 0..13 {
        let out = n as f32 / 12.0;
        let root = (-10.0 + out * out * 14.0, -6.0 - out * 66.0);
        sheet.placed(root, -out * out * 62.0, (0.9 + out * 0.2, 0.9), |sheet| {
            sheet.fill(&feather, if n < 6 { INK } else { white });
            sheet.stroke(&feather, 0.7, MAUVE.alpha(0.6));
        });
    }
    sheet.fill(&Shape::svg("M-22 0C-18-24-30-48-4-76L10-80C16-56 12-30 18 0Z"), white);
    for covert in 0..18 {
        let (row, column) = ((covert / 2) as f32, (covert % 2) as f32);
        let scallop =
            format!("M{} {}q14 1 0 7", column * 13.0 - 12.0, column * -3.0 - 11.0 - row * 7.0);
        sheet.stroke(&Shape::svg(&scallop), 0.8, MAUVE.alpha(0.55));
    }
}

fn plum_branch(sheet: &mut Sheet, chance: &mut Chance) {
    let limbs: [(f32, &[Point]); 5] = [
        (
            22.0,
            &[
                (-10.0, 50.0),
                (70.0, 88.0),
                (140.0, 84.0),
                (215.0, 132.0),
                (300.0, 138.0),
                (365.0, 182.0),
                (440.0, 186.0),
            ],
        ),
        (10.0, &[(140.0, 84.0), (190.0, 46.0), (262.0, 44.0), (330.0, 14.0)]),
        (10.0, &[(50.0, 80.0), (68.0, 145.0), (118.0, 182.0), (128.0, 235.0)]),
        (6.0, &[(215.0, 132.0), (236.0, 185.0), (278.0, 222.0)]),
        (6.0, &[(290.0, 138.0), (335.0, 100.0), (392.0, 88.0)]),
    ];
    for (girth, joints) in limbs {
        for (n, span) in joints.windows(2).enumerate() {
            sheet.stroke(
                &Shape::line(span),
                girth * (1.0 - n as f32 / (joints.len() as f32 - 0.5)),
                INK,
            );
        }
    }
    for &(x, y) in limbs.iter().flat_map(|(_, joints)| *joints) {
        for size in [0.0, 0.75, 1.1] {
            let at = (x + chance.between(-32.0, 32.0), y + chance.between(-30.0, 30.0));
            sheet.stroke(&Shape::line(&[(x, y), at]), 1.8, INK);
            sheet.dot(at, 4.5, BLOSSOM[0]);
            let (turn, tint) =
                (chance.between(0.0, 72.0), Colour::ramp(&BLOSSOM, chance.between(0.3, 1.0)));
            for n in 0..5 {
                sheet.placed(at, turn + n as f32 * 72.0, (size, size), |sheet| {
                    sheet.dot((8.5, 0.0), 7.0, tint.mix(BLOSSOM[0], n as f32 * 0.06));
                    sheet.stroke(&Shape::line(&[(0.0, 0.0), (6.0, 0.0)]), 2.0, BLOSSOM[0]);
                    sheet.dot((7.0, 0.0), 1.3, AMBER);
                });
            }
        }
    }
}

fn drifting_petals(sheet: &mut Sheet) {
    let chance = &mut Chance::seeded(6);
    let petal = Shape::svg("M-5 0Q0-6 5-2L3.5 0L5 2Q0 5-5 0Z");
    for at in spread(chance, (0.0, 130.0), (480.0, 400.0), (80.0, 66.0)) {
        let (size, tint) =
            (chance.between(0.6, 1.1), Colour::ramp(&BLOSSOM, chance.between(0.4, 1.0)));
        sheet
            .placed(at, chance.between(0.0, 360.0), (size, size), |sheet| sheet.fill(&petal, tint));
    }
}
