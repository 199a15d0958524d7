//! A night market along a quay, with a Ferris wheel and fireworks over the water.

mod backdrop;
mod crowd;
mod face;
mod figure;
mod palette;
mod poses;
mod stalls;

use figure::Person;
use palette::{
    AMBER, CREAM, INDIGO, LIME, NIGHT, ORANGE, PLUM, RED, ROSE, SHORE, TEAL, WOOD, lantern,
    receding,
};

use super::kit::{Chance, Colour, Ink, Shape, Sheet};

pub fn paint(sheet: &mut Sheet) {
    let chance = &mut Chance::seeded(5);
    backdrop::paint(sheet, chance);
    let boats = [
        ((900.0, 630.0), 0.3, [ROSE, ROSE, RED]),
        ((745.0, 715.0), 0.55, [PLUM, LIME, PLUM]),
        ((855.0, 890.0), 0.95, [LIME, LIME, RED]),
    ];
    for ((at, size, cargo), boatman) in boats.into_iter().zip(crowd::BOATMEN) {
        sheet.placed(at, 0.0, (size, size), |sheet| boat(sheet, boatman, cargo));
    }
    quay(sheet, chance);
    stalls::paint(sheet, chance);
    festoons(sheet, chance);
    crowd::paint(sheet, chance);
}

fn boat(sheet: &mut Sheet, boatman: Person, cargo: [Colour; 3]) {
    sheet.fill(&Shape::ellipse((0.0, 32.0), 135.0, 24.0), NIGHT.alpha(0.7));
    sheet.glow((-20.0, -50.0), 130.0, ORANGE.alpha(0.6));
    boatman.place(sheet, (82.0, 20.0), -0.98);
    for (x, colour) in [-82.0, 30.0, -26.0].into_iter().zip(cargo) {
        palette::fruit(sheet, (x, -16.0), colour);
    }
    let hull =
        Shape::svg("M-155 -48Q-110 -8 0 -10Q110 -8 150 -40Q130 36 70 36H-70Q-130 30 -155 -48");
    sheet.fill(
        &hull,
        Ink::linear((0.0, -30.0), (0.0, 40.0), &[(0.0, TEAL), (1.0, WOOD.mix(NIGHT, 0.6))]),
    );
    sheet.stroke(&Shape::svg("M-155 -48Q-110 -8 0 -10Q110 -8 150 -40"), 5.0, AMBER);
    sheet.stroke(
        &Shape::svg("M-136 -12Q-100 10 0 8Q100 10 134 -8M-112 14Q0 32 114 16"),
        1.6,
        NIGHT.alpha(0.6),
    );
    sheet.stroke(&Shape::svg("M-128 -28Q-130 -150 -70 -138v14"), 3.5, WOOD.mix(ORANGE, 0.4));
    lantern(sheet, (-70.0, -108.0), 18.0, ORANGE);
}

fn quay(sheet: &mut Sheet, chance: &mut Chance) {
    let brink = [receding(105.0, 0.08), receding(105.0, 1.35)];
    let paving = Shape::polygon(&[(-10.0, SHORE), brink[0], brink[1], (-10.0, brink[1].1)]);
    let stops = [(0.0, AMBER), (0.45, ORANGE.mix(PLUM, 0.4)), (1.0, INDIGO)];
    sheet.fill(&paving, Ink::radial((430.0, 640.0), 520.0, &stops));
    for row in 0..46 {
        let size = 0.2 * 1.042_f32.powi(row);
        for stone in 0..20 {
            let at = receding(88.0 - stone as f32 * 34.0 - (row % 2 * 17) as f32, size);
            let ink = chance.pick(&[AMBER, NIGHT, NIGHT]).alpha(chance.between(0.1, 0.3));
            sheet.fill(&Shape::ellipse(at, 15.5 * size, 6.0 * size), ink);
        }
    }
    let kerb = Shape::polygon(&[brink[0], receding(95.0, 1.35), receding(120.0, 1.35)]);
    sheet.fill(&kerb, WOOD.mix(ORANGE, 0.3));
    for post in 0..12 {
        let size = 0.14 * 1.225_f32.powi(post);
        let (x, y) = receding(105.0, size);
        sheet.stroke(
            &Shape::line(&[(x, y), (x, y - 36.0 * size)]),
            13.0 * size,
            WOOD.mix(NIGHT, 0.5),
        );
        lantern(sheet, (x, y - 44.0 * size), 9.0 * size, AMBER);
    }
}

/// Strings of bulbs and lanterns, slung from the left edge to masts on the quay.
fn festoons(sheet: &mut Sheet, chance: &mut Chance) {
    for (start, size) in [(440.0, 0.42), (305.0, 0.7)] {
        let foot = receding(105.0, size);
        let top = (foot.0, foot.1 - 480.0 * size);
        sheet.stroke(&Shape::line(&[foot, top]), 6.0 * size, NIGHT);
        let wire: Vec<_> = (0..=24)
            .map(|step| {
                let share = step as f32 / 24.0;
                (
                    top.0 * share,
                    start + (top.1 - start) * share + share * (1.0 - share) * 320.0 * size,
                )
            })
            .collect();
        sheet.stroke(&Shape::curve(&wire), 1.8, NIGHT);
        for (index, &(x, y)) in wire.iter().enumerate() {
            if index % 3 == 1 {
                let radius = (30.0 - index as f32 * 0.6) * size;
                lantern(
                    sheet,
                    (x, y + radius * 1.1),
                    radius,
                    chance.pick(&[RED, RED, ORANGE, ROSE]),
                );
            } else {
                sheet.glow((x, y + 4.0), 20.0 * size, AMBER);
                sheet.dot((x, y + 4.0), 4.5 * size, CREAM);
            }
        }
    }
}
