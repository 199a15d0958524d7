//! The magnolia and the peonies.

use super::super::kit::{Chance, Colour, Ink, Point, Shape, Sheet, lerp};
use super::palette::{
    BARK, BLUSH, BRONZE, CRIMSON, EMERALD, FOREST, GOLD, IVORY, LIME, PALE_GOLD, ROSE, SCARLET,
    TURQUOISE,
};

pub fn magnolia(sheet: &mut Sheet, chance: &mut Chance) {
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

pub fn peonies(sheet: &mut Sheet, chance: &mut Chance) {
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

pub fn falling_petals(sheet: &mut Sheet, chance: &mut Chance) {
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
