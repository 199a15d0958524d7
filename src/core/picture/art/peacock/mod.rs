//! A peacock among peonies and magnolia, painted on a gold-leaf screen.

mod bird;
mod flowers;
mod palette;
mod screen;

use palette::{BARK, EMERALD, FOREST, IVORY, LAPIS, LIME, PALE_GOLD, SCARLET};

use super::kit::{Chance, Colour, Ink, Shape, Sheet};

pub fn paint(sheet: &mut Sheet) {
    let chance = &mut Chance::seeded(3);
    screen::paint(sheet, chance);
    flowers::magnolia(sheet, chance);
    bird::paint(sheet, chance);
    flowers::peonies(sheet, chance);
    flowers::falling_petals(sheet, chance);
    for (x, y, turn, colour) in
        [(105., 490., 25., SCARLET), (290., 400., -20., LAPIS), (925., 610., -30., IVORY)]
    {
        sheet.placed((x, y), turn, (1.0, 1.0), |sheet| butterfly(sheet, colour));
    }
    sheet.placed((852.0, 527.0), -14.0, (-1.0, 1.0), white_eye);
    sheet.placed((207.0, 146.0), -24.0, (0.9, 0.9), white_eye);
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

/// A small songbird, perched at the origin and facing right.
fn white_eye(sheet: &mut Sheet) {
    let olive = LIME.mix(EMERALD, 0.4);
    sheet.stroke(&Shape::svg("M-2-12L0 1h4M5-12L8 0h4"), 1.4, BARK);
    let parts = [
        ("M-16-22L-44-12L-40-7L-12-14Z", FOREST.mix(olive, 0.4)),
        ("M-22-17C-10-26-2-34 4-44C10-54 25-51 25-39C27-16 4-2-22-17Z", IVORY),
        ("M-22-17C-10-26-2-34 4-44C10-54 25-51 25-39Q14-38 10-30Q-2-18-22-17Z", olive),
        ("M25-39Q25-32 22-26Q14-27 12-32Q16-39 25-39Z", PALE_GOLD.mix(LIME, 0.3)),
        ("M6-34C10-22-8-14-27-16Q-10-30 6-34Z", EMERALD),
        ("M24-44L35-41L25-38Z", BARK),
    ];
    for (outline, colour) in parts {
        let part = Shape::svg(outline);
        sheet.fill(&part, colour);
        sheet.stroke(&part, 0.7, FOREST);
    }
    sheet.stroke(&Shape::svg("M1-29Q-6-21-19-19M3-25Q-2-20-10-18"), 0.8, LIME);
    sheet.dot((17.0, -43.0), 3.6, IVORY);
    sheet.dot((17.0, -43.0), 2.0, BARK);
}
