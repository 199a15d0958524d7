//! A garden: the orchard fence, an arch in the hedge, the pond, and the glasshouse by the wall.
//! Its greens are pale and yellow so that the deep green leaves heaped on it stand out.

use huarong_core::picture::art::kit::{Chance, Colour, Point, Shape, Sheet, hex};

use super::brush::{
    BOTTOM, Brush, LEFT, RIGHT, SHADOW, TOP, WHITE, arch, below, every, fade, wave,
};
use super::motifs::{bars, bricks, cloud, foliage};

/// Where the lawn meets the fence, the hedge and the wall.
const BORDER: f32 = 500.0;
const LAWN: Colour = hex(0xc5e298);
const MEADOW: Colour = hex(0xd3e8ac);
const HEDGE: Colour = hex(0x9ccb90);
const BLOSSOM: Colour = hex(0xf4b8c8);
const LILAC: Colour = hex(0xc6b0e6);
const BARK: Colour = hex(0xc0a083);
const GRAVEL: Colour = hex(0xf3e3bc);
const PAINT: Colour = hex(0xfbf7e8);
const WATER: Colour = hex(0xa3dae0);
const STEPPING_STONES: [Point; 6] = [
    (940.0, 550.0),
    (926.0, 610.0),
    (900.0, 684.0),
    (904.0, 774.0),
    (900.0, 870.0),
    (862.0, 970.0),
];

pub fn paint(sheet: &mut Sheet) {
    let chance = &mut Chance::seeded(12);
    distance(sheet, chance);
    lawn(sheet);
    fence(sheet);
    hedge(sheet, chance);
    bricks(sheet, [1860.0, 280.0, 660.0, BORDER - 276.0], (60.0, 28.0), hex(0xecbca0));
    sheet.slab([1850.0, 266.0, 680.0, 18.0], 5.0, GRAVEL);
    paths(sheet);
    sheet.at((2200.0, 570.0), 1.0, glasshouse);
    shrubs(sheet);
    cherry_tree(sheet);
    pond(sheet, chance);
    willow(sheet, chance);
    sheet.at((1560.0, 730.0), 1.0, footbridge);
    beds(sheet);
}

fn distance(sheet: &mut Sheet, chance: &mut Chance) {
    sheet.band(TOP, 340.0, fade(0.0, 300.0, &[hex(0xb4e0f0), hex(0xf6f6dc)]));
    for (x, y, scale) in [(860.0, 130.0, 0.9), (1420.0, 200.0, 0.7), (2240.0, 130.0, 1.0)] {
        cloud(sheet, (x, y), scale, WHITE.alpha(0.7));
    }
    sheet.fill(&below(wave(255.0, 45.0, 900.0), 400.0), hex(0xc6e2d2));
    for x in every(LEFT, RIGHT, 74.0) {
        let radius = chance.between(44.0, 72.0);
        sheet.dot((x, 350.0), radius, hex(0xb5dab4));
    }
    sheet.fill(&below(wave(375.0, 18.0, 700.0), BORDER + 2.0), MEADOW);
}

/// Mown in stripes that fan out towards the player.
fn lawn(sheet: &mut Sheet) {
    sheet.band(BORDER, BOTTOM, LAWN);
    let near = |x: f32| (x + (x - 940.0) * 0.6, BOTTOM);
    for x in every(-180.0, RIGHT, 160.0) {
        let stripe = [(x, BORDER), (x + 80.0, BORDER), near(x + 80.0), near(x)];
        sheet.facet(&stripe, LAWN.shade(0.17));
    }
    sheet.band(BORDER, BORDER + 22.0, HEDGE.alpha(0.45));
}

fn fence(sheet: &mut Sheet) {
    for y in [410.0, 470.0] {
        sheet.block([LEFT, y, 680.0, 12.0], PAINT.shade(-0.07));
    }
    for x in every(LEFT, 640.0, 38.0) {
        let top = 364.0 + 18.0 * (x / 70.0).sin().abs();
        let tip = [(x, top + 16.0), (x + 12.0, top), (x + 24.0, top + 16.0)];
        sheet.facet(&[&tip[..], &[(x + 24.0, 510.0), (x, 510.0)]].concat(), PAINT);
    }
}

fn hedge(sheet: &mut Sheet, chance: &mut Chance) {
    for (lower, green) in [(0.0, HEDGE.shade(0.25)), (16.0, HEDGE)] {
        sheet.slab([620.0, 270.0 + lower, 640.0, 240.0 - lower], 30.0, green);
        sheet.fill(&arch([780.0, 140.0 + lower, 320.0, 300.0]), green);
    }
    let tuft = Shape::svg("M-27 12C-26-16 26-16 27 12Q0 0-27 12Z");
    for (row, y) in every(310.0, 490.0, 38.0).enumerate() {
        for x in every(660.0 + (row % 2) as f32 * 30.0, 1230.0, 62.0) {
            let at = (x, y + chance.between(-7.0, 7.0));
            sheet.at(at, 1.0, |sheet| sheet.fill(&tuft, HEDGE.shade(0.12)));
        }
    }
    sheet.fill(&arch([842.0, 212.0, 196.0, 298.0]), HEDGE.shade(-0.1));
    sheet.fill(&arch([860.0, 228.0, 164.0, 282.0]), hex(0xeef4e0));
    sheet.form("M860 350Q910 310 960 340T1024 336V400H860Z", hex(0xc6e2d2));
    sheet.form("M860 390Q940 366 1024 384V510H860Z", MEADOW);
    for side in [-1.0, 1.0] {
        sheet.placed((942.0, 508.0), 0.0, (side, 1.0), |sheet| {
            sheet.trace("M6 0V-118M24 0V-116M42 0V-108M60 0V-98M78 0V-90", 8.0, PAINT);
            sheet.trace("M6-16H78M6-100Q44-96 78-72", 8.0, PAINT);
        });
    }
}

fn paths(sheet: &mut Sheet) {
    let walk = Shape::svg(
        "M888 508C880 600 720 640 560 690S160 720-20 760V880C200 820 440 840 640 780\
         C720 756 800 760 790 830S700 950 680 1020H1000C1020 930 1060 830 1010 740\
         C1100 720 1200 740 1340 752V700C1200 690 1080 680 1020 650S1000 560 998 508Z\
         M1780 752C1900 750 1960 700 2100 690H2520V630H2260L2250 560H2150L2140 630\
         C1960 630 1900 690 1780 700Z",
    );
    sheet.stroke(&walk, 12.0, hex(0xe0d4a0));
    sheet.fill(&walk, GRAVEL);
    for (x, y) in STEPPING_STONES {
        let size = 26.0 + (y - BORDER) * 0.12;
        sheet.oval((x, y + 4.0), size, size * 0.36, GRAVEL.shade(-0.05));
        sheet.oval((x, y), size, size * 0.36, GRAVEL.shade(0.4));
    }
}

fn shrubs(sheet: &mut Sheet) {
    for (x, y, size, colour) in [
        (1400.0, 440.0, 110.0, HEDGE),
        (1540.0, 460.0, 100.0, BLOSSOM),
        (1290.0, 480.0, 90.0, LILAC),
        (1680.0, 470.0, 100.0, HEDGE),
        (1890.0, 486.0, 96.0, LILAC),
        (620.0, 492.0, 92.0, hex(0xeed788)),
        (2490.0, 510.0, 90.0, BLOSSOM),
    ] {
        foliage(sheet, (x, y), (size, size * 0.68), colour);
    }
}

fn cherry_tree(sheet: &mut Sheet) {
    sheet.oval((270.0, 630.0), 230.0, 36.0, HEDGE.alpha(0.4));
    let trunk = "M180 632C222 590 222 440 200 380L110 270 136 252 226 340 240 220H274L272 340\
                 L380 250 400 272 284 392C270 470 270 590 316 632Q250 648 180 632Z";
    sheet.form(trunk, BARK);
    sheet.form(
        "M284 392C270 470 270 590 316 632L270 640C248 560 250 460 262 390Z",
        SHADOW.alpha(0.1),
    );
    for (x, y, size) in [(250.0, 90.0, 190.0), (70.0, 200.0, 150.0), (430.0, 190.0, 160.0)] {
        foliage(sheet, (x, y), (size, size * 0.72), BLOSSOM);
    }
    foliage(sheet, (250.0, 220.0), (130.0, 84.0), BLOSSOM.shade(0.1));
}

fn pond(sheet: &mut Sheet, chance: &mut Chance) {
    let shore = Shape::svg(
        "M1400 600C1480 560 1740 570 1730 630S1690 740 1780 790S1900 940 1680 966\
         S1180 960 1190 870S1400 790 1410 730S1330 640 1400 600Z",
    );
    sheet.stroke(&shore, 30.0, hex(0xdcdcc4));
    sheet.fill(&shore, fade(580.0, 960.0, &[WATER.shade(0.4), WATER, hex(0x8fcfde)]));
    for y in every(790.0, 940.0, 15.0) {
        let glint = (chance.between(1360.0, 1690.0), y);
        sheet.oval(glint, chance.between(40.0, 90.0), 2.5, WHITE.alpha(0.4));
    }
}

fn willow(sheet: &mut Sheet, chance: &mut Chance) {
    let green = hex(0xb9db8c);
    sheet.form("M1730 570C1770 500 1750 340 1730 220H1780C1800 360 1790 500 1822 570Z", BARK);
    foliage(sheet, (1740.0, 170.0), (210.0, 124.0), green.mix(HEDGE, 0.6));
    let frond = Shape::svg("M0 0C-22 30-16 80 0 130C14 80 22 30 0 0Z");
    for (drop, tint) in [(70.0, green.mix(HEDGE, 0.7)), (0.0, green.shade(0.15))] {
        for x in every(-190.0, 200.0, 24.0) {
            let top = (1740.0 + x, 90.0 + drop + x * x / 520.0 + chance.between(-16.0, 16.0));
            let length = chance.between(1.2, 1.7) + x.abs() / 400.0;
            sheet.placed(top, -x / 40.0, (1.0, length), |sheet| sheet.fill(&frond, tint));
        }
    }
}

fn footbridge(sheet: &mut Sheet) {
    let red = hex(0xe9a18c);
    sheet.form("M-160 24Q0-20 160 24L170 50Q0 20-150 50Z", SHADOW.alpha(0.09));
    sheet.form("M-230 22Q0-110 230 22H170Q0-56-170 22Z", red.shade(-0.05));
    for x in every(-210.0, 211.0, 52.5) {
        sheet.slab([x - 5.0, x * x / 800.0 - 112.0, 10.0, 74.0], 4.0, red);
    }
    sheet.trace("M-216-42Q0-158 216-42M-210-16Q0-126 210-16", 8.0, red.shade(0.15));
}

fn glasshouse(sheet: &mut Sheet) {
    let glass = hex(0xcdeae6);
    let shell =
        Shape::svg("M-230 0V-190Q-220-270-100-280Q-96-390 0-400Q96-390 100-280Q220-270 230-190V0Z");
    sheet.fill(&shell, glass);
    for x in [-150.0, 150.0] {
        foliage(sheet, (x, -86.0), (72.0, 70.0), glass.mix(HEDGE, 0.55));
    }
    bars(sheet, [-230.0, -190.0, 460.0, 190.0], (10, 3), 4.0, PAINT);
    let ribs = "M-230-190H230M-100-280H100M-164-190Q-150-260-100-280V-190M164-190Q150-260 100-280\
                V-190M-46-190V-280Q-44-370 0-400Q44-370 46-280V-190M0-190V-428";
    sheet.trace(ribs, 5.0, PAINT);
    sheet.stroke(&shell, 9.0, PAINT);
    sheet.block([-236.0, -40.0, 472.0, 46.0], hex(0xe6b498));
    sheet.fill(&arch([-52.0, -176.0, 104.0, 182.0]), PAINT);
    let door = [-42.0, -166.0, 84.0, 164.0];
    sheet.fill(&arch(door), glass.shade(-0.05));
    bars(sheet, door, (2, 3), 5.0, PAINT);
}

/// Raised beds, freshly raked.
fn beds(sheet: &mut Sheet) {
    let soil = hex(0xd0b08c);
    for (x, y) in [(1990.0, 740.0), (2040.0, 870.0)] {
        sheet.at((x, y), 1.0, |sheet| {
            sheet.form("M0 0H420L470 76V102H24L0 24Z", hex(0xe8cb9e));
            sheet.form("M12 7H415L455 70H32Z", soil);
            sheet.trace("M36 20H404M42 38H416M48 56H428", 7.0, soil.mix(HEDGE, 0.8));
        });
    }
}
