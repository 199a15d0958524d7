//! The sea, what sails on it, and the island's shore.

use huarong_core::picture::art::kit::{Chance, Colour, Ink, SIDE, Shape, Sheet, hex};

use super::super::brush::{Brush, WHITE};
use super::super::motifs::boat;

pub const SHALLOWS: Colour = hex(0x62cfdc);
const DEEP: Colour = hex(0x2b96cc);
const SAND: Colour = hex(0xfbe2a2);
const GRASS: [Colour; 2] = [hex(0xa8d860), hex(0x7cc65c)];

const SHORE: &str = "M44 170C40 90 110 48 200 54S330 80 372 130S440 150 490 138S620 130 660 160\
    S740 176 800 170S950 190 962 290S980 470 940 520S870 570 884 630S930 720 922 810\
    S880 950 760 950S600 960 530 920S440 890 380 890S270 880 190 868S30 850 34 740\
    S50 590 100 556S150 490 120 450S40 380 38 300S46 220 44 170Z";
/// The shore again, but drawn back from the beach.
const TURF: &str = "M58 170C56 100 116 60 200 66S320 92 350 140S370 230 440 256S600 270 650 226\
    S740 186 800 182S938 200 948 290S964 460 930 504S854 566 870 630S916 720 908 806\
    S870 928 760 928S606 938 538 900S440 868 380 868S270 858 190 846S44 836 48 740\
    S62 598 110 566S166 486 132 440S54 376 52 300S60 220 58 170Z";

pub fn paint(sheet: &mut Sheet, chance: &mut Chance) {
    sheet.wash(DEEP);
    let shore = Shape::svg(SHORE);
    sheet.stroke(&shore, 130.0, DEEP.mix(SHALLOWS, 0.35));
    sheet.stroke(&shore, 70.0, SHALLOWS);
    waves(sheet, chance);
    sheet.stroke(&shore, 16.0, WHITE.alpha(0.85));
    sheet.fill(&shore, SAND);
    let turf = Shape::svg(TURF);
    sheet.at((0.0, 9.0), 1.0, |sheet| sheet.fill(&turf, hex(0xcf9c60)));
    sheet.fill(&turf, Ink::linear((0.0, 0.0), (0.0, SIDE), &[(0.1, GRASS[0]), (1.0, GRASS[1])]));
    for (at, scale, sail) in [((716.0, 104.0), 0.9, 0xffc43c), ((62.0, 516.0), 0.8, 0xf0604c)] {
        sheet.oval(at, 46.0 * scale, 6.0, WHITE.alpha(0.5));
        sheet.at(at, scale, |sheet| boat(sheet, hex(0x8c4a2c), [WHITE, hex(sail)]));
    }
    sheet.at((250.0, 962.0), 0.9, whale);
    sheet.at((904.0, 88.0), 1.0, compass);
}

fn waves(sheet: &mut Sheet, chance: &mut Chance) {
    let crest = Shape::svg("M-20 0Q-10 8 0-2Q10 8 20 0");
    let open_water = [
        (50., 40.),
        (340., 30.),
        (420., 80.),
        (490., 30.),
        (620., 50.),
        (790., 40.),
        (810., 116.),
        (950., 600.),
        (970., 690.),
        (960., 920.),
        (890., 974.),
        (490., 970.),
        (400., 944.),
        (110., 930.),
        (50., 966.),
        (28., 430.),
    ];
    for at in open_water {
        let size = chance.between(0.8, 1.1);
        sheet.at(at, size, |sheet| sheet.stroke(&crest, 4.0, WHITE.alpha(0.6)));
    }
}

fn whale(sheet: &mut Sheet) {
    let body = "M-56 6C-60-40 0-46 24-14Q40 0 48-20Q34-26 34-40Q48-38 54-30Q62-38 76-36\
                Q72-22 60-19Q58 4 44 6Z";
    sheet.form(body, hex(0x34509c));
    sheet.dot((-34.0, -12.0), 3.5, WHITE);
    sheet.trace(
        "M-22-40Q-24-62-40-56M-22-40Q-20-64-4-56M-68 7Q-50 14-34 6Q-16 14 0 6\
         Q18 14 34 6Q50 14 64 6",
        4.5,
        WHITE,
    );
}

fn compass(sheet: &mut Sheet) {
    sheet.stroke(&Shape::circle((0.0, 0.0), 36.0), 4.0, SAND);
    for (first, size) in [(45.0, 0.6), (0.0, 1.0)] {
        for point in 0..4 {
            let degrees = first + point as f32 * 90.0;
            let shaded = if degrees == 0.0 { 0xe0452f } else { 0xf4b440 };
            sheet.placed((0.0, 0.0), degrees, (size, size), |sheet| {
                sheet.form("M0 0L-11-11 0-58Z", WHITE);
                sheet.form("M0 0L11-11 0-58Z", hex(shaded));
            });
        }
    }
}
