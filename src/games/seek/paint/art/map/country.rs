//! What lies between the places: fields, hills, the river, woods and the road.

use huarong_core::picture::art::kit::{Chance, Colour, Point, Shape, Sheet, hex, lerp};

use super::super::brush::{Brush, WHITE};
use super::super::motifs::{bars, foliage, peak};
use super::sea::SHALLOWS;

const GRASS_SHADOW: Colour = hex(0x2c7c50);
const PAVING: Colour = hex(0xfdeab8);
const TRUNK: Colour = hex(0x80502f);
const CROWNS: [u32; 7] = [0x2f9450, 0x2f9450, 0x4aa83c, 0x4aa83c, 0x23845c, 0xf08cb0, 0xeca430];

/// The road passes the door of each place in turn.
const ROAD: [Point; 23] = [
    (190., 208.),
    (280., 222.),
    (350., 196.),
    (430., 232.),
    (520., 228.),
    (620., 232.),
    (680., 290.),
    (680., 370.),
    (740., 402.),
    (820., 396.),
    (800., 456.),
    (700., 476.),
    (630., 540.),
    (490., 550.),
    (380., 544.),
    (334., 600.),
    (340., 680.),
    (290., 730.),
    (190., 726.),
    (250., 796.),
    (400., 770.),
    (550., 822.),
    (720., 838.),
];
const DOT_SPACING: f32 = 24.0;

/// The middle of each wood, how far it spreads each way, and its number of trees.
const WOODS: [(Point, Point, u32); 11] = [
    ((335., 372.), (44., 22.), 6),
    ((100., 370.), (22., 12.), 3),
    ((84., 180.), (8., 30.), 2),
    ((312., 150.), (14., 18.), 2),
    ((632., 420.), (14., 36.), 4),
    ((704., 236.), (8., 10.), 1),
    ((846., 566.), (14., 12.), 2),
    ((420., 718.), (40., 18.), 6),
    ((880., 810.), (12., 50.), 4),
    ((350., 846.), (44., 10.), 4),
    ((540., 876.), (22., 8.), 2),
];

pub fn paint(sheet: &mut Sheet, chance: &mut Chance) {
    meadows(sheet, &mut Chance::seeded(2));
    fields(sheet);
    river(sheet);
    mountains(sheet);
    road(sheet);
    bridge(sheet);
    woods(sheet, chance);
}

fn meadows(sheet: &mut Sheet, chance: &mut Chance) {
    let sunny = "M80 270C120 220 300 250 380 280S640 280 640 330S560 370 440 350S300 320 200 330\
                 S60 310 80 270ZM380 600C420 560 640 580 700 510S900 400 920 450S820 520 740 550\
                 S620 640 540 650S350 670 380 600ZM70 760C100 720 200 740 280 750S300 830 200 826\
                 S50 810 70 760Z";
    sheet.form(sunny, hex(0xd4ec84).alpha(0.4));
    let tuft = Shape::svg("M-7-6L-3 1 0-9 3 1 7-6");
    for _ in 0..70 {
        let at = (chance.between(160.0, 850.0), chance.between(280.0, 830.0));
        sheet.at(at, 0.8, |sheet| sheet.stroke(&tuft, 2.5, GRASS_SHADOW.alpha(0.25)));
    }
    for (at, size) in [((250.0, 402.0), 1.0), ((180.0, 410.0), 0.8)] {
        sheet.at(at, size, |sheet| {
            sheet.form("M-80 0C-50-30-36-66 0-66S50-30 80 0Q0 14-80 0Z", hex(0x58b050));
            sheet.form("M-80 0C-50-30-36-66 0-66C20-50 10-16-10 7Q-50 6-80 0Z", hex(0x84cc58));
        });
    }
}

/// A hedged patchwork, drawn as squares and tipped back.
fn fields(sheet: &mut Sheet) {
    let crops = [0xf8d048, 0xb490e0, 0xc4e46c, 0xe8a050, 0x9cd458, 0xf8e070];
    sheet.placed((166.0, 462.0), 0.0, (1.0, 0.6), |sheet| {
        sheet.placed((0.0, 0.0), -20.0, (1.0, 1.0), |sheet| {
            sheet.slab([-5.0, -5.0, 173.0, 117.0], 10.0, hex(0x3c9c4c));
            for (n, crop) in crops.map(hex).into_iter().enumerate() {
                let (x, y) = ((n % 3) as f32 * 56.0, (n / 3) as f32 * 56.0);
                let furrows = if n % 2 == 0 { (5, 1) } else { (1, 4) };
                sheet.slab([x, y, 51.0, 51.0], 5.0, crop);
                bars(sheet, [x, y, 51.0, 51.0], furrows, 3.5, crop.shade(-0.13));
            }
        });
    });
}

fn river(sheet: &mut Sheet) {
    let course = Shape::svg("M690 630C640 690 560 660 540 710S470 760 468 800S452 840 448 864");
    sheet.stroke(&course, 36.0, hex(0xe8e8b0));
    sheet.stroke(&course, 26.0, SHALLOWS);
    sheet.form("M435 862Q432 898 400 900L490 924Q456 904 461 864Z", SHALLOWS);
    sheet.trace("M600 672L580 676M530 726L516 740M456 846L452 864", 3.5, WHITE.alpha(0.8));
}

/// Dark, so that the temple's fireworks show against them.
fn mountains(sheet: &mut Sheet) {
    for (foot, scale, rock) in [
        ((742.0, 700.0), 0.64, 0x4a4c9c),
        ((816.0, 730.0), 0.44, 0x3e4c94),
        ((660.0, 716.0), 0.4, 0x3e4c94),
    ] {
        peak(sheet, foot, scale, hex(rock));
    }
    sheet.form("M728 539L739 508 759 518 770 553 757 544 748 558 740 544 720 560Z", WHITE);
    for (x, y) in [(596.0, 722.0), (630.0, 734.0), (876.0, 736.0), (842.0, 744.0)] {
        foliage(sheet, (x, y - 8.0), (28.0, 20.0), hex(CROWNS[4]));
    }
}

fn road(sheet: &mut Sheet) {
    let route = rounded_off(&ROAD);
    let line = Shape::line(&route);
    sheet.stroke(&line, 32.0, hex(0xd8ac68));
    sheet.stroke(&line, 25.0, PAVING);
    let mut ahead = 0.0;
    for span in route.windows(2) {
        let length = (span[1].0 - span[0].0).hypot(span[1].1 - span[0].1);
        while ahead < length {
            sheet.dot(lerp(span[0], span[1], ahead / length), 5.5, hex(0xd9502e));
            ahead += DOT_SPACING;
        }
        ahead -= length;
    }
}

/// `points` with their corners cut until they make a curve that can be paced out.
fn rounded_off(points: &[Point]) -> Vec<Point> {
    (0..3).fold(points.to_vec(), |line, _| {
        let cuts =
            line.windows(2).flat_map(|span| [0.25, 0.75].map(|at| lerp(span[0], span[1], at)));
        [line[0]].into_iter().chain(cuts).chain(line.last().copied()).collect()
    })
}

fn bridge(sheet: &mut Sheet) {
    sheet.placed((470.0, 794.0), 18.0, (1.0, 1.0), |sheet| {
        sheet.trace("M-30-15Q0-26 30-15M-30 17Q0 8 30 17", 8.0, TRUNK);
    });
}

fn woods(sheet: &mut Sheet, chance: &mut Chance) {
    for ((x, y), (across, down), count) in WOODS {
        // From the back to the front, zigzagging so that no tree hides another.
        for n in 0..count {
            let (side, near) = ((n as f32 * 2.4).cos(), (n as f32 + 0.5) / count as f32);
            let foot = (x + side * across, y + (near * 2.0 - 1.0) * down);
            let (size, crown) = (chance.between(0.85, 1.1), hex(chance.pick(&CROWNS)));
            sheet.at(foot, size, |sheet| tree(sheet, crown));
        }
    }
}

fn tree(sheet: &mut Sheet, crown: Colour) {
    sheet.oval((4.0, 0.0), 20.0, 6.0, GRASS_SHADOW.alpha(0.3));
    sheet.block([-3.5, -16.0, 7.0, 17.0], TRUNK);
    foliage(sheet, (0.0, -28.0), (23.0, 24.0), crown);
}
