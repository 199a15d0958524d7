//! The row of food stalls.

use super::super::kit::{Chance, Colour, Ink, Point, Shape, Sheet};
use super::crowd::{COOK, SOUP_SELLERS};
use super::palette::{
    AMBER, CREAM, ICE, INDIGO, LIME, NIGHT, ORANGE, PLUM, RED, ROSE, TEAL, WOOD, fruit, lantern,
    receding, steam,
};

pub fn paint(sheet: &mut Sheet, chance: &mut Chance) {
    let row = [(0.17, RED), (0.25, INDIGO), (0.36, ROSE), (0.52, ORANGE), (0.76, TEAL)];
    for (index, (size, colour)) in row.into_iter().enumerate() {
        sheet.placed(receding(-365.0, size), 0.0, (size, size), |sheet| {
            // Only the right-hand end shows past the next stall.
            stall(sheet, chance, colour, |sheet| {
                SOUP_SELLERS[(index + 1) % 2].place(sheet, (102.0, -18.0), -1.12);
                pot(sheet, (54.0, -92.0), 20.0);
                steam(sheet, (50.0, -118.0), 1.0);
            });
        });
    }
    sheet.placed(receding(-365.0, 1.12), 0.0, (1.12, 1.12), |sheet| {
        stall(sheet, chance, RED, |sheet| {
            steam(sheet, (92.0, -150.0), 1.4);
            COOK.place(sheet, (4.0, -16.0), 1.3);
            pot(sheet, (81.0, -92.0), 11.0);
        });
    });
}

fn stall(sheet: &mut Sheet, chance: &mut Chance, colour: Colour, vendor: impl FnOnce(&mut Sheet)) {
    let stops = [(0.0, AMBER), (0.3, ORANGE), (0.75, WOOD), (1.0, WOOD.mix(NIGHT, 0.4))];
    sheet.fill(
        &Shape::rect(-130.0, -270.0, 260.0, 190.0),
        Ink::radial((0.0, -215.0), 190.0, &stops),
    );
    sheet.stroke(&Shape::svg("M-130 0V-280M130 0V-280M-130 -172H130"), 7.0, WOOD);
    for jar in 0..13 {
        let (x, height) = (jar as f32 * 19.0 - 121.0, chance.between(9.0, 20.0));
        let bottle = format!("M{x} -175v-{height}l4 -5v-7h5v7l4 5v{height}");
        sheet.fill(&Shape::svg(&bottle), chance.pick(&[RED, TEAL, CREAM, LIME]));
        sheet.fill(&Shape::rect(x, -184.0, 13.0, 4.0), WOOD.alpha(0.6));
    }
    for x in [-85.0, -15.0, 55.0] {
        sheet.stroke(&Shape::line(&[(x, -250.0), (x, -228.0)]), 1.5, NIGHT);
        sheet.glow((x, -224.0), 36.0, CREAM);
        sheet.dot((x, -224.0), 6.0, CREAM);
    }
    vendor(sheet);
    for plank in 0..12 {
        let stops = [(0.0, colour.mix(WOOD, chance.between(0.3, 0.7))), (1.0, NIGHT)];
        sheet.fill(
            &Shape::rect(plank as f32 * 22.5 - 135.0, -92.0, 23.0, 92.0),
            Ink::linear((0.0, -92.0), (0.0, 30.0), &stops),
        );
    }
    for key in 0..15 {
        let fret = format!("M{} -64v-14h12v10h-7v-5m-5 9h17.5", key as f32 * 17.5 - 131.0);
        sheet.stroke(&Shape::svg(&fret), 1.3, AMBER.alpha(0.55));
    }
    sheet.stroke(&Shape::svg("M-138 -90H138"), 7.0, AMBER);
    for (x, y, colour) in [
        (-98.0, -104.0, RED),
        (-42.0, -104.0, LIME),
        (-100.0, -22.0, LIME),
        (-36.0, -18.0, ROSE),
        (30.0, -22.0, AMBER),
    ] {
        fruit(sheet, (x, y), colour);
    }
    fruit(sheet, (96.0, -18.0), chance.pick(&[LIME, PLUM, ORANGE]));
    awning(sheet, colour);
    for x in [-140.0, 140.0] {
        lantern(sheet, (x, -218.0), 18.0, RED);
    }
}

fn awning(sheet: &mut Sheet, colour: Colour) {
    for stripe in 0..12 {
        let (x, cloth) = (stripe as f32 * 26.0 - 156.0, [colour, CREAM][stripe % 2]);
        let (ridge, eave) = (x * 0.55, x + 26.0);
        let roof = format!(
            "M{ridge} -345h14.5Q{0} -292 {eave} -266H{x}Q{1} -292 {ridge} -345",
            eave * 0.72,
            x * 0.72
        );
        let stops = [(0.0, cloth.mix(INDIGO, 0.65)), (1.0, cloth.mix(AMBER, 0.1))];
        sheet.fill(&Shape::svg(&roof), Ink::linear((0.0, -345.0), (0.0, -266.0), &stops));
        sheet.fill(
            &Shape::svg(&format!("M{x} -267v14a13 13 0 0 0 26 0v-14")),
            cloth.mix(ORANGE, 0.25),
        );
        sheet.glow((x, -266.0), 11.0, AMBER);
        sheet.dot((x, -266.0), 2.8, CREAM);
    }
}

fn pot(sheet: &mut Sheet, (x, y): Point, height: f32) {
    let stops = [(0.0, INDIGO), (0.3, ICE), (0.5, TEAL), (1.0, NIGHT)];
    let pot =
        Shape::svg(&format!("M{x} {y}h22q6 -4 5 -{height}h-54q-1 {} 5 {height}", height - 4.0));
    sheet.fill(&pot, Ink::linear((x - 27.0, y), (x + 27.0, y), &stops));
    sheet.fill(&Shape::ellipse((x, y - height), 29.0, 2.5), CREAM);
}
