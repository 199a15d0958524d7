//! The peacock itself.

use super::super::kit::{Chance, Colour, Ink, Point, Shape, Sheet, lerp};
use super::palette::{
    BARK, BRONZE, COPPER, EMERALD, FOREST, GOLD, IVORY, LAPIS, LIME, MIDNIGHT, PALE_GOLD, TURQUOISE,
};

/// Where the train leaves the bird's back.
const RUMP: Point = (590.0, 440.0);

pub fn paint(sheet: &mut Sheet, chance: &mut Chance) {
    train(sheet, chance);
    body(sheet);
    saddle(sheet);
    wing(sheet);
    head(sheet);
}

/// A point on the train: `along` from rump to tip, `across` from its upper edge to its lower.
fn train_point(along: f32, across: f32) -> Point {
    let start = (RUMP.0 - 25.0 + across * 60.0, RUMP.1 - 25.0 + across * 60.0);
    let bend = lerp((380.0, 560.0), (580.0, 760.0), across);
    let fan = (157.0 - across * 48.0).to_radians();
    let reach = 560.0 + 105.0 * (across * 2.9).sin();
    let tip = (RUMP.0 + reach * fan.cos(), RUMP.1 + reach * fan.sin());
    lerp(lerp(start, bend, along), lerp(bend, tip, along), along)
}

fn train(sheet: &mut Sheet, chance: &mut Chance) {
    for strand in 0..=40 {
        let quill =
            [0.0, 0.3, 0.6, 0.8, 0.95].map(|along| train_point(along, strand as f32 / 40.0));
        sheet.stroke(&Shape::curve(&quill), 20.0, FOREST);
    }
    let plume = barbs();
    let mut eyes = Vec::new();
    // Longest feathers first, so that each row lies over the quills of the last.
    for row in (1..=12).rev() {
        let along = (row as f32 / 12.0).powf(1.45);
        let count = 4 + row / 3 + row % 2;
        for feather in 0..=count {
            let across = (feather as f32 + chance.between(-0.15, 0.15)) / count as f32;
            let along = along + chance.between(-0.018, 0.018) * along;
            let (at, behind) = (train_point(along, across), train_point(along - 0.02, across));
            let turn = (at.1 - behind.1).atan2(at.0 - behind.0).to_degrees();
            let size = 0.36 + along * 0.74;
            let sheen = [TURQUOISE, EMERALD, LIME, EMERALD, GOLD];
            let sheen = Colour::ramp(&sheen, across * 0.8 + chance.between(-0.1, 0.3));
            sheet.placed(at, turn, (size, size), |sheet| {
                sheet.fill(&Shape::ellipse((-2.0, 0.0), 42.0, 28.0), FOREST.mix(sheen, 0.25));
                sheet.stroke(&plume, 0.9, sheen);
            });
            eyes.push((at, turn, size, sheen));
        }
    }
    for (at, turn, size, sheen) in eyes {
        sheet.placed(at, turn, (size, size), |sheet| eye(sheet, sheen));
    }
}

/// The loose fringe of a feather that points along the x axis.
fn barbs() -> Shape {
    let mut path = String::new();
    for barb in 0..14 {
        let root = barb as f32 * 8.0 - 92.0;
        let spread = 40.0 * (0.5 + barb as f32 * 0.19).sin();
        for side in [-spread, spread] {
            path += &format!("M{root} 0q18 {} 56 {side}", side * 0.8);
        }
    }
    Shape::svg(&path)
}

fn eye(sheet: &mut Sheet, sheen: Colour) {
    let rings = [
        (3.0, 28.0, 21.0, sheen.mix(LIME, 0.5)),
        (2.0, 24.0, 18.0, COPPER),
        (-3.0, 16.0, 14.5, PALE_GOLD),
        (-3.0, 14.5, 13.0, TURQUOISE),
        (-4.0, 11.0, 10.5, LAPIS),
    ];
    for (x, length, width, colour) in rings {
        sheet.fill(&Shape::ellipse((x, 0.0), length, width), colour);
    }
    sheet.fill(&Shape::svg("M-9 0C-17-9 2-12 3 0C2 12-17 9-9 0Z"), MIDNIGHT);
}

fn body(sheet: &mut Sheet) {
    let legs = Shape::svg(
        "M668 460L660 505L676 546l-16 6m16-6l16 8M700 450L704 500L722 546l-15 8m15-8l17 7",
    );
    sheet.stroke(&legs, 8.0, BARK);
    sheet.stroke(&legs, 4.0, BRONZE.shade(0.3));
    let outline = Shape::svg(
        "M560 440C590 370 660 352 692 322C716 292 690 240 698 196C702 160 730 146 752 156\
         Q768 164 774 180L770 190Q748 192 742 206C736 246 792 290 788 356C784 430 720 484 650 486\
         Q590 490 560 440Z",
    );
    let gloss = [(0.0, TURQUOISE), (0.45, LAPIS), (1.0, MIDNIGHT)];
    sheet.fill(&outline, Ink::radial((735.0, 270.0), 215.0, &gloss));
    sheet.clipped(&outline, |sheet| {
        let scale = Shape::svg("M-6 0Q0 11 6 0");
        for row in 0..30 {
            let size = 0.55 + row as f32 * 0.03;
            let y = 205.0 + row as f32 * (5.0 + row as f32 * 0.15);
            for column in -6..7 {
                let x = 732.0 + (column as f32 + (row % 2) as f32 / 2.0) * 12.0 * size;
                let edge = if row < 17 { MIDNIGHT } else { TURQUOISE }.alpha(0.5);
                sheet.placed((x, y), 8.0, (size, size), |sheet| sheet.stroke(&scale, 0.9, edge));
            }
        }
    });
}

/// The golden-green scales that join the bird's back to its train.
fn saddle(sheet: &mut Sheet) {
    for row in 0..14 {
        let rise = row as f32 / 13.0;
        let back = lerp((548.0, 418.0), (672.0, 338.0), rise);
        for column in 0..5 {
            let inward = (column as f32 + (row % 2) as f32 / 2.0) * (12.0 - rise * 5.0);
            let at = (back.0 + inward * 0.6, back.1 + inward * 0.8);
            sheet.dot(at, 9.0, FOREST);
            sheet.dot(at, 7.8, Colour::ramp(&[EMERALD, LIME, GOLD, LIME, TURQUOISE], rise));
            sheet.dot((at.0 + 2.0, at.1 - 1.5), 4.2, EMERALD);
        }
    }
}

fn wing(sheet: &mut Sheet) {
    let feather = Shape::svg("M0-9C20-14 44-8 52 0C44 8 20 14 0 9Z");
    let bars = Shape::svg("M14-9l6 9l-6 9M24-8l6 8l-6 8M34-6l6 6l-6 6");
    // Each tier runs from the bird's back to its flank: flight feathers first, coverts over them.
    let tiers = [
        ((640., 425.), (680., 462.), 2.2, COPPER),
        ((640., 392.), (700., 446.), 1.5, MIDNIGHT.mix(EMERALD, 0.4)),
        ((655., 372.), (712., 432.), 1.1, PALE_GOLD),
        ((678., 364.), (724., 416.), 0.9, IVORY),
        ((692., 356.), (732., 402.), 0.7, TURQUOISE),
        ((710., 352.), (738., 384.), 0.55, LAPIS),
    ];
    for (back, flank, length, colour) in tiers {
        for index in (0..6).rev() {
            let share = index as f32 / 5.0;
            sheet.placed(lerp(back, flank, share), 146.0 + share * 8.0, (length, 0.85), |sheet| {
                sheet.fill(&feather, colour.shade(-0.2 * share));
                sheet.stroke(&bars, 1.4, BARK.alpha(0.6));
                sheet.stroke(&feather, 0.9, BARK);
            });
        }
    }
}

fn head(sheet: &mut Sheet) {
    for plume in 0..7 {
        sheet.placed((728.0, 156.0), plume as f32 * 11.0 - 52.0, (1.0, 1.0), |sheet| {
            sheet.stroke(&Shape::line(&[(0.0, 0.0), (0.0, -48.0)]), 1.2, MIDNIGHT);
            sheet.fill(&Shape::svg("M0-42L-5-57Q0-64 5-57Z"), LAPIS);
            sheet.dot((0.0, -56.0), 2.2, TURQUOISE);
        });
    }
    sheet.fill(&Shape::svg("M769 175Q788 180 796 194Q780 189 765 190Z"), BRONZE);
    sheet.fill(
        &Shape::svg(
            "M766 176Q748 158 730 170Q748 167 766 176ZM764 181Q744 194 729 178Q746 184 764 181Z",
        ),
        IVORY,
    );
    sheet.dot((746.0, 175.0), 5.0, BARK);
    sheet.dot((747.5, 173.5), 1.4, IVORY);
}
