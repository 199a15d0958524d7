//! A farmhouse kitchen: the dresser, the sink under the window, the range, and the garden door.

use huarong_core::picture::art::kit::{Colour, Shape, Sheet, hex};

use super::brush::{Area, Brush, LEFT, RIGHT, SHADOW, TOP, arch, every, fade, inset};
use super::motifs::{awning, bars, bricks, cloud, panel, paving};

const TILES: f32 = 390.0;
const WORKTOP: f32 = 600.0;
const FLOOR: f32 = 850.0;
const BUTTER: Colour = hex(0xf7e2ae);
const CREAM: Colour = hex(0xfbf2de);
const SAGE: Colour = hex(0xa6cbb0);
const BLUE: Colour = hex(0x9fc2da);
const OAK: Colour = hex(0xdfb382);
const CORAL: Colour = hex(0xeea592);
const GLASS: Colour = hex(0xc9e8ee);

pub fn paint(sheet: &mut Sheet) {
    wall(sheet);
    paving(sheet, FLOOR, 90.0, 4, [hex(0xf2dcbc), hex(0xe6bc9a)]);
    sheet.band(FLOOR, FLOOR + 14.0, SHADOW.alpha(0.1));
    cupboards(sheet, LEFT, 4, 200.0, SAGE);
    cupboards(sheet, 1070.0, 7, 155.0, SAGE);
    dresser(sheet);
    window(sheet);
    sink(sheet);
    hearth(sheet);
    range(sheet);
    wall_cupboard(sheet);
    garden_door(sheet);
    rug(sheet);
}

fn wall(sheet: &mut Sheet) {
    sheet.band(TOP, TILES + 4.0, BUTTER);
    for x in every(LEFT, RIGHT, 64.0) {
        sheet.block([x, TOP, 28.0, TILES - TOP], BUTTER.shade(0.25));
    }
    let tiled = [LEFT, TILES, RIGHT - LEFT, FLOOR + 4.0 - TILES];
    sheet.block(tiled, hex(0xd7e9df));
    bars(sheet, tiled, (48, 9), 3.0, hex(0xeaf4ea));
    sheet.band(TILES - 12.0, TILES + 4.0, SAGE.shade(0.2));
    sheet.band(TOP, 44.0, SHADOW.alpha(0.08));
    for x in every(40.0, RIGHT, 208.0) {
        sheet.slab([x, 10.0, 46.0, 48.0], 8.0, OAK.shade(-0.06));
    }
    sheet.band(TOP, 32.0, OAK);
}

/// A run of `count` floor cupboards under a worktop.
fn cupboards(sheet: &mut Sheet, left: f32, count: u32, each: f32, paint: Colour) {
    let width = count as f32 * each;
    sheet.block([left, WORKTOP, width, FLOOR - WORKTOP], paint);
    sheet.block([left, FLOOR - 20.0, width, 22.0], paint.mix(SHADOW, 0.18));
    for x in every(left, left + width - 1.0, each) {
        panel(sheet, [x + 13.0, WORKTOP + 38.0, each - 26.0, 44.0], paint);
        panel(sheet, [x + 13.0, WORKTOP + 94.0, each - 26.0, 122.0], paint);
        sheet.slab([x + each / 2.0 - 20.0, WORKTOP + 57.0, 40.0, 7.0], 3.0, paint.shade(0.6));
    }
    sheet.block([left, WORKTOP, width, 30.0], SHADOW.alpha(0.12));
    sheet.slab([left - 8.0, WORKTOP - 4.0, width + 16.0, 26.0], 6.0, OAK);
    sheet.block([left - 4.0, WORKTOP - 4.0, width + 8.0, 7.0], OAK.shade(0.3));
}

fn dresser(sheet: &mut Sheet) {
    sheet.block([90.0, 130.0, 476.0, FLOOR - 130.0], SHADOW.alpha(0.08));
    sheet.block([80.0, 120.0, 460.0, 480.0], BLUE);
    let back = [102.0, 140.0, 416.0, 460.0];
    sheet.block(back, BLUE.shade(0.45));
    bars(sheet, back, (9, 1), 3.0, BLUE.shade(0.22));
    for y in [290.0, 395.0, 500.0] {
        sheet.block([102.0, y, 416.0, 30.0], SHADOW.alpha(0.08));
        sheet.block([96.0, y, 428.0, 14.0], BLUE);
    }
    awning(sheet, [102.0, 130.0, 416.0, 36.0], 9, [BLUE; 2]);
    sheet.form("M70 122H190C250 122 250 82 310 82S370 122 430 122H550V136H70Z", BLUE);
    sheet.trace("M66 122H190C250 122 250 82 310 82S370 122 430 122H554", 15.0, BLUE.shade(-0.06));
    cupboards(sheet, 70.0, 3, 160.0, BLUE);
}

/// Fields seen through glass.
fn view(sheet: &mut Sheet, area: Area) {
    let [x, y, width, height] = area;
    sheet.block(area, fade(y, y + height, &[hex(0xa9daf0), hex(0xf0f6e0)]));
    sheet.placed((x, y), 0.0, (width / 100.0, height / 100.0), |sheet| {
        sheet.form("M0 66Q25 50 52 64T100 58V100H0Z", hex(0xb9dcc6));
        sheet.form("M0 82Q40 62 100 78V100H0Z", hex(0xbfdf9e));
        sheet.form("M0 90Q60 98 100 84V100H0Z", hex(0xa5d290));
    });
}

fn window(sheet: &mut Sheet) {
    let glass = [745.0, 140.0, 380.0, 340.0];
    sheet.block(inset(glass, -18.0), CREAM);
    view(sheet, glass);
    cloud(sheet, (945.0, 290.0), 0.65, CREAM.shade(0.6));
    bars(sheet, glass, (3, 2), 10.0, CREAM);
    sheet.block([716.0, 500.0, 438.0, 20.0], SHADOW.alpha(0.08));
    sheet.slab([706.0, 490.0, 458.0, 18.0], 6.0, CREAM);
    for side in [-1.0, 1.0] {
        sheet.placed((935.0, 110.0), 0.0, (side, 1.0), |sheet| {
            sheet.form("M90 0C100 130 160 220 208 262Q180 320 176 368Q214 382 250 368V0Z", CORAL);
            let folds = "M126 10Q140 170 218 258L200 368M168 10Q176 160 226 258V370\
                         M212 10Q212 150 236 258";
            sheet.trace(folds, 9.0, CORAL.shade(0.25));
            sheet.trace("M206 262Q230 272 248 258", 12.0, CREAM);
        });
    }
    awning(sheet, [675.0, 96.0, 520.0, 44.0], 13, [CORAL, CREAM]);
    sheet.slab([660.0, 88.0, 550.0, 13.0], 6.0, OAK);
}

fn sink(sheet: &mut Sheet) {
    sheet.block([780.0, WORKTOP, 290.0, FLOOR - WORKTOP], SAGE.mix(SHADOW, 0.18));
    awning(sheet, [786.0, 660.0, 278.0, 165.0], 13, [CORAL.shade(0.15), CREAM]);
    sheet.block([786.0, 660.0, 278.0, 56.0], SHADOW.alpha(0.1));
    sheet.trace("M925 596V556a22 22 0 0 1 44 0v6M890 596v-16M960 596v-10", 10.0, hex(0xe2c88c));
    sheet.slab([778.0, 592.0, 294.0, 110.0], 18.0, hex(0xe6e6e0));
    sheet.slab([778.0, 592.0, 280.0, 98.0], 16.0, hex(0xf7f5ec));
    sheet.slab([770.0, 588.0, 310.0, 16.0], 7.0, hex(0xfdfbf4));
}

fn hearth(sheet: &mut Sheet) {
    sheet.block([1300.0, 32.0, 548.0, FLOOR - 32.0], SHADOW.alpha(0.08));
    bricks(sheet, [1290.0, 32.0, 540.0, FLOOR - 30.0], (67.5, 31.5), hex(0xe9b498));
    sheet.fill(&arch([1336.0, 226.0, 448.0, 626.0]), hex(0xf4d6b8));
    sheet.fill(&arch([1362.0, 252.0, 396.0, 600.0]), hex(0xd9d2cc));
    sheet.fill(&arch([1378.0, 274.0, 380.0, 578.0]), hex(0xf0eadc));
    for (row, y) in every(318.0, 620.0, 27.0).enumerate() {
        for x in every(1406.0 + (row % 2) as f32 * 27.0, 1740.0, 54.0) {
            if y > 460.0 || (x - 1568.0).hypot(y - 464.0) < 166.0 {
                let diamond = [(x, y - 22.0), (x + 22.0, y), (x, y + 22.0), (x - 22.0, y)];
                sheet.facet(&diamond, BLUE.shade(if row % 2 == 0 { 0.4 } else { 0.7 }));
            }
        }
    }
    sheet.block([1290.0, 180.0, 540.0, 30.0], SHADOW.alpha(0.1));
    sheet.slab([1268.0, 164.0, 584.0, 30.0], 6.0, OAK);
    sheet.block([1272.0, 164.0, 576.0, 8.0], OAK.shade(0.3));
}

fn range(sheet: &mut Sheet) {
    let (enamel, iron) = (hex(0xf3d684), hex(0xa5a4b2));
    sheet.slab([1384.0, 610.0, 360.0, 242.0], 10.0, enamel);
    sheet.block([1384.0, 832.0, 360.0, 22.0], iron);
    for x in [1420.0, 1590.0] {
        sheet.slab([x, 588.0, 120.0, 24.0], 10.0, iron.shade(0.45));
    }
    sheet.slab([1374.0, 602.0, 380.0, 20.0], 7.0, iron);
    sheet.slab([1400.0, 638.0, 328.0, 8.0], 4.0, CREAM);
    for [x, y, width, height] in
        [[1404.0, 662.0, 176.0, 154.0], [1594.0, 662.0, 130.0, 70.0], [1594.0, 746.0, 130.0, 70.0]]
    {
        sheet.slab([x, y + 4.0, width, height], 14.0, enamel.shade(-0.09));
        sheet.slab([x, y, width, height], 14.0, enamel.shade(0.25));
        sheet.slab([x + 16.0, y + 16.0, 44.0, 7.0], 3.0, iron.shade(0.3));
    }
    sheet.slab([1424.0, 702.0, 136.0, 92.0], 12.0, fade(702.0, 794.0, &[CORAL, hex(0xfbcb90)]));
}

fn wall_cupboard(sheet: &mut Sheet) {
    sheet.block([1900.0, 130.0, 260.0, 306.0], SHADOW.alpha(0.08));
    sheet.block([1890.0, 120.0, 256.0, 300.0], SAGE);
    sheet.slab([1878.0, 108.0, 280.0, 18.0], 6.0, SAGE.shade(-0.06));
    for x in [1908.0, 2026.0] {
        let glass = [x, 144.0, 102.0, 256.0];
        sheet.fill(&arch(glass), GLASS.shade(0.3));
        bars(sheet, glass, (2, 3), 6.0, SAGE);
    }
}

fn garden_door(sheet: &mut Sheet) {
    sheet.fill(&arch([2196.0, 130.0, 284.0, 724.0]), CREAM);
    sheet.fill(&arch([2216.0, 150.0, 244.0, 704.0]), CORAL);
    sheet.fill(&arch([2242.0, 176.0, 192.0, 140.0]), hex(0xa9daf0));
    let glass = [2242.0, 290.0, 192.0, 230.0];
    view(sheet, glass);
    bars(sheet, [2242.0, 172.0, 192.0, 348.0], (2, 3), 9.0, CORAL);
    sheet.block([2216.0, 548.0, 244.0, 12.0], CORAL.mix(SHADOW, 0.1));
    for x in [2242.0, 2346.0] {
        panel(sheet, [x, 590.0, 88.0, 226.0], CORAL);
    }
    sheet.form("M2242 866H2434L2400 1020H2090Z", CREAM.alpha(0.4));
}

fn rug(sheet: &mut Sheet) {
    for (ring, wool) in [BLUE, CREAM, CORAL, BUTTER, SAGE].into_iter().enumerate() {
        let inward = ring as f32;
        let braid = Shape::ellipse((925.0, 930.0), 290.0 - inward * 38.0, 52.0 - inward * 9.0);
        sheet.fill(&braid, wool.shade(0.1));
    }
}
