//! A night market along a quay, with a Ferris wheel and fireworks over the water.

use std::f32::consts::TAU;

use super::kit::{Chance, Colour, Ink, Point, Shape, Sheet, hex};

const NIGHT: Colour = hex(0x0f1038);
const INDIGO: Colour = hex(0x2b2470);
const PLUM: Colour = hex(0x86337f);
const ROSE: Colour = hex(0xff6f91);
const RED: Colour = hex(0xdc3440);
const ORANGE: Colour = hex(0xff8a30);
const AMBER: Colour = hex(0xffc556);
const CREAM: Colour = hex(0xfff3cf);
const TEAL: Colour = hex(0x169c9c);
const ICE: Colour = hex(0x7fe6f5);
const LIME: Colour = hex(0xa4cc45);
const WOOD: Colour = hex(0x6b3226);
const SKIN: Colour = hex(0xe5a071);
const LIGHTS: [Colour; 5] = [AMBER, AMBER, ROSE, ICE, ORANGE];
const FRUITS: [Colour; 6] = [RED, LIME, ORANGE, AMBER, ROSE, PLUM];
const SHORE: f32 = 560.0;
const HUB: Point = (735.0, 335.0);

pub fn paint(sheet: &mut Sheet) {
    let chance = &mut Chance::seeded(5);
    sky(sheet, chance);
    for (at, radius, colour) in [
        ((165.0, 135.0), 175.0, AMBER),
        ((440.0, 200.0), 125.0, ROSE),
        ((560.0, 65.0), 85.0, LIME),
        ((915.0, 75.0), 115.0, ICE),
    ] {
        firework(sheet, chance, at, radius, colour);
    }
    skyline(sheet, chance);
    ferris_wheel(sheet);
    water(sheet, chance);
    for (at, size) in [((900.0, 630.0), 0.3), ((745.0, 715.0), 0.55), ((855.0, 890.0), 0.95)] {
        sheet.placed(at, 0.0, (size, size), |sheet| boat(sheet, chance));
    }
    quay(sheet, chance);
    for (size, colour) in
        [(0.17, RED), (0.25, INDIGO), (0.36, ROSE), (0.52, ORANGE), (0.76, TEAL), (1.12, RED)]
    {
        let foot = receding(-365.0, size);
        sheet.placed(foot, 0.0, (size, size), |sheet| stall(sheet, chance, colour));
    }
    crowd(sheet, chance);
    festoons(sheet, chance);
}

fn around(centre: Point, angle: f32, radius: f32) -> Point {
    (centre.0 + angle.cos() * radius, centre.1 + angle.sin() * radius)
}

/// Where something `across` the quay stands, when it is far enough off to be drawn at `size`.
fn receding(across: f32, size: f32) -> Point {
    (555.0 + across * size, 530.0 + 365.0 * size)
}

fn sky(sheet: &mut Sheet, chance: &mut Chance) {
    let stops = [(0.0, NIGHT), (0.4, INDIGO), (0.72, PLUM), (0.92, ROSE), (1.0, ORANGE)];
    sheet.wash(Ink::linear((0.0, 0.0), (30.0, SHORE), &stops));
    for _ in 0..200 {
        let at = (chance.between(0.0, 1000.0), chance.between(0.0, 340.0));
        sheet.dot(at, chance.between(0.4, 1.3), CREAM.alpha(0.7));
    }
    sheet.glow((762.0, 80.0), 110.0, ICE.mix(CREAM, 0.5).alpha(0.35));
    sheet.fill(&Shape::svg("M748 32a40 40 0 1 1 -36 60a35 35 0 0 0 36 -60"), CREAM);
}

fn firework(sheet: &mut Sheet, chance: &mut Chance, at: Point, radius: f32, colour: Colour) {
    sheet.glow(at, radius * 1.1, colour.mix(ROSE, 0.3).alpha(0.6));
    for spark in 0..radius as u32 {
        let (angle, length) = (spark as f32 * 2.4, radius * chance.between(0.08, 1.0).sqrt());
        let trail = [0.3, 0.65, 1.0].map(|share| {
            around((at.0, at.1 + share * share * length * 0.16), angle, length * share)
        });
        let stops = [(0.0, colour.alpha(0.0)), (1.0, colour)];
        sheet.stroke(&Shape::curve(&trail), 2.2, Ink::linear(trail[0], trail[2], &stops));
        sheet.dot(trail[2], chance.between(1.0, 2.3), colour.shade(0.7));
        let ember = around(trail[2], chance.between(0.0, TAU), 14.0);
        sheet.dot(ember, 1.2, chance.pick(&LIGHTS));
    }
    sheet.glow(at, radius * 0.2, CREAM);
}

fn skyline(sheet: &mut Sheet, chance: &mut Chance) {
    for (tallest, colour) in [(250.0, PLUM.mix(INDIGO, 0.55)), (185.0, INDIGO), (90.0, NIGHT)] {
        let mut x = -10.0;
        while x < 1000.0 {
            let width = chance.between(26.0, 52.0);
            let height = tallest * chance.between(0.5, 1.0) * (1.15 - x / 1500.0);
            let top = SHORE - height;
            let stops = [(0.2, colour), (1.0, colour.mix(ROSE, 0.25))];
            sheet.fill(
                &Shape::rect(x, top, width, height),
                Ink::linear((x, top), (x, SHORE), &stops),
            );
            let crown = chance.pick(&[
                "M.2 1V-9H.8V1",
                "M0 1L.5 -24L1 1",
                "M.1 1V-8H.3V-16H.45L.5 -46L.55 -16H.7V-8H.9V1",
            ]);
            sheet.placed((x, top), 0.0, (width, tallest / 250.0), |sheet| {
                sheet.fill(&Shape::svg(crown), colour)
            });
            for _ in 0..(width * height / 130.0) as u32 {
                let across = chance.between(0.0, width / 7.0 - 1.4).floor() * 7.0;
                let down = chance.between(0.0, height / 9.0).floor() * 9.0;
                let light = chance.pick(&LIGHTS).alpha(chance.between(0.3, 1.0));
                sheet.fill(&Shape::rect(x + 4.0 + across, top + 5.0 + down, 3.2, 4.5), light);
            }
            x += width + chance.between(-3.0, 10.0);
        }
    }
}

fn ferris_wheel(sheet: &mut Sheet) {
    sheet.glow(HUB, 220.0, ROSE.alpha(0.45));
    for (radius, colour) in [(182.0, CREAM), (168.0, ROSE), (112.0, ICE), (56.0, AMBER)] {
        sheet.stroke(&Shape::circle(HUB, radius), 10.0, colour.alpha(0.2));
        sheet.stroke(&Shape::circle(HUB, radius), 2.6, colour);
    }
    for spoke in 0..20 {
        let (angle, colour) = (spoke as f32 * TAU / 20.0, LIGHTS[spoke % 5]);
        let tip = around(HUB, angle, 182.0);
        let [left, right] = [-TAU / 40.0, TAU / 40.0].map(|turn| around(HUB, angle + turn, 112.0));
        sheet.stroke(&Shape::polygon(&[HUB, left, tip, right]), 1.1, CREAM.alpha(0.65));
        for lamp in 2..13 {
            sheet.dot(around(HUB, angle, lamp as f32 * 14.0), 2.1, colour.shade(0.4));
        }
        sheet.placed(tip, 0.0, (1.0, 1.0), |sheet| {
            sheet.glow((0.0, 12.0), 28.0, colour.alpha(0.7));
            sheet.fill(&Shape::svg("M-12 9Q0 -6 12 9V20Q0 34 -12 20Z"), colour.mix(RED, 0.3));
            sheet.fill(&Shape::svg("M-9 9h8v8h-8zM1 9h8v8h-8z"), CREAM);
        });
    }
    let legs = Shape::line(&[(HUB.0 - 85.0, SHORE), HUB, (HUB.0 + 85.0, SHORE)]);
    sheet.stroke(&legs, 10.0, INDIGO);
    sheet.stroke(&legs, 3.0, ICE);
    sheet.glow(HUB, 50.0, AMBER);
    sheet.dot(HUB, 11.0, CREAM);
}

fn water(sheet: &mut Sheet, chance: &mut Chance) {
    let stops = [(0.0, PLUM), (0.3, INDIGO), (1.0, NIGHT.mix(TEAL, 0.3))];
    sheet.fill(
        &Shape::rect(500.0, SHORE, 510.0, 450.0),
        Ink::linear((0.0, SHORE), (0.0, 1000.0), &stops),
    );
    for column in 0..12 {
        let colour = LIGHTS[column % 5];
        for _ in 0..85 {
            let near = chance.between(0.0, 1.0).powf(1.7);
            let x = 575.0 + column as f32 * 37.0 + chance.between(-1.0, 1.0) * (8.0 + near * 22.0);
            let glint = Shape::ellipse(
                (x, SHORE + near * 440.0),
                chance.between(4.0, 14.0 + near * 20.0),
                0.8 + near * 1.4,
            );
            sheet.fill(&glint, colour.alpha(0.8 - near * 0.55));
        }
    }
}

fn boat(sheet: &mut Sheet, chance: &mut Chance) {
    sheet.fill(&Shape::ellipse((0.0, 32.0), 135.0, 24.0), NIGHT.alpha(0.7));
    sheet.glow((-20.0, -50.0), 130.0, ORANGE.alpha(0.6));
    sheet.placed((88.0, 30.0), 0.0, (0.8, 0.8), |sheet| person(sheet, chance));
    for x in [-82.0, 30.0, -26.0] {
        let colour = chance.pick(&FRUITS);
        fruit(sheet, chance, (x, -16.0), colour);
    }
    let hull =
        Shape::svg("M-155 -48Q-110 -8 0 -10Q110 -8 150 -40Q130 36 70 36H-70Q-130 30 -155 -48");
    sheet.fill(
        &hull,
        Ink::linear(
            (0.0, -30.0),
            (0.0, 40.0),
            &[(0.0, chance.pick(&[TEAL, RED])), (1.0, WOOD.mix(NIGHT, 0.6))],
        ),
    );
    sheet.stroke(&Shape::svg("M-155 -48Q-110 -8 0 -10Q110 -8 150 -40"), 5.0, AMBER);
    sheet.stroke(
        &Shape::svg("M-136 -12Q-100 10 0 8Q100 10 134 -8M-112 14Q0 32 114 16"),
        1.6,
        NIGHT.alpha(0.6),
    );
    sheet.stroke(
        &Shape::svg("M-128 -28Q-130 -150 -70 -138v14M116 -70L60 70"),
        3.5,
        WOOD.mix(ORANGE, 0.4),
    );
    lantern(sheet, (-70.0, -108.0), 18.0, ORANGE);
}

fn quay(sheet: &mut Sheet, chance: &mut Chance) {
    let edge = [receding(105.0, 0.08), receding(105.0, 1.35)];
    let paving = Shape::polygon(&[(-10.0, SHORE), edge[0], edge[1], (-10.0, edge[1].1)]);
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
    let kerb = Shape::polygon(&[edge[0], receding(95.0, 1.35), receding(120.0, 1.35)]);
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

fn stall(sheet: &mut Sheet, chance: &mut Chance, colour: Colour) {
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
    sheet.placed((5.0, -22.0), 0.0, (1.15, 1.15), |sheet| person(sheet, chance));
    steaming_pot(sheet, chance, (82.0, -92.0));
    for plank in 0..12 {
        let stops = [(0.0, colour.mix(WOOD, chance.between(0.3, 0.7))), (1.0, NIGHT)];
        sheet.fill(
            &Shape::rect(plank as f32 * 22.5 - 135.0, -92.0, 23.0, 92.0),
            Ink::linear((0.0, -92.0), (0.0, 30.0), &stops),
        );
    }
    sheet.stroke(&Shape::svg("M-138 -90H138"), 7.0, AMBER);
    for at in [
        (-98.0, -104.0),
        (-42.0, -104.0),
        (-100.0, -22.0),
        (-36.0, -18.0),
        (30.0, -22.0),
        (96.0, -18.0),
    ] {
        let colour = chance.pick(&FRUITS);
        fruit(sheet, chance, at, colour);
    }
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

/// A basket heaped with round fruit.
fn fruit(sheet: &mut Sheet, chance: &mut Chance, (x, y): Point, colour: Colour) {
    for row in (0..4).rev() {
        for place in 0..5 - row {
            let at =
                (x - 22.0 + place as f32 * 11.0 + row as f32 * 5.5, y - 3.0 - row as f32 * 8.5);
            let ripe = colour.mix(ORANGE, chance.between(0.0, 0.35));
            let stops = [(0.0, ripe.shade(0.6)), (0.4, ripe), (1.0, ripe.mix(NIGHT, 0.55))];
            sheet.dot(at, 6.4, Ink::radial((at.0 - 2.0, at.1 - 3.0), 10.0, &stops));
        }
    }
    sheet.fill(&Shape::svg(&format!("M{x} {y}h30l-6 14h-48l-6 -14")), WOOD.mix(AMBER, 0.35));
    sheet.stroke(&Shape::svg(&format!("M{x} {y}m-27 5h54m-2 5h-50")), 1.3, WOOD);
}

fn steaming_pot(sheet: &mut Sheet, chance: &mut Chance, (x, y): Point) {
    let stops = [(0.0, INDIGO), (0.3, ICE), (0.5, TEAL), (1.0, NIGHT)];
    let pot = Shape::svg(&format!("M{x} {y}h22q12 -8 10 -38h-64q-2 30 10 38"));
    sheet.fill(&pot, Ink::linear((x - 32.0, y), (x + 32.0, y), &stops));
    sheet.fill(&Shape::ellipse((x, y - 38.0), 34.0, 5.0), CREAM);
    for puff in 0..12 {
        let rise = puff as f32 * 9.0;
        let at = (x + (rise * 0.07).sin() * 13.0 + chance.between(-6.0, 6.0), y - 46.0 - rise);
        sheet.glow(at, 22.0 + rise * 0.1, CREAM.alpha(0.55));
    }
}

fn crowd(sheet: &mut Sheet, chance: &mut Chance) {
    for index in 0..46 {
        let size = 0.17 * 1.044_f32.powi(index);
        // Stepping by the golden ratio keeps neighbours from hiding each other.
        let across = 60.0 - (index as f32 * 0.618).fract() * (220.0 + size * 60.0);
        let scale = size * chance.between(0.75, 0.98);
        sheet.placed(
            receding(across, size),
            0.0,
            (scale * chance.pick(&[-1.0, 1.0]), scale),
            |sheet| {
                sheet.fill(&Shape::ellipse((0.0, 0.0), 30.0, 7.0), NIGHT.alpha(0.45));
                person(sheet, chance);
            },
        );
    }
    // The nearest shoppers are cut by the frame, which puts the viewer among them.
    for (at, size) in [
        ((45.0, 1085.0), 1.4),
        ((150.0, 1110.0), 1.5),
        ((215.0, 1075.0), 1.0),
        ((440.0, 1100.0), 1.4),
    ] {
        sheet.placed(at, 0.0, (size, size), |sheet| person(sheet, chance));
    }
}

fn person(sheet: &mut Sheet, chance: &mut Chance) {
    let cloth = chance.pick(&[TEAL, RED, INDIGO, PLUM, ROSE, CREAM, TEAL]);
    let legs = chance
        .pick(&["M-6 -60L-8 -30L-15 -3h5M6 -60L11 -30L10 -2h6", "M-6 -60L-5 -2h4M7 -60L7 -3h5"]);
    sheet.stroke(&Shape::svg(legs), 9.0, NIGHT);
    let coat = chance.pick(&[
        "M0 -116Q-18 -114 -18 -98L-15 -54H15L17 -98Q16 -114 0 -116",
        "M0 -116Q-16 -114 -15 -98L-10 -80L-22 -30Q0 -22 22 -30L10 -80L14 -98Q15 -114 0 -116",
    ]);
    let stops = [(0.0, cloth.mix(AMBER, 0.5)), (0.3, cloth), (1.0, cloth.mix(NIGHT, 0.7))];
    sheet.fill(&Shape::svg(coat), Ink::linear((-20.0, 0.0), (20.0, 0.0), &stops));
    let hand = chance.pick(&[(27.0, -98.0), (20.0, -64.0), (28.0, -80.0)]);
    sheet.stroke(&Shape::curve(&[(10.0, -106.0), (17.0, -85.0), hand]), 7.5, cloth.mix(NIGHT, 0.4));
    sheet.dot(hand, 3.8, SKIN);
    sheet.fill(&Shape::ellipse((1.0, -126.0), 9.5, 12.0), SKIN.mix(WOOD, chance.between(0.0, 0.6)));
    let (head, colour) = chance.pick(&[
        ("M11 -130C8 -146 -18 -142 -9 -118Q0 -120 1 -129Z", NIGHT),
        ("M11 -130C6 -148 -22 -142 -14 -102Q2 -108 1 -129Z", NIGHT),
        ("M11 -130C8 -146 -18 -142 -9 -118Q0 -120 1 -129ZM-16 -139a6 6 0 1 0 0 -.1", WOOD),
        ("M-23 -128L0 -146L24 -128Q0 -123 -23 -128", AMBER),
    ]);
    sheet.fill(&Shape::svg(head), colour);
}

fn lantern(sheet: &mut Sheet, at: Point, radius: f32, colour: Colour) {
    sheet.glow(at, radius * 2.8, colour.alpha(0.7));
    sheet.stroke(
        &Shape::line(&[(at.0, at.1 - radius * 1.1), (at.0, at.1 + radius * 1.6)]),
        radius * 0.2,
        AMBER,
    );
    sheet.dot(at, radius, Ink::radial(at, radius, &[(0.0, CREAM), (0.4, AMBER), (1.0, colour)]));
    for rib in [0.35, 0.72] {
        sheet.stroke(&Shape::ellipse(at, radius * rib, radius), radius * 0.05, RED.alpha(0.6));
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
