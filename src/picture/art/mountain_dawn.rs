//! Sunrise over karst peaks, with cranes, a pagoda and a fisherman on the river.

use std::f32::consts::TAU;

use super::kit::{Chance, Colour, Ink, Point, Shape, Sheet, hex};

const SUN: Point = (545.0, 395.0);
const SHORE: f32 = 715.0;
const INDIGO: Colour = hex(0x2e3a7c);
const MAUVE: Colour = hex(0x9a6aa6);
const CORAL: Colour = hex(0xf58a7c);
const AMBER: Colour = hex(0xffc47a);
const CREAM: Colour = hex(0xfff4d8);
const MIST: Colour = hex(0xffd9bc);
const JADE: Colour = hex(0x2f8a7c);
const PINE: Colour = hex(0x0f3c44);
const INK: Colour = hex(0x1a1a30);
const VERMILION: Colour = hex(0xd9402e);
const BLOSSOM: [Colour; 3] = [hex(0xe8487c), hex(0xffa8c0), hex(0xffeef0)];

/// The middle of a peak's foot along the shore, its height and its half width.
type Peak = (f32, f32, f32);

/// Far to near: each range's colour, the level of its foot and its peaks.
const RANGES: [(Colour, f32, &[Peak]); 4] = [
    (hex(0xe8949a), 620.0, FAR_PEAKS),
    (hex(0x9c6fa8), 660.0, MIDDLE_PEAKS),
    (hex(0x4c589c), 695.0, &[(170.0, 400.0, 105.0), (305.0, 205.0, 70.0), (710.0, 125.0, 60.0)]),
    (hex(0x1f5c78), SHORE, &[(45.0, 300.0, 105.0), (205.0, 150.0, 80.0), (370.0, 85.0, 60.0)]),
];
const FAR_PEAKS: &[Peak] =
    &[(330.0, 250.0, 75.0), (460.0, 170.0, 80.0), (635.0, 205.0, 75.0), (770.0, 270.0, 80.0)];
const MIDDLE_PEAKS: &[Peak] =
    &[(265.0, 320.0, 80.0), (395.0, 190.0, 65.0), (715.0, 235.0, 80.0), (950.0, 350.0, 105.0)];

/// Where each crane flies, its size and the beat of its wings.
const CRANES: [(f32, f32, f32, f32); 4] = [
    (640.0, 255.0, 1.05, 1.0),
    (810.0, 225.0, 0.75, -0.8),
    (905.0, 120.0, 0.62, 1.0),
    (700.0, 75.0, 0.45, 0.7),
];

pub fn paint(sheet: &mut Sheet) {
    let chance = &mut Chance::seeded(21);
    sky(sheet, chance);
    ranges(sheet, chance);
    river(sheet, chance);
    sheet.placed((505.0, 835.0), 0.0, (1.15, -0.9), |sheet| boat(sheet, 0.25));
    sheet.placed((505.0, 835.0), 0.0, (1.15, 1.15), |sheet| boat(sheet, 1.0));
    banks(sheet, chance);
    for (x, y, size, lift) in CRANES {
        sheet.placed((x, y), 9.0, (size, size), |sheet| crane(sheet, lift));
    }
    plum_branch(sheet, chance);
}

fn ranges(sheet: &mut Sheet, chance: &mut Chance) {
    let valley = Ink::linear((0.0, 500.0), (0.0, 620.0), &[(0.0, MIST.alpha(0.0)), (1.0, MIST)]);
    sheet.fill(&Shape::rect(-5.0, 500.0, 1010.0, 220.0), valley);
    let wisp = |sheet: &mut Sheet| sheet.glow((0.0, 0.0), 28.0, MIST.alpha(0.7));
    for (depth, (colour, foot, peaks)) in RANGES.into_iter().enumerate() {
        let haze = MIST.mix(colour, depth as f32 * 0.1);
        for &(x, height, width) in peaks {
            peak(sheet, chance, (x, foot), (width, height), [colour, haze]);
        }
        for _ in 0..5 {
            let at = (chance.between(0.0, 1000.0), foot - chance.between(10.0, 70.0));
            sheet.placed(at, 0.0, (7.0, 1.0), wisp);
        }
    }
}

/// The pagoda's crag and the dark rocks that frame the river.
fn banks(sheet: &mut Sheet, chance: &mut Chance) {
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

fn sky(sheet: &mut Sheet, chance: &mut Chance) {
    let stops = [(0.0, CREAM), (0.2, AMBER), (0.42, CORAL), (0.68, MAUVE), (1.0, INDIGO)];
    sheet.wash(Ink::radial((SUN.0, SUN.1 + 90.0), 690.0, &stops));
    sheet.dot(SUN, 128.0, CREAM.alpha(0.16));
    sheet.dot(SUN, 108.0, CREAM.alpha(0.25));
    let disc = [(0.0, CREAM.shade(0.6)), (1.0, hex(0xffe9a8))];
    sheet.dot(SUN, 90.0, Ink::linear((0.0, 305.0), (0.0, 485.0), &disc));
    let drifts = [
        (860.0, 60.0, 190.0),
        (480.0, 75.0, 150.0),
        (130.0, 280.0, 190.0),
        (930.0, 305.0, 150.0),
        (600.0, 145.0, 100.0),
        (370.0, 300.0, 130.0),
        (690.0, 425.0, 110.0),
    ];
    for (x, y, reach) in drifts {
        let warmth = 1.0 - (x - SUN.0).hypot(y - SUN.1) / 620.0;
        for layer in 0..3 {
            let [top, under] = [0.0, 0.42].map(|lit| {
                Colour::ramp(
                    &[INDIGO, MAUVE, CORAL, AMBER, CREAM],
                    warmth * 0.7 + lit + layer as f32 * 0.07,
                )
            });
            let at = (x + chance.between(-60.0, 60.0), y + layer as f32 * 15.0);
            cloud(sheet, chance, at, reach * (1.0 - layer as f32 * 0.15), [top, under]);
        }
    }
}

/// A flat-bottomed bank of billows, lit from below.
fn cloud(
    sheet: &mut Sheet,
    chance: &mut Chance,
    (x, y): Point,
    reach: f32,
    [top, under]: [Colour; 2],
) {
    let mut outline = format!("M{} {y}", x - reach);
    for n in 1..=10 {
        let across = n as f32 / 5.0 - 1.0;
        let rise = (1.0 - across.abs()).powf(1.4) * reach * chance.between(0.15, 0.27);
        let radius = reach * (0.12 + 0.35 * across.powi(4));
        outline += &format!("A{radius} {} 0 0 1 {} {}", reach * 0.09, x + across * reach, y - rise);
    }
    outline += &format!("Q{x} {} {} {y}Z", y + 12.0, x - reach);
    let ink = Ink::linear((x, y - reach * 0.25), (x, y + 4.0), &[(0.0, top), (1.0, under)]);
    sheet.fill(&Shape::svg(&outline), ink);
}

/// A limestone tower, fluted by rain and dotted with trees, its foot lost in `haze`.
fn peak(
    sheet: &mut Sheet,
    chance: &mut Chance,
    (x, foot): Point,
    (width, height): Point,
    [rock, haze]: [Colour; 2],
) {
    let (phase, lean) = (chance.between(0.0, TAU), chance.between(-0.15, 0.15));
    let at = |across: f32, up: f32| {
        let bell = (1.0 - across.abs().powf(2.6)).max(0.0).powf(1.5);
        let ledges = 1.0 + 0.05 * (across * 9.0 + phase).sin() + 0.015 * (across * 27.0).sin();
        let rise = bell * ledges * up;
        let jog = (rise * height / 17.0 + phase + across * 4.0).sin() * 2.5;
        (x + (across + lean * (rise - 1.0)) * width * 1.1 + jog, foot - rise * height)
    };
    let fade = |top, bottom| {
        Ink::linear((x, foot - height * 0.8), (x, foot), &[(0.0, top), (1.0, bottom)])
    };
    let ridge: Vec<_> = (-40..=40).map(|n| at(n as f32 / 40.0, 1.0)).collect();
    sheet.fill(&Shape::polygon(&ridge), fade(rock, haze));
    let sunward = (SUN.0 - x).signum();
    for _ in 0..(width / 4.0) as u32 {
        let (across, top) = (chance.between(-0.75, 0.75), chance.between(0.5, 1.0));
        let (thick, long) = (chance.between(0.03, 0.11), chance.between(0.25, 0.5));
        let edge = |side: f32| {
            (0..=8).map(move |n| {
                let down = n as f32 / 8.0;
                at(
                    across + side * thick * (down * (1.0 - down)).sqrt() + across * down * 0.15,
                    top - long * down,
                )
            })
        };
        let tint = if across * sunward > 0.1 {
            rock.mix(AMBER, 0.6).alpha(0.4)
        } else {
            rock.mix(INK, 0.45).alpha(0.25)
        };
        sheet.fill(
            &Shape::polygon(&edge(-1.0).chain(edge(1.0).rev()).collect::<Vec<_>>()),
            fade(tint, tint.alpha(0.0)),
        );
    }
    for _ in 0..(width * height / 700.0 + 14.0) as u32 {
        let (across, up) = (chance.between(-0.75, 0.75), chance.between(0.45, 1.3).min(1.0));
        let (u, v) = at(across, up);
        let leaf = rock.mix(JADE, (foot - 610.0) / 500.0).shade(chance.between(-0.2, 0.06));
        let (leaf, size) = (
            leaf.mix(haze, (v - foot) / (height * 0.8) + 0.9),
            (1.5 + width / 40.0) * chance.between(0.6, 1.1),
        );
        for n in [-1.0_f32, 0.0, 1.0] {
            sheet.fill(
                &Shape::ellipse((u + n * size, v + n.abs() * size * 0.7), size, size * 0.75),
                leaf,
            );
        }
    }
}

fn river(sheet: &mut Sheet, chance: &mut Chance) {
    let stops = [
        (0.0, MIST.alpha(0.0)),
        (0.13, MIST),
        (0.35, hex(0xf0a490)),
        (0.65, hex(0x6a82a4)),
        (1.0, hex(0x174c6c)),
    ];
    sheet.fill(
        &Shape::rect(-5.0, 670.0, 1010.0, 335.0),
        Ink::linear((0.0, 670.0), (0.0, 1000.0), &stops),
    );
    // Reflections are stacks of slivers, as they are on moving water.
    for (colour, _, peaks) in &RANGES[2..] {
        for &(x, height, width) in *peaks {
            for row in 0..(height / 9.0) as u32 {
                let depth = row as f32 * 5.5;
                let half =
                    width * (1.0 - depth / (height * 0.62)).sqrt() * chance.between(0.7, 1.0);
                let sliver =
                    Shape::ellipse((x + chance.between(-9.0, 9.0), SHORE - 8.0 + depth), half, 3.2);
                sheet.fill(&sliver, colour.alpha((0.08 + depth / 60.0).min(0.45)));
            }
        }
    }
    for _ in 0..220 {
        let near = chance.between(0.0, 1.0);
        let sunlit = chance.happens(0.5);
        let spread = if sunlit { 30.0 + 60.0 * near } else { 520.0 };
        let at = (SUN.0 + chance.between(-spread, spread), SHORE + near * 285.0);
        let tint = if sunlit {
            CREAM.mix(AMBER, near).alpha(0.8)
        } else {
            chance.pick(&[MIST, JADE, INDIGO]).alpha(0.3)
        };
        sheet.fill(&Shape::ellipse(at, chance.between(8.0, 42.0), 0.7 + near * 1.5), tint);
    }
}

fn boat(sheet: &mut Sheet, opacity: f32) {
    let parts = [
        ("M-52-10C-54-48 6-50 10-10Z", hex(0x9a5a34)),
        ("M-6-10C-8-44 20-44 20-10Z", hex(0x4a2830)),
        ("M-100-26Q-10 2 98-22Q80 0 52 1H-56Q-84-4-100-26Z", INK),
        (
            "M48-12L52-32L48-46L56-58L66-54L80-46L75-39L66-45L67-30L71-14L63-13L60-24L55-12Z",
            VERMILION.shade(-0.25),
        ),
        ("M41-56L59-72L78-58Q60-53 41-56Z", hex(0x6a3c2c)),
    ];
    for (outline, colour) in parts {
        sheet.fill(&Shape::svg(outline), colour.alpha(opacity));
    }
    let rigging = "M62-96L102 8M-86-22Q-88-56-102-62V-54M-40-12Q-40-36-24-38M-27-12Q-27-34-12-38";
    sheet.stroke(&Shape::svg(rigging), 1.6, INK.alpha(opacity));
    sheet.glow((-102.0, -48.0), 26.0, AMBER.alpha(opacity));
    sheet.dot((-102.0, -48.0), 6.0, CREAM.alpha(opacity));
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

/// A red-crowned crane flying left, its near wing raised by `lift`, or lowered if that is negative.
fn crane(sheet: &mut Sheet, lift: f32) {
    sheet.placed((-6.0, 0.0), -24.0, (0.8, lift.abs() * 0.9), |sheet| wing(sheet, hex(0xd9c4d4)));
    sheet.stroke(&Shape::svg("M34 8L72 16L112 18M34 10L70 22L108 29"), 1.8, INK);
    sheet.fill(&Shape::svg("M30-2L62 6L50 9L56 14L28 14Z"), INK);
    sheet.fill(&Shape::svg("M-44-2C-20-12 20-10 46 6C20 24-20 20-44 5Z"), CREAM);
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
