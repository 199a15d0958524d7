//! A bay: the lighthouse on its headland, a sea arch, the pier, and huts under the dunes.

use huarong_core::picture::art::kit::{Chance, Colour, Shape, Sheet, hex};

use super::brush::{
    BOTTOM, Brush, LEFT, RIGHT, SHADOW, TOP, WHITE, arch, below, every, fade, wave,
};
use super::motifs::{awning, bars, cloud};

const HORIZON: f32 = 350.0;
const SEA: [Colour; 3] = [hex(0x6db4dc), hex(0x78cbdc), hex(0xa9e5da)];
const SAND: Colour = hex(0xf5dfae);
const FOAM: Colour = hex(0xf2fbf4);
const ROCK: Colour = hex(0xe3c3a4);
const TURF: Colour = hex(0xa9d391);
const CORAL: Colour = hex(0xee9c8c);
const CHALK: Colour = hex(0xfbf4e6);
const TIMBER: Colour = hex(0xcfae92);

pub fn paint(sheet: &mut Sheet) {
    let chance = &mut Chance::seeded(8);
    sky(sheet);
    sea(sheet, chance);
    headland(sheet);
    sheet.at((270.0, 345.0), 1.0, lighthouse);
    sea_arch(sheet);
    pier(sheet);
    beach(sheet, chance);
    tide_pool(sheet);
    dunes(sheet);
    for (x, paint) in [(2000.0, hex(0x8fc3e0)), (2190.0, CORAL), (2380.0, hex(0x93d0b6))] {
        sheet.at((x, 800.0), 1.0, |sheet| hut(sheet, paint));
    }
}

fn sky(sheet: &mut Sheet) {
    let air = [hex(0x9dd2f0), hex(0xc6e8f4), hex(0xfcf0da)];
    sheet.band(TOP, HORIZON + 2.0, fade(0.0, HORIZON, &air));
    for (x, scale) in [(620.0, 1.5), (1290.0, 1.0), (1960.0, 1.9)] {
        cloud(sheet, (x, HORIZON), scale, WHITE.alpha(0.5));
    }
    for (x, y, scale) in [(40.0, 130.0, 0.8), (960.0, 150.0, 1.0), (1620.0, 110.0, 0.7)] {
        cloud(sheet, (x, y), scale, WHITE.alpha(0.65));
    }
    cloud(sheet, (2380.0, 140.0), 0.9, WHITE.alpha(0.65));
    let far_coast = "M1780 352Q1900 300 1990 316Q2120 236 2260 280Q2400 220 2520 250V352Z";
    sheet.form(far_coast, hex(0xb0cfdc));
}

fn sea(sheet: &mut Sheet, chance: &mut Chance) {
    sheet.band(HORIZON, 430.0, SEA[0]);
    for (n, level) in [385.0, 432.0, 490.0, 556.0, 622.0].into_iter().enumerate() {
        let near = (n + 1) as f32;
        let swell = wave(level, 3.0 * near, 200.0 + 70.0 * near);
        sheet.fill(&below(swell, level + 55.0 + near * 22.0), Colour::ramp(&SEA, near / 5.0));
    }
    for x in every(LEFT, RIGHT, 34.0) {
        let near = chance.between(0.04, 1.0);
        let glint = (x, HORIZON + near * 290.0);
        sheet.oval(glint, 24.0 + near * 46.0, 1.2 + near * 1.6, FOAM.alpha(0.4));
    }
}

fn headland(sheet: &mut Sheet) {
    sheet.oval((230.0, 582.0), 400.0, 24.0, FOAM.alpha(0.7));
    sheet.form("M-20 350H440L478 400 470 440 520 490 532 540 584 580Q300 604-20 586Z", ROCK);
    let clefts = "M440 350L478 400 470 440 520 490 532 540 584 580 450 590 420 500 430 430Z\
                  M280 370L320 470 300 520 330 594 240 594 256 490ZM90 370L130 480 120 592 50 590Z";
    sheet.form(clefts, ROCK.mix(SHADOW, 0.13));
    let strata = "M-20 450Q200 476 440 452M-20 520Q240 546 500 522";
    sheet.trace(strata, 5.0, ROCK.shade(0.25));
    let top = "M-20 280C100 270 150 312 270 312S450 326 464 372Q420 396 370 380Q300 412 220 388\
               Q140 412 80 386Q20 400-20 386Z";
    sheet.form(top, TURF);
    sheet.form("M-20 280C100 270 150 312 270 312Q140 356-20 330Z", TURF.shade(0.22));
}

fn lighthouse(sheet: &mut Sheet) {
    sheet.block([-130.0, -52.0, 100.0, 54.0], CHALK);
    sheet.form("M-142-50L-120-84H-30V-50Z", CORAL);
    sheet.form("M-52 4L-32-216H32L52 4Q0 14-52 4Z", CHALK);
    sheet.form("M-48-40L-44-86H44L48-40ZM-40-130L-36-174H36L40-130Z", CORAL);
    sheet.form("M14-216H32L52 4 24 8Z", SHADOW.alpha(0.09));
    let lamp = [-25.0, -266.0, 50.0, 46.0];
    sheet.block(lamp, hex(0xfde9a4));
    bars(sheet, lamp, (3, 1), 3.0, CHALK);
    sheet.slab([-45.0, -226.0, 90.0, 13.0], 5.0, hex(0x93a9c4));
    sheet.form("M-35-264Q-26-292-3-296L0-312 3-296Q26-292 35-264Z", CORAL);
}

fn sea_arch(sheet: &mut Sheet) {
    let rock = ROCK.mix(SEA[0], 0.15);
    sheet.oval((980.0, 452.0), 220.0, 12.0, FOAM.alpha(0.6));
    let stack = "M790 452L816 380 826 310 880 276 990 270 1050 306 1066 380 1092 452H1000\
                 C1000 330 900 330 894 452ZM1112 452L1122 384 1146 364 1164 400 1176 452Z";
    sheet.form(stack, rock);
    let shade = "M990 272L1050 306 1066 380 1092 452H1044L1024 360ZM1146 364L1164 400 1176 452\
                 H1150ZM894 452C896 390 920 362 946 360C900 346 870 390 866 452Z";
    sheet.form(shade, rock.mix(SHADOW, 0.13));
    sheet.form("M820 316Q850 262 930 262T1054 310Q1000 296 950 306T820 316Z", TURF);
}

fn pier(sheet: &mut Sheet) {
    for x in every(1370.0, 2200.0, 76.0) {
        sheet.block([x, 570.0, 12.0, 44.0], SHADOW.alpha(0.08));
        sheet.oval((x + 6.0, 572.0), 22.0, 4.0, FOAM.alpha(0.7));
        let brace = [(x + 6.0, 550.0), (x + 44.0, 492.0), (x + 82.0, 550.0)];
        sheet.stroke(&Shape::line(&brace), 4.0, TIMBER);
        sheet.block([x, 480.0, 12.0, 92.0], TIMBER.shade(-0.06));
    }
    sheet.block([1420.0, 350.0, 280.0, 126.0], CHALK);
    for x in every(1436.0, 1690.0, 52.0) {
        sheet.fill(&arch([x, 384.0, 40.0, 90.0]), hex(0xb4dbe6));
    }
    let dome = "M1396 346Q1470 326 1490 296C1480 236 1548 240 1560 190C1572 240 1640 236 1630 296\
                Q1650 326 1724 346Z";
    sheet.form(dome, hex(0x93d0b6));
    sheet.trace("M1492 297H1628M1560 204Q1516 262 1534 296M1560 204Q1604 262 1586 296", 4.0, FOAM);
    awning(sheet, [1398.0, 344.0, 324.0, 16.0], 13, [CORAL, CHALK]);
    let railing = [1350.0, 444.0, 900.0, 32.0];
    bars(sheet, railing, (36, 1), 3.5, CHALK);
    sheet.block([1370.0, 442.0, 880.0, 5.0], CHALK);
    sheet.slab([1346.0, 472.0, 900.0, 18.0], 5.0, TIMBER.shade(0.25));
}

fn beach(sheet: &mut Sheet, chance: &mut Chance) {
    let tide = wave(690.0, 36.0, 830.0);
    let lace = |x: f32| tide(x) - 18.0 - 13.0 * (x / 30.0).sin().abs();
    sheet.fill(&below(|x| lace(x + 50.0) - 26.0, 740.0), FOAM.alpha(0.35));
    sheet.fill(&below(lace, 760.0), FOAM);
    sheet.fill(&below(|x| tide(x) + 9.0 * (x / 44.0).sin().abs(), 810.0), hex(0xe6cfa4));
    sheet.fill(&below(|x| tide(x - 40.0) + 54.0, 930.0), SAND);
    sheet.fill(&below(wave(890.0, 30.0, 1100.0), BOTTOM), SAND.shade(0.22));
    let ripple = Shape::svg("M-70 0Q-35-12 0-3T70-4Q35 12 0 3T-70 0Z");
    for x in every(LEFT, RIGHT, 52.0) {
        let at = (x, chance.between(790.0, 990.0));
        sheet.at(at, 1.0, |sheet| sheet.fill(&ripple, hex(0xedd29c)));
    }
}

/// Water that the tide has left behind.
fn tide_pool(sheet: &mut Sheet) {
    let pool = Shape::svg(
        "M560 880C560 846 700 850 780 836S960 806 1060 822S1080 858 1180 868S1330 900 1240 918\
         S1040 906 950 928S740 950 720 922S560 912 560 880Z",
    );
    sheet.stroke(&pool, 26.0, hex(0xebd3a4));
    sheet.fill(&pool, SEA[2]);
    sheet.stroke(&pool, 5.0, FOAM);
    sheet.trace("M700 880H830M880 852H1000M940 890H1130M800 912H880", 4.0, FOAM.alpha(0.6));
}

fn dunes(sheet: &mut Sheet) {
    let green = "M1800 740C1930 660 1960 470 2150 446S2380 400 2520 390V760Z";
    sheet.form(green, TURF);
    sheet.form("M1960 590C2100 500 2300 560 2520 480V760H1900Z", TURF.shade(0.22));
    sheet.form("M1640 800C1800 750 1860 640 2040 650S2360 600 2520 620V840H1700Z", SAND);
    let boards = [1880.0, 806.0, 640.0, 50.0];
    sheet.block([1890.0, 820.0, 630.0, 46.0], SHADOW.alpha(0.08));
    sheet.block(boards, TIMBER.shade(0.35));
    bars(sheet, boards, (20, 1), 3.0, TIMBER.shade(0.1));
}

fn hut(sheet: &mut Sheet, paint: Colour) {
    sheet.facet(
        &[(-76.0, 10.0), (-76.0, -160.0), (0.0, -222.0), (76.0, -160.0), (76.0, 10.0)],
        paint,
    );
    bars(sheet, [-91.0, -156.0, 182.0, 166.0], (6, 1), 14.0, paint.shade(0.6));
    sheet.fill(&arch([-36.0, -130.0, 72.0, 140.0]), CHALK);
    sheet.fill(&arch([-29.0, -123.0, 58.0, 133.0]), paint.shade(-0.05));
    sheet.trace("M-78-146L0-210 78-146", 12.0, SHADOW.alpha(0.1));
    sheet.trace("M-86-152L0-224 86-152", 14.0, CHALK);
}
