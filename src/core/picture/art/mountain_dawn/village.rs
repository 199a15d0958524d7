//! The far shore: a village either side of an arched bridge, and sails in the haze.

use super::super::kit::{Chance, Colour, Shape, Sheet};
use super::palette::{AMBER, CORAL, CREAM, INDIGO, JADE, MAUVE, MIST, SHORE, VERMILION};

pub fn paint(sheet: &mut Sheet) {
    let chance = &mut Chance::seeded(3);
    for (from, to) in [(-10.0, 478.0), (612.0, 790.0)] {
        grove(sheet, chance, from, to);
    }
    sheet.placed((545.0, SHORE - 8.0), 0.0, (1.0, -0.7), |sheet| bridge(sheet, 0.35));
    sheet.placed((545.0, SHORE - 8.0), 0.0, (1.0, 1.0), |sheet| bridge(sheet, 1.0));
    sheet.placed((545.0, SHORE - 4.0), 0.0, (0.32, 0.32), |sheet| junk(sheet, 0.8));
    for (x, rise, size) in [
        (432., 15., 0.8),
        (402., 5., 0.9),
        (452., 4., 1.0),
        (268., 5., 0.8),
        (298., 4., 0.65),
        (662., 16., 0.85),
        (640., 4., 0.95),
        (686., 5., 0.8),
    ] {
        sheet.placed((x, SHORE - 4.0 - rise), 0.0, (size, size), house);
    }
    for (at, size) in [((452.0, 762.0), 0.75), ((622.0, 738.0), -0.5)] {
        sheet.placed(at, 0.0, (size, -0.5 * f32::abs(size)), |sheet| junk(sheet, 0.25));
        sheet.placed(at, 0.0, (size, f32::abs(size)), |sheet| junk(sheet, 1.0));
    }
}

fn hazed(colour: Colour) -> Colour {
    colour.mix(MIST, 0.3)
}

/// Trees along the water's edge, some of them in blossom.
fn grove(sheet: &mut Sheet, chance: &mut Chance, from: f32, to: f32) {
    for (foot, haze) in [(SHORE - 20.0, 0.45), (SHORE - 10.0, 0.15)] {
        for tree in 0..((to - from) / 11.0) as u32 {
            let x = from + tree as f32 * 11.0 + chance.between(0.0, 9.0);
            let size = chance.between(4.0, 8.0) + 2.5 * (x / 37.0).sin();
            let leaf = chance.pick(&[JADE, JADE, INDIGO, MAUVE, CORAL]).mix(MAUVE, 0.4);
            let leaf = hazed(leaf).mix(MIST, haze);
            for (dx, dy, light) in
                [(-0.6, 0.6, 0.0), (0.6, 0.7, 0.0), (0.0, 1.5, 0.08), (0.3, 1.8, 0.25)]
            {
                sheet.dot(
                    (x + dx * size, foot - dy * size),
                    size * (0.85 - light * 1.4),
                    leaf.mix(MIST, light),
                );
            }
        }
    }
    let bank = Shape::ellipse(((from + to) / 2.0, SHORE - 8.0), (to - from) / 2.0 + 8.0, 3.5);
    sheet.fill(&bank, hazed(MAUVE.mix(INDIGO, 0.3)));
}

fn bridge(sheet: &mut Sheet, opacity: f32) {
    let stone = hazed(MAUVE.mix(CORAL, 0.15));
    let arches = "M-82 0V-6C-44-12-30-38 0-38S44-12 82-6V0H54a12 13 0 0 0-24 0H22\
                  a22 29 0 0 0-44 0H-30a12 13 0 0 0-24 0Z";
    sheet.fill(&Shape::svg(arches), stone.alpha(opacity));
    let coping = "M-82-6C-44-12-30-38 0-38S44-12 82-6M24 0a24 31 0 0 0-48 0M56 0\
                  a14 15 0 0 0-28 0M-28 0a14 15 0 0 0-28 0";
    sheet.stroke(&Shape::svg(coping), 0.9, MIST.alpha(opacity));
    let rail = "M-82-13C-44-19-30-45 0-45S44-19 82-13M-80-6v-9M-64-11v-9M-48-18v-9\
                M-32-28v-9M-16-35v-9M0-38v-9\
                M16-35v-9M32-28v-9M48-18v-9M64-11v-9M80-6v-9";
    sheet.stroke(&Shape::svg(rail), 1.3, stone.alpha(opacity));
    let walker = "M-11-38L-10-51a2.4 2.4 0 1 1 3 0L-5-38Z";
    sheet.fill(&Shape::svg(walker), hazed(INDIGO).alpha(opacity));
    sheet.fill(
        &Shape::svg("M-18-55Q-10-64 0-58L-8-56.7L-6.5-47H-7.3L-9-56.5Z"),
        hazed(VERMILION).alpha(opacity),
    );
}

fn house(sheet: &mut Sheet) {
    sheet.fill(&Shape::rect(-15.0, -15.0, 30.0, 15.0), CREAM);
    sheet.fill(&Shape::rect(6.0, -15.0, 9.0, 15.0), MIST.mix(MAUVE, 0.35));
    sheet.fill(
        &Shape::svg("M-21-17Q-14-18-12-25H12Q14-18 21-17Q18-13 14-13H-14Q-18-13-21-17Z"),
        hazed(INDIGO),
    );
    sheet.fill(&Shape::svg("M-3 0V-9H2V0Z"), hazed(VERMILION));
    sheet.fill(&Shape::svg("M-11-10h4v5h-4ZM9-10h3v5h-3Z"), AMBER.mix(VERMILION, 0.3));
}

fn junk(sheet: &mut Sheet, opacity: f32) {
    let sails = "M-4-9L-6-50L12-58Q24-34 22-10ZM-22-9L-22-32L-12-37Q-7-22-8-9Z";
    sheet.fill(&Shape::svg(sails), hazed(VERMILION).alpha(opacity));
    let battens =
        "M0-4V-60M-5-42L16-47M-5-31L20-35M-4-20L22-22M-18-4V-39M-22-24L-9-27M-22-16L-8-18";
    let timber = hazed(INDIGO.mix(VERMILION, 0.25).shade(-0.3)).alpha(opacity);
    sheet.stroke(&Shape::svg(battens), 1.0, timber);
    sheet.fill(&Shape::svg("M-32-9Q0-2 30-11L24 1H-22Z"), timber);
}
