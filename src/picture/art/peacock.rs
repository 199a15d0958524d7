//! A peacock among peonies and magnolia, painted on a gold-leaf screen.

use super::kit::{Chance, Colour, Ink, Point, Shape, Sheet, hex, lerp};

const PALE_GOLD: Colour = hex(0xf6dc8e);
const GOLD: Colour = hex(0xdcab48);
const BRONZE: Colour = hex(0x9c6524);
const IVORY: Colour = hex(0xfffaec);
const BARK: Colour = hex(0x35231f);
const MIDNIGHT: Colour = hex(0x101a4c);
const LAPIS: Colour = hex(0x1744b4);
const TURQUOISE: Colour = hex(0x1fbcc8);
const FOREST: Colour = hex(0x0a3634);
const EMERALD: Colour = hex(0x14805c);
const LIME: Colour = hex(0xa6c84a);
const COPPER: Colour = hex(0xc8742e);
const CRIMSON: Colour = hex(0x9c1234);
const SCARLET: Colour = hex(0xe43c3c);
const ROSE: Colour = hex(0xe4678f);
const BLUSH: Colour = hex(0xfbcfd2);

const MOON: Point = (745.0, 185.0);
/// Where the train leaves the bird's back.
const RUMP: Point = (590.0, 440.0);

pub fn paint(sheet: &mut Sheet) {
    let chance = &mut Chance::seeded(3);
    gold_leaf(sheet, chance);
    night(sheet, chance);
    stream(sheet);
    magnolia(sheet, chance);
    train(sheet, chance);
    body(sheet);
    saddle(sheet);
    wing(sheet);
    head(sheet);
    peonies(sheet, chance);
    falling_petals(sheet, chance);
    for (x, y, turn, colour) in
        [(105., 490., 25., SCARLET), (290., 400., -20., LAPIS), (925., 610., -30., IVORY)]
    {
        sheet.placed((x, y), turn, (1.0, 1.0), |sheet| butterfly(sheet, colour));
    }
}

fn gold_leaf(sheet: &mut Sheet, chance: &mut Chance) {
    sheet.wash(GOLD.mix(BRONZE, 0.4));
    for row in 0..11 {
        for column in 0..12 {
            let (x, y) = (column as f32 * 92.0 - 30.0, row as f32 * 92.0);
            let dull = (x - 380.0).hypot(y - 280.0) / 950.0 + chance.between(-0.07, 0.07);
            let leaf = Colour::ramp(&[PALE_GOLD, GOLD, BRONZE], dull);
            sheet.fill(&Shape::rect(x, y, 91.6, 91.6), leaf);
            for _ in 0..12 {
                let (x, y) = (x + chance.between(0.0, 90.0), y + chance.between(0.0, 55.0));
                let crease = Shape::rect(x, y, 0.9, chance.between(12.0, 36.0));
                sheet.fill(&crease, chance.pick(&[IVORY, BRONZE]).alpha(0.14));
            }
        }
    }
}

/// Indigo sky showing through a gap in golden clouds.
fn night(sheet: &mut Sheet, chance: &mut Chance) {
    let gap = Shape::svg(
        "M1010-10H520a26 26 0 0 0 0 52h40a22 22 0 0 1 0 44H500a30 30 0 0 0 0 60h30a20 20 0 0 1 0 40\
         h-10a28 28 0 0 0 0 56h45a20 20 0 0 1 0 40a35 35 0 0 0 0 70\
         H850a20 20 0 0 1 0 40h-10a22 22 0 0 0 0 44H1010Z",
    );
    let stops = [(0.3, LAPIS.mix(TURQUOISE, 0.25)), (1.0, MIDNIGHT)];
    sheet.fill(&gap, Ink::radial(MOON, 300.0, &stops));
    sheet.stroke(&gap, 4.0, BRONZE);
    sheet.dot(MOON, 138.0, Ink::radial((710.0, 150.0), 190.0, &[(0.4, IVORY), (1.0, PALE_GOLD)]));
    // Cut flakes of leaf, scattered as on a screen, double as stars.
    for _ in 0..700 {
        let (x, y) = (chance.between(0.0, 1000.0), chance.between(0.0, 1000.0));
        let size = chance.pick(&[1.5, 2.0, 2.5, 4.0]);
        sheet.fill(
            &Shape::rect(x, y, size, size),
            chance.pick(&[PALE_GOLD, IVORY, GOLD]).alpha(0.7),
        );
    }
}

fn stream(sheet: &mut Sheet) {
    for line in 0..26 {
        let drop = line as f32 * 11.0;
        let sway = (line as f32 * 0.3).sin() * 30.0;
        let current =
            [(400., 800.), (600. + sway, 760.), (760. + sway, 715.), (900., 750.), (1020., 720.)];
        let flow = Shape::curve(&current.map(|(x, y)| (x, y + drop)));
        sheet.stroke(&flow, 13.0, LAPIS.mix(MIDNIGHT, 0.4 + line as f32 / 30.0));
        sheet.stroke(&flow, 0.9, GOLD);
    }
}

fn magnolia(sheet: &mut Sheet, chance: &mut Chance) {
    let boughs: [(&[Point], f32); 7] = [
        (&[(1030., 500.), (900., 530.), (790., 562.), (660., 560.), (520., 590.)], 44.0),
        (
            &[(930., 520.), (945., 430.), (915., 340.), (960., 240.), (945., 130.), (965., 70.)],
            17.0,
        ),
        (&[(820., 555.), (800., 620.), (735., 665.)], 11.0),
        (&[(-20., 235.), (85., 190.), (170., 185.), (270., 115.), (350., 105.), (425., 60.)], 28.0),
        (&[(85., 190.), (90., 120.), (55., 70.), (165., 55.)], 11.0),
        (&[(170., 185.), (245., 230.), (330., 235.), (405., 285.)], 12.0),
        (&[(10., 220.), (50., 285.), (130., 305.)], 10.0),
    ];
    for (joints, girth) in boughs {
        bough(sheet, chance, joints, girth);
    }
    for (joints, _) in &boughs[1..] {
        for &at in &joints[1..] {
            let (size, turn) = (chance.between(0.75, 1.15), chance.between(-50.0, 50.0));
            sheet.placed(at, turn + chance.pick(&[-85.0, 85.0]), (0.8, 0.8), bud);
            let openness = chance.pick(&[0.35, 0.6, 0.8, 1.05]);
            sheet.placed(at, turn, (size, size), |sheet| blossom(sheet, openness));
        }
    }
}

fn bough(sheet: &mut Sheet, chance: &mut Chance, joints: &[Point], girth: f32) {
    for (index, limb) in joints.windows(2).enumerate() {
        let [width, next] =
            [index, index + 1].map(|at| girth * (1.0 - 0.8 * at as f32 / joints.len() as f32));
        for step in 0..8 {
            let [from, to] = [step, step + 1].map(|at| lerp(limb[0], limb[1], at as f32 / 8.0));
            let knotted = (width + (next - width) * step as f32 / 8.0) * chance.between(0.9, 1.1);
            sheet.stroke(&Shape::line(&[from, to]), knotted, BARK);
        }
        let ridge = [limb[0], limb[1]].map(|(x, y)| (x - width * 0.1, y - width * 0.2));
        sheet.stroke(&Shape::line(&ridge), width * 0.14, BRONZE.alpha(0.4));
        for _ in 0..width as usize / 2 {
            let (x, y) = lerp(limb[0], limb[1], chance.between(0.0, 1.0));
            let lichen = chance.pick(&[EMERALD, TURQUOISE.mix(PALE_GOLD, 0.5), BRONZE]);
            sheet.dot((x, y + chance.between(-0.4, 0.4) * width), chance.between(1.0, 3.2), lichen);
        }
    }
}

fn bud(sheet: &mut Sheet) {
    sheet.stroke(&Shape::svg("M0 0L6-22L2-46"), 4.0, BARK);
    sheet.placed((2.0, -46.0), -8.0, (0.5, 0.6), |sheet| blossom(sheet, 0.12));
}

fn blossom(sheet: &mut Sheet, openness: f32) {
    let petal = Shape::svg("M0 0C-22-14-18-46 0-60C16-46 22-14 0 0Z");
    for (turn, flush) in
        [(-20., 0.), (22., 0.), (-72., 0.1), (66., 0.1), (-38., 0.2), (36., 0.2), (0., 0.3)]
    {
        sheet.placed((0.0, 0.0), turn * openness, (0.85, 1.0 - flush * 0.4), |sheet| {
            let stops = [(0.0, CRIMSON), (0.15 + flush, ROSE), (0.4 + flush, BLUSH), (0.9, IVORY)];
            sheet.fill(&petal, Ink::linear((0.0, 0.0), (0.0, -55.0), &stops));
            sheet.stroke(&petal, 0.9, CRIMSON.alpha(0.55));
        });
    }
    sheet.fill(&Shape::svg("M0 6L-13-7L0-3L12-8Z"), FOREST);
}

/// A point on the train: `along` from rump to tip, `across` from its upper edge to its lower.
fn train_point(along: f32, across: f32) -> Point {
    let start = (RUMP.0 - 25.0 + across * 60.0, RUMP.1 - 25.0 + across * 60.0);
    let bend = lerp((380.0, 560.0), (580.0, 760.0), across);
    let fan = (157.0 - across * 48.0).to_radians();
    let reach = 560.0 + 105.0 * (across * 2.9).sin();
    let tip = (RUMP.0 + reach * fan.cos(), RUMP.1 + reach * fan.sin());
    lerp(lerp(start, bend, along), lerp(bend, tip, along), along)
}

fn train(sheet: &mut Sheet, chance: &mut Chance) {
    for strand in 0..=40 {
        let quill =
            [0.0, 0.3, 0.6, 0.8, 0.95].map(|along| train_point(along, strand as f32 / 40.0));
        sheet.stroke(&Shape::curve(&quill), 20.0, FOREST);
    }
    let plume = barbs();
    let mut eyes = Vec::new();
    // Longest feathers first, so that each row lies over the quills of the last.
    for row in (1..=12).rev() {
        let along = (row as f32 / 12.0).powf(1.45);
        let count = 4 + row / 3 + row % 2;
        for feather in 0..=count {
            let across = (feather as f32 + chance.between(-0.15, 0.15)) / count as f32;
            let along = along + chance.between(-0.018, 0.018) * along;
            let (at, behind) = (train_point(along, across), train_point(along - 0.02, across));
            let turn = (at.1 - behind.1).atan2(at.0 - behind.0).to_degrees();
            let size = 0.36 + along * 0.74;
            let sheen = [TURQUOISE, EMERALD, LIME, EMERALD, GOLD];
            let sheen = Colour::ramp(&sheen, across * 0.8 + chance.between(-0.1, 0.3));
            sheet.placed(at, turn, (size, size), |sheet| {
                sheet.fill(&Shape::ellipse((-2.0, 0.0), 42.0, 28.0), FOREST.mix(sheen, 0.25));
                sheet.stroke(&plume, 0.9, sheen);
            });
            eyes.push((at, turn, size, sheen));
        }
    }
    for (at, turn, size, sheen) in eyes {
        sheet.placed(at, turn, (size, size), |sheet| eye(sheet, sheen));
    }
}

/// The loose fringe of a feather that points along the x axis.
fn barbs() -> Shape {
    let mut path = String::new();
    for barb in 0..14 {
        let root = barb as f32 * 8.0 - 92.0;
        let spread = 40.0 * (0.5 + barb as f32 * 0.19).sin();
        for side in [-spread, spread] {
            path += &format!("M{root} 0q18 {} 56 {side}", side * 0.8);
        }
    }
    Shape::svg(&path)
}

fn eye(sheet: &mut Sheet, sheen: Colour) {
    let rings = [
        (3.0, 28.0, 21.0, sheen.mix(LIME, 0.5)),
        (2.0, 24.0, 18.0, COPPER),
        (-3.0, 16.0, 14.5, PALE_GOLD),
        (-3.0, 14.5, 13.0, TURQUOISE),
        (-4.0, 11.0, 10.5, LAPIS),
    ];
    for (x, length, width, colour) in rings {
        sheet.fill(&Shape::ellipse((x, 0.0), length, width), colour);
    }
    sheet.fill(&Shape::svg("M-9 0C-17-9 2-12 3 0C2 12-17 9-9 0Z"), MIDNIGHT);
}

fn body(sheet: &mut Sheet) {
    let legs = Shape::svg(
        "M668 460L660 505L676 546l-16 6m16-6l16 8M700 450L704 500L722 546l-15 8m15-8l17 7",
    );
    sheet.stroke(&legs, 8.0, BARK);
    sheet.stroke(&legs, 4.0, BRONZE.shade(0.3));
    let outline = Shape::svg(
        "M560 440C590 370 660 352 692 322C716 292 690 240 698 196C702 160 730 146 752 156\
         Q768 164 774 180L770 190Q748 192 742 206C736 246 792 290 788 356C784 430 720 484 650 486\
         Q590 490 560 440Z",
    );
    let gloss = [(0.0, TURQUOISE), (0.45, LAPIS), (1.0, MIDNIGHT)];
    sheet.fill(&outline, Ink::radial((735.0, 270.0), 215.0, &gloss));
    sheet.clipped(&outline, |sheet| {
        let scale = Shape::svg("M-6 0Q0 11 6 0");
        for row in 0..30 {
            let size = 0.55 + row as f32 * 0.03;
            let y = 205.0 + row as f32 * (5.0 + row as f32 * 0.15);
            for column in -6..7 {
                let x = 732.0 + (column as f32 + (row % 2) as f32 / 2.0) * 12.0 * size;
                let edge = if row < 17 { MIDNIGHT } else { TURQUOISE }.alpha(0.5);
                sheet.placed((x, y), 8.0, (size, size), |sheet| sheet.stroke(&scale, 0.9, edge));
            }
        }
    });
}

/// The golden-green scales that join the bird's back to its train.
fn saddle(sheet: &mut Sheet) {
    for row in 0..14 {
        let rise = row as f32 / 13.0;
        let back = lerp((548.0, 418.0), (672.0, 338.0), rise);
        for column in 0..5 {
            let inward = (column as f32 + (row % 2) as f32 / 2.0) * (12.0 - rise * 5.0);
            let at = (back.0 + inward * 0.6, back.1 + inward * 0.8);
            sheet.dot(at, 9.0, FOREST);
            sheet.dot(at, 7.8, Colour::ramp(&[EMERALD, LIME, GOLD, LIME, TURQUOISE], rise));
            sheet.dot((at.0 + 2.0, at.1 - 1.5), 4.2, EMERALD);
        }
    }
}

fn wing(sheet: &mut Sheet) {
    let feather = Shape::svg("M0-9C20-14 44-8 52 0C44 8 20 14 0 9Z");
    let bars = Shape::svg("M14-9l6 9l-6 9M24-8l6 8l-6 8M34-6l6 6l-6 6");
    // Each tier runs from the bird's back to its flank: flight feathers first, coverts over them.
    let tiers = [
        ((640., 425.), (680., 462.), 2.2, COPPER),
        ((640., 392.), (700., 446.), 1.5, MIDNIGHT.mix(EMERALD, 0.4)),
        ((655., 372.), (712., 432.), 1.1, PALE_GOLD),
        ((678., 364.), (724., 416.), 0.9, IVORY),
        ((692., 356.), (732., 402.), 0.7, TURQUOISE),
        ((710., 352.), (738., 384.), 0.55, LAPIS),
    ];
    for (back, flank, length, colour) in tiers {
        for index in (0..6).rev() {
            let share = index as f32 / 5.0;
            sheet.placed(lerp(back, flank, share), 146.0 + share * 8.0, (length, 0.85), |sheet| {
                sheet.fill(&feather, colour.shade(-0.2 * share));
                sheet.stroke(&bars, 1.4, BARK.alpha(0.6));
                sheet.stroke(&feather, 0.9, BARK);
            });
        }
    }
}

fn head(sheet: &mut Sheet) {
    for plume in 0..7 {
        sheet.placed((728.0, 156.0), plume as f32 * 11.0 - 52.0, (1.0, 1.0), |sheet| {
            sheet.stroke(&Shape::line(&[(0.0, 0.0), (0.0, -48.0)]), 1.2, MIDNIGHT);
            sheet.fill(&Shape::svg("M0-42L-5-57Q0-64 5-57Z"), LAPIS);
            sheet.dot((0.0, -56.0), 2.2, TURQUOISE);
        });
    }
    sheet.fill(&Shape::svg("M769 175Q788 180 796 194Q780 189 765 190Z"), BRONZE);
    sheet.fill(
        &Shape::svg(
            "M766 176Q748 158 730 170Q748 167 766 176ZM764 181Q744 194 729 178Q746 184 764 181Z",
        ),
        IVORY,
    );
    sheet.dot((746.0, 175.0), 5.0, BARK);
    sheet.dot((747.5, 173.5), 1.4, IVORY);
}

fn peonies(sheet: &mut Sheet, chance: &mut Chance) {
    let blooms = [
        ((850.0, 735.0), 0.8, [ROSE, BLUSH, IVORY]),
        ((975.0, 815.0), 0.7, [CRIMSON, ROSE, BLUSH]),
        ((665.0, 835.0), 0.85, [CRIMSON, ROSE, BLUSH]),
        ((845.0, 910.0), 1.15, [CRIMSON.shade(-0.4), CRIMSON, SCARLET]),
        ((610.0, 975.0), 0.7, [GOLD, PALE_GOLD, IVORY]),
    ];
    for (at, size, _) in blooms {
        for spray in 0..8 {
            let green = FOREST.mix(EMERALD, chance.between(0.2, 1.0));
            let turn = spray as f32 * 45.0 + chance.between(-18.0, 18.0);
            sheet.placed(at, turn, (size, size), |sheet| peony_leaf(sheet, green));
        }
    }
    for (at, size, tones) in blooms {
        let tilt = chance.between(-25.0, 25.0);
        sheet.placed(at, tilt, (size, size * 0.88), |sheet| peony(sheet, chance, tones));
    }
}

fn peony_leaf(sheet: &mut Sheet, green: Colour) {
    let leaf =
        Shape::svg("M50 0Q80-38 124-32L112-15Q134-14 150 0Q134 14 112 15L122 32Q80 38 50 0Z");
    sheet.fill(&leaf, green);
    sheet.stroke(&leaf, 0.8, GOLD);
    sheet.stroke(&Shape::svg("M50 0H142M76 0L114-27M76 0L112 27"), 0.8, LIME);
}

fn peony(sheet: &mut Sheet, chance: &mut Chance, [heart, flesh, edge]: [Colour; 3]) {
    let petal = Shape::svg(
        "M0 0C-30-20-52-60-36-80Q-30-94-16-90Q-6-102 6-93Q22-100 28-86C54-72 34-22 0 0Z",
    );
    let ink = Ink::radial((0.0, 0.0), 96.0, &[(0.4, heart), (0.75, flesh), (1.0, edge)]);
    for (whorl, (size, count)) in
        [(1.0, 8), (0.8, 8), (0.6, 7), (0.42, 6), (0.26, 5)].into_iter().enumerate()
    {
        for index in 0..count {
            let turn = (index as f32 + chance.between(-0.2, 0.2)) * 360.0 / count as f32;
            let scale = (size, size * chance.between(0.8, 1.12));
            sheet.placed((0.0, whorl as f32 * -4.0), turn + whorl as f32 * 25.0, scale, |sheet| {
                sheet.fill(&petal, ink.clone());
                sheet.stroke(&petal, 0.8, heart.alpha(0.7));
            });
        }
    }
    for _ in 0..24 {
        let stamen = (chance.between(-10.0, 10.0), chance.between(-25.0, -8.0));
        sheet.dot(stamen, 2.0, chance.pick(&[GOLD, PALE_GOLD]));
    }
}

fn falling_petals(sheet: &mut Sheet, chance: &mut Chance) {
    let petal = Shape::svg("M0 0C-14-6-12-24 4-32C2-20 12-10 0 0Z");
    let flush = Ink::linear((0.0, 0.0), (0.0, -26.0), &[(0.0, ROSE), (1.0, IVORY)]);
    for at in [
        (170., 385.),
        (420., 385.),
        (465., 335.),
        (215., 520.),
        (375., 470.),
        (40., 950.),
        (95., 985.),
    ] {
        sheet.placed(at, chance.between(-90.0, 90.0), (1.0, 1.0), |sheet| {
            sheet.fill(&petal, flush.clone());
            sheet.stroke(&petal, 0.9, CRIMSON.alpha(0.55));
        });
    }
}

fn butterfly(sheet: &mut Sheet, colour: Colour) {
    let wings = Shape::svg("M0 0C8-28 36-42 46-32Q44-6 22 2Q38 14 26 28L28 42L18 32Q4 28 0 0Z");
    for side in [-1.0, 0.8] {
        sheet.placed((0.0, 0.0), 0.0, (side, 1.0), |sheet| {
            sheet.fill(&wings, Ink::radial((0.0, 0.0), 50.0, &[(0.0, PALE_GOLD), (0.5, colour)]));
            sheet.stroke(&wings, 2.6, BARK);
            sheet.stroke(
                &Shape::svg("M0 0L38-32M0 0L38-12M0 0L24 22M0 0H22M0-8Q2-24 10-32"),
                0.9,
                BARK,
            );
            for spot in [(38.0, -26.0), (35.0, -18.0), (23.0, 14.0)] {
                sheet.dot(spot, 2.4, IVORY);
            }
        });
    }
    sheet.fill(&Shape::ellipse((0.0, 4.0), 3.0, 16.0), BARK);
}
