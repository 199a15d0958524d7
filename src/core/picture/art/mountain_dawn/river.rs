//! The water and what floats on it.

use super::super::kit::{Chance, Colour, Ink, Shape, Sheet, hex};
use super::palette::{
    AMBER, BLOSSOM, CORAL, CREAM, INDIGO, INK, JADE, MAUVE, MIST, PINE, SHORE, SUN, VERMILION,
    spread,
};
use super::peaks::RANGES;

pub fn paint(sheet: &mut Sheet, chance: &mut Chance) {
    water(sheet, chance);
    sheet.placed((505.0, 835.0), 0.0, (1.15, -0.9), |sheet| boat(sheet, 0.25));
    ripples(sheet);
    sheet.placed((505.0, 835.0), 0.0, (1.15, 1.15), |sheet| boat(sheet, 1.0));
    lotuses(sheet);
}

fn water(sheet: &mut Sheet, chance: &mut Chance) {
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

fn ripples(sheet: &mut Sheet) {
    let chance = &mut Chance::seeded(7);
    let crest = Shape::svg("M-1 0Q-.5 .5 0-.8Q.5 .5 1 0Q.5 1.3 0 .3Q-.5 1.3-1 0Z");
    for at in spread(chance, (-20.0, 700.0), (800.0, 1010.0), (40.0, 10.0)) {
        let near = (at.1 - 700.0) / 300.0;
        let lit = Colour::ramp(&[CREAM, CREAM, MIST, MIST.mix(JADE, 0.4)], near);
        let shaded = Colour::ramp(&[CORAL, MAUVE, INDIGO, PINE], near);
        let size = (chance.between(12.0, 22.0) + near * 10.0, 1.2 + near * 1.6);
        let tint = chance.pick(&[lit, shaded]).alpha(0.5);
        sheet.placed(at, 0.0, size, |sheet| sheet.fill(&crest, tint));
    }
}

fn lotuses(sheet: &mut Sheet) {
    let pad = Shape::svg("M0 0L19 6A20 20 0 1 1 20-2Z");
    let veins = Shape::svg("M-18 0H0L12-13M0-18V18M-13-13L12 13M-13 13L0 0");
    let pads = [
        (262., 915., 0.7),
        (300., 926., 0.85),
        (345., 918., 0.6),
        (282., 946., 0.95),
        (372., 944., 0.9),
        (328., 957., 1.15),
        (410., 968., 0.8),
        (312., 986., 1.1),
        (372., 984., 1.35),
        (432., 996., 1.0),
        (215., 905., 0.6),
        (178., 892., 0.5),
    ];
    for (index, (x, y, size)) in pads.into_iter().enumerate() {
        sheet.fill(&Shape::ellipse((x, y + 2.5), 21.0 * size, 7.0 * size), PINE.alpha(0.5));
        sheet.placed((x, y), 0.0, (size, size * 0.34), |sheet| {
            sheet.placed((0.0, 0.0), index as f32 * 77.0, (1.0, 1.0), |sheet| {
                sheet.fill(&pad, JADE.mix(AMBER, (index % 3) as f32 * 0.12));
                sheet.stroke(&veins, 1.0, MIST.alpha(0.4));
            });
        });
    }
    let petal = Shape::svg("M0 0Q-9-9 0-21Q9-9 0 0Z");
    let flush = Ink::linear((0.0, 0.0), (0.0, -21.0), &[(0.2, BLOSSOM[2]), (1.0, BLOSSOM[0])]);
    for (at, size) in [((318.0, 925.0), 0.7), ((392.0, 962.0), 0.9), ((338.0, 982.0), 1.05)] {
        for turn in [-72.0, 72.0, -46.0, 46.0, -22.0, 22.0, 0.0] {
            sheet.placed(at, turn, (size, size), |sheet| {
                sheet.fill(&petal, flush.clone());
                sheet.stroke(&petal, 0.5, BLOSSOM[0]);
            });
        }
    }
}

fn boat(sheet: &mut Sheet, opacity: f32) {
    let (skin, straw) = (hex(0xa8603e), hex(0xb87a44));
    let cormorant = "M-82-20L-74-28Q-76-38-68-42Q-66-46-69-48L-77-49L-69-52Q-61-53-63-42\
                     Q-56-30-66-22V-14H-68V-21Z";
    let parts = [
        ("M-52-10C-54-48 6-50 10-10Z", hex(0x9a5a34)),
        ("M-6-10C-8-44 20-44 20-10Z", hex(0x4a2830)),
        ("M26-8L24-22Q33-26 42-22L40-8Z", straw),
        (cormorant, INK),
        ("M48-10L51-33H66L71-12L65-11L59-26L54-10Z", INDIGO.mix(INK, 0.4)),
        ("M-100-26Q-10 2 98-22Q80 0 52 1H-56Q-84-4-100-26Z", INK),
        ("M55-60H65L66-55L64-50Q56-48 55-60Z", skin),
        (
            "M49-30Q47-48 56-52L63-51L72-58L75-55L66-44L67-39L79-40V-35L66-33L67-29Z",
            VERMILION.shade(-0.2),
        ),
        ("M76-60a2.4 2.4 0 1 0 .1 0ZM81.5-40a2.4 2.4 0 1 0 .1 0Z", skin),
        ("M43-58L59-72L77-60Q60-56 43-58Z", straw.mix(INK, 0.3)),
    ];
    for (outline, colour) in parts {
        sheet.fill(&Shape::svg(outline), colour.alpha(opacity));
    }
    let rigging = "M62-96L99 8M-86-22Q-88-56-102-62V-54M-40-14Q-40-36-24-38M-27-13Q-27-34-12-38";
    sheet.stroke(&Shape::svg(rigging), 1.6, INK.alpha(opacity));
    let wicker = "M-49-21H-6M-45-28H-3M-36-34H0M26-19H41M27-15H40M50-35H66M-92-19Q-10 6 88-15";
    sheet.stroke(&Shape::svg(wicker), 0.8, AMBER.alpha(0.6 * opacity));
    sheet.glow((-102.0, -48.0), 26.0, AMBER.alpha(opacity));
    sheet.dot((-102.0, -48.0), 6.0, CREAM.alpha(opacity));
}
