//! A cliff town of painted houses above its harbour, seen between lemons and bougainvillea.

use super::kit::{Chance, Colour, Ink, Point, Shape, Sheet, hex};

const ZENITH: Colour = hex(0x2a78c8);
const SKY: Colour = hex(0x8fd0ec);
const CREAM: Colour = hex(0xfff2d8);
const WHITE: Colour = hex(0xfffdf6);
const SHADE: Colour = hex(0x3a2f62);
const NAVY: Colour = hex(0x16345e);
const DEEP: Colour = hex(0x0a5c86);
const TURQUOISE: Colour = hex(0x1cb5b8);
const SHALLOWS: Colour = hex(0x86e2cc);
const STONE: Colour = hex(0xd2ab80);
const TILE: Colour = hex(0xbf5433);
const RED: Colour = hex(0xdc3f36);
const LEMON: Colour = hex(0xffd930);
const OCHRE: Colour = hex(0xf2a93b);
const PINE: Colour = hex(0x17493a);
const LEAF: Colour = hex(0x6aa33f);
const MAGENTA: Colour = hex(0xc4186f);
const PINK: Colour = hex(0xf98fae);
const PLASTER: [Colour; 9] = [
    OCHRE,
    CREAM,
    PINK,
    hex(0xee7550),
    hex(0xfbd870),
    hex(0xd9534a),
    hex(0x8cc4d6),
    hex(0xf8b98c),
    hex(0xb4d2a4),
];

const HORIZON: f32 = 470.0;
const WATERLINE: f32 = 705.0;
/// Where each street of houses stands, and how far right it reaches.
const STREETS: [(f32, f32); 6] =
    [(255., 190.), (335., 360.), (415., 450.), (500., 520.), (585., 560.), (672., 590.)];

pub fn paint(sheet: &mut Sheet) {
    let chance = &mut Chance::seeded(8);
    sky(sheet, chance);
    headlands(sheet, chance);
    sea(sheet, chance);
    cliff(sheet, chance);
    for (index, (ground, reach)) in STREETS.into_iter().enumerate() {
        // The tower stands behind the third street, which hides its foot.
        if index == 2 {
            sheet.placed((375.0, 340.0), 0.0, (1.0, 1.0), bell_tower);
        }
        street(sheet, chance, ground, reach);
    }
    quay(sheet, chance);
    sheet.placed((885.0, 678.0), 0.0, (1.0, 1.0), lighthouse);
    for (x, y, size) in [(770.0, 530.0, 0.4), (955.0, 498.0, 0.24), (775.0, 870.0, 1.35)] {
        sheet.placed((x, y), 0.0, (size, size), |sheet| yacht(sheet, chance));
    }
    for (x, y, size, colour) in [
        (150., 750., 0.6, LEMON),
        (560., 755., 0.62, DEEP),
        (345., 805., 0.9, OCHRE),
        (500., 935., 1.35, RED),
    ] {
        sheet.placed((x, y), 0.0, (size, size), |sheet| {
            boat(sheet, chance, colour);
            sheet.stroke(&Shape::svg("M4-28L-44 18l-9 5l5-8"), 2.5, STONE);
        });
    }
    for (x, y, size) in [(560., 120., 0.9), (690., 300., 0.6), (250., 55., 0.6), (935., 945., 1.1)]
    {
        sheet.placed((x, y), chance.between(-20.0, 20.0), (size, size), gull);
    }
    lemon_branch(sheet, chance);
    bougainvillea(sheet, chance);
}

fn vertical(top: f32, bottom: f32, from: Colour, to: Colour) -> Ink {
    Ink::linear((0.0, top), (0.0, bottom), &[(0.0, from), (1.0, to)])
}

fn sky(sheet: &mut Sheet, chance: &mut Chance) {
    let air = Ink::linear((0.0, 0.0), (0.0, HORIZON), &[(0.0, ZENITH), (0.6, SKY), (1.0, CREAM)]);
    sheet.fill(&Shape::rect(-10.0, -10.0, 1020.0, HORIZON + 20.0), air);
    for wisp in 0..26 {
        let drift = wisp as f32;
        let at = (470.0 + drift * 7.0 + chance.between(-30.0, 30.0), 72.0 - drift * 2.4);
        ripple(sheet, at, chance.between(25.0, 70.0), WHITE.alpha(0.3));
    }
    for (x, y, reach) in [(90.0, 120.0, 170.0), (560.0, 265.0, 170.0), (890.0, 385.0, 150.0)] {
        for (lift, colour) in [(1.0, WHITE), (0.6, CREAM.mix(PINK, 0.12)), (0.22, SKY.shade(0.55))]
        {
            for _ in 0..70 {
                let side = chance.between(-1.0, 1.0);
                let height = (1.05 - side.abs()) * reach * 0.5 * lift * chance.between(0.2, 1.1);
                let radius = 7.0 + height * chance.between(0.15, 0.4);
                sheet.fill(
                    &Shape::ellipse((x + side * reach, y - height), radius + 7.0, radius),
                    colour,
                );
            }
        }
    }
}

fn headlands(sheet: &mut Sheet, chance: &mut Chance) {
    let far = Shape::svg(
        "M560 472L640 400Q670 392 690 372Q712 376 730 392L775 385Q810 428 850 440L900 446L950 472Z",
    );
    sheet.fill(&far, vertical(370.0, 480.0, ZENITH.mix(PINK, 0.35), SKY));
    let near = Shape::svg("M480 474V335L545 352L575 378L612 384L650 415L700 428L745 474Z");
    sheet.fill(&near, vertical(350.0, 500.0, DEEP.mix(SKY, 0.25), SKY));
    for _ in 0..46 {
        let (x, y) = (chance.between(600.0, 700.0), chance.between(440.0, 467.0));
        sheet.fill(&Shape::rect(x, y, 5.0, 4.0), chance.pick(&PLASTER).mix(CREAM, 0.5));
    }
}

fn sea(sheet: &mut Sheet, chance: &mut Chance) {
    let stops = [(0.0, ZENITH), (0.3, TURQUOISE), (0.48, SHALLOWS), (0.7, TURQUOISE), (1.0, DEEP)];
    let water = Ink::linear((0.0, HORIZON), (0.0, 1000.0), &stops);
    sheet.fill(&Shape::rect(-10.0, HORIZON, 1020.0, 540.0), water);
    for _ in 0..1100 {
        let at = (chance.between(0.0, 1000.0), chance.between(HORIZON + 3.0, 1000.0));
        let reach = (at.1 - 400.0) * chance.between(0.02, 0.085);
        ripple(sheet, at, reach, chance.pick(&[DEEP, DEEP, SHALLOWS, TURQUOISE, WHITE]).alpha(0.4));
    }
}

fn ripple(sheet: &mut Sheet, at: Point, reach: f32, colour: Colour) {
    sheet.fill(&Shape::ellipse(at, reach, 0.8 + reach * 0.045), colour);
}

/// A column of colour broken up by the water, fading as it comes nearer.
fn reflection(sheet: &mut Sheet, chance: &mut Chance, top: Point, size: Point, colour: Colour) {
    for row in (0..size.1 as usize).step_by(5) {
        let fade = row as f32 / size.1;
        let at = (top.0 + chance.between(-12.0, 12.0) * (0.3 + fade), top.1 + row as f32);
        let reach = size.0 * chance.between(0.4, 0.62) * (1.0 - fade * 0.5);
        ripple(sheet, at, reach, colour.alpha(0.95 - fade * 0.6));
    }
}

fn cliff(sheet: &mut Sheet, chance: &mut Chance) {
    let rock = Shape::svg("M-10 130Q150 130 300 250L480 350L580 450L640 570L700 700H-10Z");
    sheet.fill(&rock, STONE.mix(SHADE, 0.55));
    for step in 0..110 {
        let y = 375.0 + step as f32 * 2.62;
        let (x, size) =
            (500.0 + (y - 350.0) * 0.6 - chance.between(0.0, 85.0), chance.between(14.0, 30.0));
        sheet.placed((x, y), chance.between(-15.0, 15.0), (size, size), |sheet| {
            sheet.fill(&Shape::svg("M-1 1.3L-.8-.6L0-1L.8-.5L1 1.2Z"), STONE.mix(SHADE, 0.5));
            sheet.fill(
                &Shape::svg("M-.1 1.2L-.3-.3L0-1L.8-.5L1 1.2Z"),
                STONE.shade(size / 70.0 - 0.25),
            );
        });
        if step < 85 && chance.happens(0.2) {
            shrub(sheet, chance, (x, y - 8.0), 20.0, [PINE, LEAF]);
        }
    }
    for step in 0..19 {
        let x = step as f32 * 27.0;
        let y = 135.0 + x * x / 1150.0;
        if chance.happens(0.45) {
            sheet.fill(
                &Shape::blob(&[(x, y - 78.), (x + 9., y - 20.), (x, y + 9.), (x - 9., y - 20.)]),
                PINE,
            );
        }
        shrub(sheet, chance, (x, y + 12.0), 34.0, [PINE, LEAF]);
    }
}

fn shrub(sheet: &mut Sheet, chance: &mut Chance, (x, y): Point, size: f32, tones: [Colour; 2]) {
    for clump in 0..24 {
        let light = clump as f32 / 24.0;
        let (dx, dy) = (chance.between(-0.7, 0.7), chance.between(-0.3, 0.5) - light * 0.4);
        let radius = size * (0.42 - light * 0.3);
        sheet.dot((x + dx * size, y + dy * size), radius, tones[0].mix(tones[1], light));
    }
}

fn street(sheet: &mut Sheet, chance: &mut Chance, ground: f32, reach: f32) {
    let waterfront = ground > 650.0;
    let mut x = chance.between(-40.0, -10.0);
    let mut paint = chance.pick(&[0, 2, 4, 6]);
    while x < reach {
        let (bays, floors) = (chance.pick(&[2, 2, 3]), chance.pick(&[2, 3, 3]));
        let width = bays as f32 * 25.0 + 8.0;
        paint = (paint + chance.pick(&[1, 2, 4])) % PLASTER.len();
        let foot = if waterfront { ground } else { ground + chance.between(-16.0, 16.0) };
        sheet.placed((x, foot), 0.0, (1.0, 1.0), |sheet| {
            house(sheet, chance, (bays, floors), PLASTER[paint]);
            if waterfront {
                awning(sheet, width, chance.pick(&[RED, DEEP, PINE, OCHRE]));
            }
        });
        if waterfront {
            let size = (width + 14.0, floors as f32 * 55.0);
            reflection(sheet, chance, (x + width / 2.0, WATERLINE), size, PLASTER[paint]);
        } else if chance.happens(0.5) {
            let tones = chance.pick(&[[PINE, LEAF], [PINE, LEAF], [MAGENTA, PINK]]);
            shrub(sheet, chance, (x, foot - 18.0), 25.0, tones);
        }
        x += width + 14.0;
    }
}

fn house(sheet: &mut Sheet, chance: &mut Chance, (bays, floors): (usize, usize), plaster: Colour) {
    let (width, top) = (bays as f32 * 25.0 + 8.0, floors as f32 * -30.0 - 12.0);
    let flank = [(-17.0, top + 5.0), (0.0, top), (0.0, 32.0), (-17.0, 32.0)];
    sheet.fill(&Shape::polygon(&flank), plaster.mix(SHADE, 0.5));
    let wall = vertical(top + 25.0, 30.0, plaster, plaster.mix(SHADE, 0.28));
    sheet.fill(&Shape::rect(0.0, top, width, 32.0 - top), wall);
    sheet.fill(&Shape::rect(0.0, top, width, 6.0), SHADE.alpha(0.35));
    sheet.fill(&Shape::rect(chance.between(5.0, width - 14.0), top - 24.0, 7.0, 14.0), CREAM);
    let roof = [
        (-21.0, top + 5.0),
        (0.0, top - 15.0),
        (width - 10.0, top - 15.0),
        (width + 5.0, top + 1.0),
        (-2.0, top + 1.0),
    ];
    sheet.fill(&Shape::polygon(&roof), TILE.shade(chance.between(-0.2, 0.12)));
    for rib in 0..bays * 4 + 1 {
        let x = rib as f32 * 6.0 + 3.0;
        sheet.stroke(&Shape::line(&[(x * 0.85, top - 14.0), (x, top)]), 0.9, OCHRE.alpha(0.7));
    }
    let shutter = chance.pick(&[PINE, DEEP, PINE.mix(TURQUOISE, 0.4)]);
    for floor in 0..floors {
        let y = top + 13.0 + floor as f32 * 30.0;
        sheet.fill(&Shape::rect(-11.0, y + 3.0, 5.0, 13.0), SHADE);
        for bay in 0..bays {
            window(sheet, chance, (16.5 + bay as f32 * 25.0, y), shutter);
        }
    }
}

fn window(sheet: &mut Sheet, chance: &mut Chance, (x, y): Point, shutter: Colour) {
    sheet.fill(&Shape::rect(x - 6.0, y - 2.0, 12.0, 20.0), WHITE.alpha(0.85));
    sheet.fill(&Shape::rect(x - 4.0, y, 8.0, 16.0), NAVY);
    let swing = chance.pick(&[2.2, 7.0, 7.0]);
    for side in [-swing, swing] {
        sheet.fill(&Shape::rect(x + side - 2.0, y, 4.0, 16.0), shutter);
    }
    if chance.happens(0.22) {
        sheet.fill(&Shape::rect(x - 11.0, y + 19.0, 22.0, 4.0), SHADE.alpha(0.45));
        let rail = Shape::svg("M-11 10h22v9h-22zM-6 10v9M-2 10v9M2 10v9M6 10v9");
        sheet.placed((x, y), 0.0, (1.0, 1.0), |sheet| sheet.stroke(&rail, 0.9, WHITE));
    } else if chance.happens(0.25) {
        for (offset, colour) in [(-5.0, LEAF), (5.0, LEAF), (-2.0, RED), (3.0, MAGENTA)] {
            sheet.dot((x + offset, y + 17.0), 2.8, colour);
        }
    }
}

fn awning(sheet: &mut Sheet, width: f32, colour: Colour) {
    sheet.fill(&Shape::rect(5.0, -20.0, width - 10.0, 30.0), SHADE);
    let pitch = width / 9.0;
    for stripe in 0..9 {
        let (x, cloth) = (stripe as f32 * pitch, [colour, WHITE][stripe % 2]);
        let panel = [(x, -32.0), (x + pitch, -32.0), (x + pitch + 3.0, -17.0), (x + 3.0, -17.0)];
        sheet.fill(&Shape::polygon(&panel), cloth);
        sheet.dot((x + 3.0 + pitch / 2.0, -17.0), pitch / 2.0, cloth.shade(-0.1));
    }
}

fn bell_tower(sheet: &mut Sheet) {
    sheet.fill(&Shape::rect(-12.0, -200.0, 14.0, 220.0), STONE.mix(SHADE, 0.4));
    sheet.fill(&Shape::rect(0.0, -200.0, 54.0, 220.0), vertical(-200.0, 0.0, CREAM, OCHRE));
    let glaze = Ink::linear((-8.0, 0.0), (50.0, 0.0), &[(0.0, PINE), (1.0, TURQUOISE)]);
    sheet.fill(&Shape::svg("M-8-202C-14-240 16-242 21-266C26-242 56-240 50-202Z"), glaze);
    sheet.stroke(
        &Shape::svg("M21-264v-22m-7 8h14M21-262Q2-226 8-203M21-262Q40-226 34-203"),
        2.0,
        LEMON,
    );
    sheet.stroke(&Shape::svg("M-14-200h71M-14-142h71M-14-88h71"), 5.0, TILE);
    sheet.fill(&Shape::svg("M13-148v-28a14 14 0 0 1 28 0v28zM21-45v-24a6 6 0 0 1 12 0v24z"), SHADE);
    sheet.fill(&Shape::svg("M17-156q4-4 4-14a6 6 0 0 1 12 0q0 10 4 14z"), OCHRE);
    sheet.dot((27.0, -115.0), 18.0, DEEP);
    sheet.dot((27.0, -115.0), 15.0, WHITE);
    sheet.stroke(&Shape::svg("M27-126v11l7 5"), 2.0, NAVY);
}

fn quay(sheet: &mut Sheet, chance: &mut Chance) {
    sheet.fill(&Shape::rect(-10.0, 674.0, 940.0, 31.0), STONE.mix(SHADE, 0.6));
    for row in 0..3 {
        for block in 0..42 {
            let x = block as f32 * 22.0 + [6.0, -3.0, 6.0][row];
            let stone = STONE.mix(SHADE, row as f32 * 0.15 + chance.between(-0.1, 0.2));
            sheet.fill(&Shape::rect(x, 679.0 + row as f32 * 8.5, 20.5, 7.0), stone);
        }
    }
    sheet.fill(&Shape::rect(-10.0, 672.0, 944.0, 6.0), CREAM);
    for _ in 0..22 {
        let x = chance.between(20.0, 840.0);
        sheet.fill(&Shape::rect(x - 2.0, 665.0, 4.0, 9.0), NAVY);
        sheet
            .fill(&Shape::ellipse((x, 661.0), 3.4, 6.5), chance.pick(&[RED, WHITE, LEMON, ZENITH]));
        sheet.dot((x, 652.5), 2.6, TILE);
    }
    reflection(sheet, chance, (885.0, WATERLINE + 3.0), (38.0, 90.0), WHITE);
}

fn lighthouse(sheet: &mut Sheet) {
    sheet.fill(&Shape::svg("M-20-4L-12-98H12L20-4Z"), WHITE);
    sheet.fill(
        &Shape::svg("M-18-26L-16-48H16L18-26ZM-14-70L-12-92H12L14-70ZM-13-116L0-130L13-116Z"),
        RED,
    );
    sheet.fill(&Shape::svg("M-20-4L-12-98H-4L-7-4Z"), SHADE.alpha(0.3));
    sheet.fill(&Shape::rect(-9.0, -116.0, 18.0, 18.0), LEMON);
    sheet.stroke(&Shape::svg("M-17-98h34v-8h-34zM-9-98v-18M0-98v-18M9-98v-18"), 1.5, NAVY);
}

fn boat(sheet: &mut Sheet, chance: &mut Chance, colour: Colour) {
    reflection(sheet, chance, (0.0, 10.0), (135.0, 24.0), NAVY);
    reflection(sheet, chance, (0.0, 22.0), (110.0, 30.0), colour);
    sheet.fill(&Shape::svg("M-72-24Q-10-48 78-34Q10 4-72-24Z"), TILE.mix(SHADE, 0.4));
    sheet.stroke(&Shape::svg("M-38-31l8 15M0-36l8 20M36-36l6 14"), 6.0, STONE);
    sheet.stroke(&Shape::svg("M-72-24Q-10-48 78-34"), 3.0, CREAM);
    let hull = Shape::svg("M-72-24Q0-2 78-34Q72-2 52 10Q0 18-56 10Q-70-2-72-24Z");
    sheet.fill(&hull, vertical(-14.0, 30.0, colour, colour.mix(SHADE, 0.6)));
    sheet.stroke(&Shape::svg("M-72-24Q0-2 78-34l2-12"), 4.5, WHITE);
    sheet.stroke(&Shape::svg("M-67-10Q0 10 71-17M-62 1Q0 16 64-4"), 1.0, WHITE.alpha(0.6));
    sheet.fill(&Shape::ellipse((30.0, -6.0), 4.0, 8.0), WHITE);
}

fn yacht(sheet: &mut Sheet, chance: &mut Chance) {
    boat(sheet, chance, NAVY);
    reflection(sheet, chance, (0.0, 45.0), (70.0, 50.0), CREAM);
    sheet.stroke(&Shape::svg("M6-22V-190M6-42L-66-44"), 3.0, TILE);
    sheet.fill(&Shape::svg("M2-184Q-48-120-64-48L2-46Z"), vertical(-180.0, -20.0, WHITE, CREAM));
    sheet.fill(
        &Shape::svg("M10-176Q62-112 76-46L14-48Q26-110 10-176Z"),
        vertical(-170., -40., OCHRE, RED),
    );
    sheet.stroke(&Shape::svg("M-24-146L2-144M-42-114L2-110M-55-80L2-77"), 1.0, STONE);
    sheet.fill(&Shape::svg("M6-192l-22 4l22 6z"), RED);
}

fn gull(sheet: &mut Sheet) {
    let wings = Shape::svg("M-52-8Q-24-30 0-3Q18-36 52-26Q22-20 8 4L18 12L-2 9Q-20-14-52-8Z");
    sheet.stroke(&wings, 1.5, NAVY.alpha(0.4));
    sheet.fill(&wings, WHITE);
    sheet.fill(&Shape::svg("M-52-8l14-8l1 7zM52-26l-15-2l1 7z"), NAVY);
    sheet.fill(&Shape::svg("M-10 2l-9 4l9 1z"), OCHRE);
    sheet.fill(&Shape::ellipse((-3.0, 4.0), 9.0, 4.5), WHITE);
}

fn leaf(sheet: &mut Sheet, chance: &mut Chance, at: Point, size: f32) {
    let green = PINE.mix(LEAF, chance.between(0.0, 0.75));
    sheet.placed(at, chance.between(-20.0, 240.0), (size, size), |sheet| {
        sheet.fill(&Shape::svg("M0 0Q30-34 80 0Q34 30 0 0Z"), green);
        sheet.fill(&Shape::svg("M0 0Q30-34 80 0Q40-6 0 0Z"), green.mix(LEMON, 0.17));
    });
}

fn lemon_branch(sheet: &mut Sheet, chance: &mut Chance) {
    let bough = [(1010., 10.), (950., 40.), (880., 48.), (810., 45.), (745., 55.), (690., 40.)];
    let spur = [(1010., 60.), (985., 110.), (950., 160.), (935., 205.)];
    for twig in [&bough[..], &spur] {
        sheet.stroke(&Shape::curve(twig), 7.0, TILE.mix(SHADE, 0.6));
        for &at in twig.iter().cycle().take(twig.len() * 6) {
            let size = chance.between(0.7, 1.15);
            leaf(sheet, chance, at, size);
        }
    }
    for at in [(700.0, 48.0), (800.0, 55.0), (828.0, 36.0), (912.0, 52.0), (965.0, 172.0)] {
        lemon_blossom(sheet, at);
    }
    for at in [(745.0, 112.0), (868.0, 118.0), (818.0, 150.0), (945.0, 248.0), (962.0, 85.0)] {
        sheet.placed(at, chance.between(-22.0, 22.0), (1.0, 1.0), |sheet| {
            sheet.stroke(&Shape::svg("M0-34Q4-50-2-70"), 3.0, PINE);
            let peel = Ink::radial(
                (9.0, -12.0),
                50.0,
                &[(0.0, CREAM), (0.3, LEMON), (1.0, OCHRE.shade(-0.15))],
            );
            sheet.fill(&Shape::svg("M0-38C36-34 36 22 7 35Q0 46-7 35C-36 22-36-34 0-38Z"), peel);
            for _ in 0..24 {
                sheet.dot((chance.between(-20.0, 16.0), chance.between(-20.0, 24.0)), 0.9, OCHRE);
            }
        });
    }
}

fn lemon_blossom(sheet: &mut Sheet, at: Point) {
    for petal in 0..5 {
        sheet.placed(at, at.0 + petal as f32 * 72.0, (1.0, 1.0), |sheet| {
            sheet.fill(&Shape::ellipse((9.0, 0.0), 8.0, 3.8), WHITE);
        });
    }
    sheet.dot(at, 3.5, OCHRE);
}

fn bougainvillea(sheet: &mut Sheet, chance: &mut Chance) {
    let bract = Shape::svg("M0 0C-15-6-9-18 0-22C9-18 15-6 0 0Z");
    let sprays = [(10., 830.), (20., 910.), (100., 905.), (50., 985.), (165., 965.), (260., 995.)];
    for at in sprays.into_iter().cycle().take(42) {
        leaf(sheet, chance, (at.0, at.1 - 15.0), 0.95);
    }
    for (index, (x, y)) in sprays.into_iter().cycle().take(108).enumerate() {
        let at = (x + chance.between(-46.0, 46.0), y + chance.between(-42.0, 42.0));
        let light = index as f32 / 108.0;
        let turn = chance.between(0.0, 120.0);
        for petal in [0.0, 120.0, 240.0] {
            let tone =
                Colour::ramp(&[SHADE, MAGENTA, PINK], 0.2 + light * 0.5 + chance.between(0.0, 0.2));
            sheet.placed(at, turn + petal, (0.85, 0.85), |sheet| sheet.fill(&bract, tone));
        }
        sheet.dot(at, 2.0, CREAM);
    }
}
