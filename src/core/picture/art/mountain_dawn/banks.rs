//! The near banks, with the pagoda and its pines.

use super::super::kit::{Chance, Colour, Point, Shape, Sheet, hex};
use super::palette::{AMBER, BLOSSOM, INK, JADE, MIST, PINE, VERMILION};
use super::peaks::peak;

/// The pagoda's crag and the dark rocks that frame the river.
pub fn paint(sheet: &mut Sheet, chance: &mut Chance) {
    peak(sheet, chance, (880.0, 1010.0), (225.0, 465.0), [hex(0x1c6068), PINE.mix(INK, 0.3)]);
    stairway(sheet);
    sheet.placed((868.0, 568.0), 0.0, (1.0, 1.0), pagoda);
    for (x, y, size) in [(800.0, 610.0, -0.42), (940.0, 590.0, 0.45), (760.0, 770.0, -0.55)] {
        sheet.placed((x, y), 0.0, (size, size.abs()), |sheet| pine(sheet, chance));
    }
    for (x, width, height) in
        [(1000.0, 150.0, 190.0), (790.0, 150.0, 125.0), (30.0, 150.0, 170.0), (200.0, 120.0, 80.0)]
    {
        peak(sheet, chance, (x, 1020.0), (width, height), [PINE.mix(INK, 0.4), INK]);
    }
    sheet.placed((55.0, 900.0), 0.0, (1.25, 1.25), |sheet| pine(sheet, chance));
    for (centre, reach) in [((975.0, 935.0), 62.0), ((915.0, 990.0), 48.0), ((135.0, 985.0), 40.0)]
    {
        azalea(sheet, chance, centre, reach);
    }
}

/// A mound of flowers, lightest on top where the sun catches it.
fn azalea(sheet: &mut Sheet, chance: &mut Chance, (x, y): Point, reach: f32) {
    for n in 0..(reach * 4.0) as u32 {
        let ((sin, cos), out) = ((n as f32 * 2.4).sin_cos(), chance.between(0.0, 1.0).sqrt());
        let light = 0.45 - sin * out * 0.4 + chance.between(-0.2, 0.2);
        let tint = Colour::ramp(&[INK, BLOSSOM[0], BLOSSOM[1]], light);
        sheet.dot(
            (x + cos * out * reach, y + sin * out * reach * 0.7),
            chance.between(2.0, 4.5),
            tint,
        );
    }
}

/// Steps that zigzag down from the pagoda, with a lamp at each turn.
fn stairway(sheet: &mut Sheet) {
    let turns: [Point; 6] = [
        (868.0, 588.0),
        (925.0, 640.0),
        (845.0, 705.0),
        (935.0, 775.0),
        (835.0, 860.0),
        (885.0, 930.0),
    ];
    for (&(x, y), &(next_x, next_y)) in turns.iter().zip(&turns[1..]) {
        for down in (0..12).map(|step| step as f32 / 12.0) {
            let (u, v) = (x + (next_x - x) * down, y + (next_y - y) * down);
            sheet.fill(&Shape::rect(u - 11.0, v, 22.0, 8.0), INK.mix(PINE, 0.5));
            sheet.fill(&Shape::rect(u - 11.0, v, 22.0, 3.0), MIST.mix(JADE, (v - 500.0) / 480.0));
        }
    }
    for &(x, y) in &turns[1..5] {
        let post = x + 16.0 * (x - 880.0).signum();
        sheet.stroke(&Shape::line(&[(post, y + 4.0), (post, y - 24.0)]), 2.0, INK);
        sheet.glow((post, y - 18.0), 28.0, AMBER.alpha(0.7));
        sheet.fill(&Shape::ellipse((post, y - 18.0), 4.5, 6.0), AMBER);
    }
}

fn pagoda(sheet: &mut Sheet) {
    sheet.fill(&Shape::svg("M-58 18L-52-6H52L58 18Z"), hex(0x8a7c90));
    let masonry = "M-54 2H54M-56 10H56M-30-6V2M0-6V2M30-6V2M-42 2V10M-14 2V10M14 2V10M42 2V10";
    sheet.stroke(&Shape::svg(masonry), 1.0, INK.alpha(0.5));
    for storey in 0..5 {
        let (level, size) = (storey as f32, 1.0 - storey as f32 * 0.12);
        sheet.placed(
            (0.0, -6.0 - level * (43.0 - level * 2.0)),
            0.0,
            (size, size.sqrt()),
            |sheet| {
                sheet.fill(&Shape::rect(-36.0, -32.0, 72.0, 32.0), VERMILION);
                sheet.fill(&Shape::rect(12.0, -32.0, 24.0, 32.0), VERMILION.mix(INK, 0.4));
                for x in [-28.0, -8.0, 18.0] {
                    sheet.fill(&Shape::rect(x, -21.0, 11.0, 16.0), AMBER);
                }
                sheet.stroke(&Shape::svg("M-44 0V-8H44V0M-22 0V-8M0 0V-8M22 0V-8"), 1.5, INK);
                sheet.fill(
                    &Shape::svg(
                        "M-68-39Q-42-32-28-48H28Q42-32 68-39Q60-25 40-25H-40Q-60-25-68-39Z",
                    ),
                    PINE,
                );
                sheet.stroke(&Shape::svg("M-68-39Q-60-25-40-25H40Q60-25 68-39"), 1.4, AMBER);
            },
        );
    }
    sheet.fill(&Shape::svg("M-15-178Q-3-186 0-226Q3-186 15-178Z"), PINE);
    sheet.dot((0.0, -202.0), 4.0, AMBER);
}

/// A wind-bent pine rooted at the origin and leaning to the right.
fn pine(sheet: &mut Sheet, chance: &mut Chance) {
    sheet.fill(
        &Shape::svg(
            "M-30 22Q-14 12-13-4C-4-50 40-60 30-105C24-135 40-160 62-184\
        C48-150 38-135 46-105C54-55 12-40 14-2Q16 12 32 24Q10 18 2 12Q-10 20-30 22\
        Z",
        ),
        INK,
    );
    sheet.stroke(
        &Shape::svg("M38-85Q80-100 130-78M36-115Q10-112-12-122M42-140Q80-130 104-140"),
        5.0,
        INK,
    );
    let bark = "M-14 14Q-6 4-6-8M2 6Q0-12 10-30M-2-22Q6-42 20-54M18-42Q34-58 38-76M36-92\
                Q38-102 34-114M36-132Q38-148 48-162M12 8q3 8 9 11";
    sheet.stroke(&Shape::svg(bark), 1.4, INK.mix(AMBER, 0.35));
    for (x, y, reach) in
        [(128.0, -84.0, 50.0), (-14.0, -126.0, 42.0), (102.0, -142.0, 44.0), (56.0, -182.0, 52.0)]
    {
        sheet.fill(&Shape::ellipse((x, y - 2.0), reach, 9.0), PINE);
        for n in 0..15 {
            let across = chance.between(-1.0, 1.0);
            let root =
                (x + across * reach, y + 4.0 - (1.0 - across.abs()) * chance.between(0.0, 18.0));
            let fan: Vec<_> = (-4..=4)
                .flat_map(|ray| {
                    let (sin, cos) = (ray as f32 * 0.33).sin_cos();
                    [root, (root.0 + sin * 17.0, root.1 - cos * 14.0)]
                })
                .collect();
            sheet.stroke(
                &Shape::line(&fan),
                1.3,
                Colour::ramp(&[PINE, PINE, JADE, hex(0x9cc484)], n as f32 / 15.0),
            );
        }
    }
}
