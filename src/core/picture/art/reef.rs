//! A sea turtle gliding through shafts of sunlight between the walls of a coral reef.

use super::kit::{Chance, Colour, Ink, Point, Shape, Sheet, hex};

const SUNLIGHT: Colour = hex(0xfbffdc);
const SHALLOWS: Colour = hex(0x62dcd0);
const WATER: Colour = hex(0x1690b8);
const DEEP: Colour = hex(0x0d3a80);
const SHADOW: Colour = hex(0x171545);
const SAND: Colour = hex(0xf0dcaa);
const GOLD: Colour = hex(0xffc93c);
const ORANGE: Colour = hex(0xff7a33);
const RED: Colour = hex(0xe83e58);
const PINK: Colour = hex(0xff92b4);
const VIOLET: Colour = hex(0x9a5ad6);
const LIME: Colour = hex(0xa9d65c);
const UMBER: Colour = hex(0x4a2a1c);
const OLIVE: Colour = hex(0x5c6b3a);
const CORALS: [Colour; 7] = [GOLD, ORANGE, RED, PINK, VIOLET, LIME, SHALLOWS];
const SUN: Point = (370.0, -20.0);

pub fn paint(sheet: &mut Sheet) {
    let chance = &mut Chance::seeded(11);
    water(sheet, chance);
    mantas(sheet);
    far_reef(sheet, chance);
    bubbles(sheet, chance);
    light_shafts(sheet, chance);
    shoal(sheet, chance);
    for (at, tilt, size) in [((700.0, 95.0), -12.0, 0.55), ((880.0, 120.0), 16.0, 1.15)] {
        sheet.placed(at, tilt, (size, size), |sheet| jellyfish(sheet, chance));
    }
    sheet.placed((935.0, 365.0), -8.0, (0.6, 0.6), |sheet| jellyfish(sheet, chance));
    outcrops(sheet, chance);
    reef_walls(sheet, chance);
    sheet.placed((475.0, 405.0), -20.0, (1.15, 1.15), |sheet| turtle(sheet, chance));
    for (at, size, body, band) in [
        ((95.0, 240.0), (0.85, 0.9), ORANGE, SUNLIGHT),
        ((215.0, 280.0), (0.55, 0.6), GOLD, DEEP),
        ((690.0, 610.0), (-1.1, 1.15), DEEP, GOLD),
        ((770.0, 490.0), (-0.65, 0.7), GOLD, RED),
        ((470.0, 745.0), (0.8, 0.8), SUNLIGHT, SHADOW),
        ((560.0, 830.0), (-0.55, 0.45), RED, SUNLIGHT),
        ((470.0, 880.0), (0.7, 0.5), ORANGE, SUNLIGHT),
    ] {
        sheet.placed(at, -12.0 * f32::signum(size.0), size, |sheet| fish(sheet, body, band));
    }
}

/// The point `length` from `from`, at `angle` radians clockwise from straight up.
fn reach(from: Point, angle: f32, length: f32) -> Point {
    (from.0 + angle.sin() * length, from.1 - angle.cos() * length)
}

/// Shading for a rounded thing lit from the surface.
fn sunlit(top: Point, size: f32, colour: Colour) -> Ink {
    let stops = [(0.0, colour.mix(SUNLIGHT, 0.4)), (0.4, colour), (1.0, colour.mix(SHADOW, 0.75))];
    Ink::linear(top, (top.0 + size * 0.15, top.1 + size), &stops)
}

fn water(sheet: &mut Sheet, chance: &mut Chance) {
    let stops = [(0.03, SUNLIGHT), (0.2, SHALLOWS), (0.48, WATER), (0.85, DEEP)];
    sheet.wash(Ink::radial(SUN, 950.0, &stops));
    for _ in 0..330 {
        let (x, depth) = (chance.between(-40.0, 1000.0), chance.between(0.0, 1.0));
        let (y, span) = (depth * depth * 150.0 - (x - SUN.0).abs() * 0.06, 90.0 - depth * 60.0);
        let ripple = Shape::svg("M0 0C.3 -9 .5 4 1 -2C.6 12 .3 -2 0 0");
        let ink = chance.pick(&[SUNLIGHT, SUNLIGHT, WATER]).alpha(0.5 - depth * 0.35);
        sheet.placed((x, y), (SUN.0 - x) * 0.015, (span, 1.3 - depth), |e| e.fill(&ripple, ink));
    }
}

fn light_shafts(sheet: &mut Sheet, chance: &mut Chance) {
    let source = (SUN.0 - 20.0, -160.0);
    for _ in 0..15 {
        let (angle, length) = (chance.between(2.35, 3.6), chance.between(650.0, 1050.0));
        let ends = [0.0, chance.between(0.015, 0.07)].map(|by| reach(source, angle + by, length));
        let stops = [(0.1, SUNLIGHT.alpha(0.3)), (1.0, SUNLIGHT.alpha(0.0))];
        sheet.fill(
            &Shape::polygon(&[source, ends[0], ends[1]]),
            Ink::linear(source, ends[0], &stops),
        );
    }
}

fn mantas(sheet: &mut Sheet) {
    let manta = Shape::svg(
        "M40 -9L54 -12L44 -4V4L54 12L40 9Q26 50 -26 84Q-8 36 -34 10L-44 2L-120 8\
         L-44 -2L-34 -10Q-8 -36 -26 -84Q26 -50 40 -9",
    );
    for (at, size) in [((115.0, 85.0), 1.0), ((255.0, 140.0), 0.5)] {
        sheet.placed(at, -18.0, (size, size * 0.8), |sheet| {
            sheet.fill(&manta, DEEP.alpha(size * 0.55))
        });
    }
}

fn bubbles(sheet: &mut Sheet, chance: &mut Chance) {
    for (x, y) in [(735.0, 275.0), (555.0, 170.0), (400.0, 800.0)] {
        for rise in (0..12).map(|step| step as f32 * 14.0) {
            let at = (x + chance.between(-1.0, 1.0) * (4.0 + rise * 0.12), y - rise);
            let radius = chance.between(1.5, 3.0 + rise * 0.03);
            sheet.stroke(&Shape::circle(at, radius), 1.0, SUNLIGHT.alpha(0.6));
            sheet.dot(reach(at, -0.7, radius * 0.45), radius * 0.3, SUNLIGHT);
        }
    }
}

fn far_reef(sheet: &mut Sheet, chance: &mut Chance) {
    for (floor, colour) in [(660.0, WATER.mix(DEEP, 0.35)), (745.0, WATER.mix(DEEP, 0.75))] {
        for step in 0..24 {
            let x = step as f32 * 44.0;
            let y = floor - (x - 520.0).abs() * 0.45 + chance.between(-25.0, 25.0);
            let fade = Ink::linear(
                (x, y),
                (x, y + 130.0),
                &[(0.0, colour), (1.0, colour.mix(WATER, 0.5))],
            );
            sheet.fill(&Shape::ellipse((x, y + 100.0), chance.between(45.0, 80.0), 105.0), fade);
            let limb = (chance.between(-0.4, 0.4), chance.between(10.0, 24.0), 6.0);
            branch(sheet, chance, (x, y + 8.0), limb, 4, [colour; 2]);
        }
    }
    let stops = [(0.0, WATER.alpha(0.0)), (0.3, SHALLOWS), (0.8, SAND)];
    sheet.fill(
        &Shape::rect(0.0, 730.0, 1000.0, 280.0),
        Ink::linear((0.0, 730.0), (0.0, 1000.0), &stops),
    );
    for _ in 0..170 {
        let (x, y) = (chance.between(300.0, 720.0), chance.between(790.0, 1000.0));
        let caustic = Shape::ellipse((x, y), (y - 730.0) * 0.11, (y - 730.0) * 0.025);
        sheet.stroke(&caustic, 1.4, chance.pick(&[SUNLIGHT.alpha(0.5), WATER.alpha(0.2)]));
    }
}

/// Small fish wheeling round behind the turtle, growing as they come nearer.
fn shoal(sheet: &mut Sheet, chance: &mut Chance) {
    let body = Shape::svg("M12 0Q3 -7 -8 -1L-14 -5L-12 0L-14 5L-8 1Q3 6 12 0");
    for index in 0..330 {
        let along = index as f32 / 330.0;
        let angle = along * 5.3 - 1.1;
        let (x, y) = reach(
            (0.0, 0.0),
            angle,
            290.0 + chance.between(-1.0, 1.0) * chance.between(10.0, 70.0),
        );
        let size = chance.between(0.3, 0.55) + along * 0.6;
        let colour = Colour::ramp(
            &[DEEP, DEEP, SHALLOWS, SUNLIGHT, GOLD],
            along + chance.between(-0.15, 0.15),
        );
        sheet.placed((510.0 + x, 410.0 + y * 0.85), angle.to_degrees(), (size, size), |sheet| {
            sheet.fill(&body, colour.alpha(0.85));
        });
    }
}

fn jellyfish(sheet: &mut Sheet, chance: &mut Chance) {
    sheet.glow((0.0, -10.0), 105.0, PINK.alpha(0.5));
    for strand in -9..=9_i8 {
        let (x, phase) = (f32::from(strand) * 5.4, chance.between(0.0, 2.5));
        let points: Vec<_> = (0..9_u8)
            .map(f32::from)
            .map(|step| {
                (
                    x * (1.0 - step * 0.05) + (step + phase).sin() * step * 1.8,
                    step * (17.0 + phase * 3.0),
                )
            })
            .collect();
        let width = if strand.abs() < 2 { 7.0 } else { 1.3 };
        let stops = [(0.0, PINK.shade(0.6)), (0.5, PINK.alpha(0.8)), (1.0, PINK.alpha(0.0))];
        sheet.stroke(&Shape::curve(&points), width, Ink::linear((0.0, 0.0), points[8], &stops));
    }
    let bell = Shape::svg(
        "M-56 0C-60 -78 60 -78 56 0Q44 14 33 6Q22 18 11 9Q0 20 -11 9Q-22 18 -33 6Q-44 14 -56 0",
    );
    let stops = [(0.0, SUNLIGHT), (0.5, PINK.alpha(0.9)), (1.0, VIOLET.alpha(0.8))];
    sheet.fill(&bell, Ink::radial((-10.0, -40.0), 75.0, &stops));
    sheet.stroke(&bell, 1.6, SUNLIGHT.alpha(0.7));
    for x in [-44.0, -33.0, -11.0, 11.0, 33.0, 44.0] {
        sheet.stroke(
            &Shape::curve(&[(x * 0.1, -55.0), (x * 0.75, -32.0), (x, 6.0)]),
            1.4,
            SUNLIGHT.alpha(0.6),
        );
    }
}

/// Corals in the middle distance, with most of their colour lost to the water.
fn outcrops(sheet: &mut Sheet, chance: &mut Chance) {
    for step in 0..30 {
        let inwards = step as f32 * 10.0;
        let x = [110.0 + inwards, 860.0 - inwards][step % 2];
        let at = (x + chance.between(-30.0, 30.0), 590.0 + inwards * 0.68);
        let colour = chance.pick(&CORALS).mix(WATER.mix(DEEP, 0.4), 0.7);
        let grow = chance.pick(&[staghorn, staghorn, brain_coral, sponges, plates]);
        sheet.placed(at, 0.0, (0.6, 0.6), |sheet| {
            sheet.fill(
                &Shape::svg("M-85 50Q-60 -5 0 0Q65 0 85 50Q0 66 -85 50"),
                WATER.mix(DEEP, 0.7),
            );
            grow(sheet, chance, colour);
        });
    }
}

fn reef_walls(sheet: &mut Sheet, chance: &mut Chance) {
    sheet.placed((20.0, 575.0), 12.0, (1.35, 1.35), |sheet| sea_fan(sheet, chance, [RED, PINK]));
    sheet.placed((915.0, 700.0), -10.0, (1.2, 1.2), |sheet| sea_fan(sheet, chance, [ORANGE, GOLD]));
    for row in 0..9 {
        let (y, haze) = (530.0 + row as f32 * 62.0, 0.42 - row as f32 * 0.08);
        for column in 0..14 {
            let at = (
                column as f32 * 77.0 + chance.between(-25.0, 25.0),
                y + chance.between(-22.0, 22.0),
            );
            // The walls fall away to a sandy channel that leads the eye up to the turtle.
            if at.1 < 500.0 + at.0 && at.1 < 1640.0 - at.0 * 1.08 {
                continue;
            }
            let size = chance.between(0.7, 1.0) + row as f32 * 0.04;
            let colour = chance.pick(&CORALS).mix(WATER, haze);
            let grow = chance.pick(&[staghorn, staghorn, brain_coral, anemone, sponges, plates]);
            sheet.placed(at, chance.between(-14.0, 14.0), (size, size), |sheet| {
                rock(sheet, chance, haze);
                grow(sheet, chance, colour);
            });
        }
    }
    sheet.placed((235.0, 985.0), 10.0, (1.7, 1.7), |sheet| anemone(sheet, chance, PINK));
    sheet.placed((790.0, 975.0), -6.0, (1.7, 1.7), |sheet| brain_coral(sheet, chance, GOLD));
}

fn rock(sheet: &mut Sheet, chance: &mut Chance, haze: f32) {
    let outline: Vec<_> = (0..9)
        .map(|step| reach((0.0, 42.0), step as f32 * 0.7, chance.between(52.0, 74.0)))
        .collect();
    sheet.fill(&Shape::blob(&outline), SHADOW.mix(DEEP, haze + 0.3));
    for _ in 0..12 {
        let at = reach((0.0, 32.0), chance.between(0.0, 6.3), chance.between(10.0, 58.0));
        sheet.dot(at, chance.between(1.5, 5.5), chance.pick(&CORALS).mix(DEEP, 0.45));
    }
}

/// A limb of (angle, length, width) that forks `forks` more times, paling towards its tips.
fn branch(
    sheet: &mut Sheet,
    chance: &mut Chance,
    from: Point,
    limb: (f32, f32, f32),
    forks: u8,
    colours: [Colour; 2],
) {
    let (angle, length, width) = limb;
    let to = reach(from, angle, length);
    sheet.stroke(&Shape::line(&[from, to]), width, colours[0]);
    if forks > 0 {
        let paler = [colours[0].mix(colours[1], 1.0 / f32::from(forks)), colours[1]];
        for side in [-1.0, 1.0] {
            let turn = side * chance.between(0.2, 0.6);
            let limb = (angle * 0.9 + turn, length * chance.between(0.65, 0.92), width * 0.78);
            branch(sheet, chance, to, limb, forks - 1, paler);
        }
    }
}

fn sea_fan(sheet: &mut Sheet, chance: &mut Chance, colours: [Colour; 2]) {
    for angle in [-0.9, -0.45, 0.0, 0.45, 0.9] {
        branch(sheet, chance, (0.0, 0.0), (angle, 42.0, 5.0), 6, colours);
    }
}

fn staghorn(sheet: &mut Sheet, chance: &mut Chance, colour: Colour) {
    for angle in [-0.9, 0.9, -0.3, 0.3] {
        let colours = [colour.mix(SHADOW, 0.45), colour.mix(SUNLIGHT, 0.3)];
        branch(sheet, chance, (0.0, 10.0), (angle, 29.0, 10.0), 3, colours);
    }
}

fn brain_coral(sheet: &mut Sheet, chance: &mut Chance, colour: Colour) {
    sheet.fill(
        &Shape::svg("M-52 8C-58 -72 58 -72 52 8Q0 26 -52 8"),
        sunlit((0.0, -52.0), 75.0, colour),
    );
    for ring in 1..7 {
        let (radius, phase) = (ring as f32 * 7.9, chance.between(0.0, 6.0));
        let groove: Vec<_> = (0..=ring * 9)
            .map(|step| {
                let wobble = (step as f32 * 1.5 + phase).sin() * chance.between(1.5, 4.2);
                reach(
                    (0.0, 9.0 - radius * 0.2),
                    step as f32 / (ring * 9) as f32 * 3.7 - 1.85,
                    radius + wobble,
                )
            })
            .collect();
        sheet.stroke(&Shape::curve(&groove), 2.0, colour.mix(RED, 0.3).mix(SHADOW, 0.5));
    }
}

fn anemone(sheet: &mut Sheet, chance: &mut Chance, colour: Colour) {
    for index in 0..44 {
        let (angle, near) = (chance.between(-1.6, 1.6), index as f32 / 44.0);
        let (root, length) = ((angle * 14.0, 10.0), 68.0 - near * 36.0);
        let tip = reach(root, angle + 0.25, length);
        let arm = Shape::curve(&[root, reach(root, angle - 0.1, length * 0.55), tip]);
        sheet.stroke(&arm, 4.6, colour.mix(SHADOW, chance.between(0.35, 0.55) - near * 0.5));
        sheet.dot(tip, 2.8, colour.mix(SUNLIGHT, 0.65));
    }
}

fn sponges(sheet: &mut Sheet, chance: &mut Chance, colour: Colour) {
    let tube = Shape::svg("M-6 0C-14 -30 -14 -50 -11 -70H11C14 -50 12 -30 6 0Z");
    for (lean, size) in [(-6.0, 1.35), (13.0, 1.15), (-25.0, 0.95), (30.0, 0.75), (-2.0, 0.65)] {
        sheet.placed((lean * 0.6, 14.0), lean, (1.0, size), |sheet| {
            sheet.fill(&tube, sunlit((-6.0, -75.0), 80.0, colour));
            sheet.fill(&Shape::ellipse((0.0, -70.0), 11.5, 6.0), colour.mix(SUNLIGHT, 0.55));
            sheet.fill(&Shape::ellipse((0.0, -70.0), 8.0, 3.6), colour.mix(SHADOW, 0.75));
            for _ in 0..9 {
                sheet.dot(
                    (chance.between(-8.0, 8.0), chance.between(-60.0, -18.0)),
                    1.3,
                    SHADOW.alpha(0.35),
                );
            }
        });
    }
}

fn plates(sheet: &mut Sheet, chance: &mut Chance, colour: Colour) {
    for tier in 0..4 {
        let (x, y) = (chance.between(-20.0, 20.0), 8.0 - tier as f32 * 16.0);
        let rim: Vec<_> = (0..22)
            .map(|step| {
                let (across, down) = reach(
                    (0.0, 0.0),
                    step as f32 * 0.285,
                    chance.between(46.0, 54.0) - tier as f32 * 6.0,
                );
                (x + across, y + down * 0.3)
            })
            .collect();
        sheet.fill(&Shape::ellipse((x, y + 10.0), 32.0, 12.0), SHADOW.alpha(0.6));
        sheet.fill(&Shape::blob(&rim), colour.mix(SHADOW, 0.3 - tier as f32 * 0.1));
        for &edge in &rim {
            sheet.stroke(&Shape::line(&[(x, y + 2.0), edge]), 0.9, SHADOW.alpha(0.25));
        }
        sheet.stroke(&Shape::blob(&rim), 2.0, colour.mix(SUNLIGHT, 0.55));
    }
}

fn fish(sheet: &mut Sheet, colour: Colour, band: Colour) {
    let fins = Shape::svg(
        "M22 -26Q-10 -58 -56 -42Q-36 -24 -40 -5L-70 -22Q-60 0 -70 22L-40 5\
         Q-36 22 -48 38Q-14 48 12 26Z",
    );
    sheet.fill(&fins, sunlit((0.0, -50.0), 170.0, colour.mix(GOLD, 0.8)));
    sheet.stroke(&fins, 1.6, SHADOW.alpha(0.6));
    let body = Shape::svg("M58 3Q46 -3 38 -15C14 -46 -30 -36 -46 0C-30 36 18 42 42 13Q48 7 58 3");
    sheet.fill(&body, sunlit((0.0, -36.0), 105.0, colour));
    for (x, half) in [(24.0, 25.0), (0.0, 32.0), (-24.0, 24.0)] {
        let stripe =
            Shape::svg(&format!("M{x} -{half}q12 {half} 0 {0}h-7q8 -{half} 0 -{0}Z", half * 2.0));
        sheet.fill(&stripe, band);
        sheet.stroke(&stripe, 1.3, SHADOW.alpha(0.7));
    }
    sheet.fill(&Shape::svg("M18 6Q0 0 -8 12Q4 22 18 6"), GOLD.alpha(0.9));
    sheet.dot((37.0, -4.0), 4.8, SUNLIGHT);
    sheet.dot((37.6, -4.0), 3.3, SHADOW);
}

fn turtle(sheet: &mut Sheet, chance: &mut Chance) {
    let far_flippers = "M60 -50C70 -120 20 -170 -50 -186C-10 -140 10 -110 10 -60Z\
     M-120 0Q-170 -30 -214 -10Q-180 24 -120 24Z";
    hide(sheet, chance, far_flippers, -190.0, OLIVE.mix(DEEP, 0.45));
    let belly = Shape::svg("M-140 24C-70 92 70 84 134 4Z");
    sheet.fill(&belly, sunlit((0.0, 30.0), 70.0, SAND));
    let head = "M110 -36Q146 -34 168 -48C200 -68 238 -48 246 -20Q246 -8 236 -4\
     C216 16 186 12 166 16Q136 26 100 44Z\
        M-84 40Q-110 100 -196 108Q-190 60 -130 22Z";
    hide(sheet, chance, head, -80.0, OLIVE);
    sheet.stroke(&Shape::svg("M244 -13Q222 -6 198 -12"), 2.4, UMBER);
    sheet.fill(&Shape::ellipse((210.0, -32.0), 12.0, 10.0), SAND);
    sheet.fill(&Shape::svg("M199 -31Q210 -46 222 -30Q210 -19 199 -31"), SHADOW);
    sheet.dot((213.0, -35.0), 1.8, SUNLIGHT);
    shell(sheet, chance);
    hide(
        sheet,
        chance,
        "M104 26C136 70 96 170 -40 212C0 160 44 124 48 84Q46 56 62 40Z",
        10.0,
        OLIVE,
    );
}

/// Skin: dark scales on a pale ground, inside the path `outline` from `top` downwards.
fn hide(sheet: &mut Sheet, chance: &mut Chance, outline: &str, top: f32, colour: Colour) {
    let outline = Shape::svg(outline);
    sheet.fill(&outline, colour.mix(SAND, 0.65));
    sheet.clipped(&outline, |sheet| {
        for cell in 0..32 * 18 {
            let (column, row) = ((cell % 32) as f32, (cell / 32) as f32);
            let at = (column * 15.0 + row % 2.0 * 7.5 - 220.0, top + row * 13.0);
            let scale = [0.0, 1.05, 2.1, 3.15, 4.2, 5.25].map(|angle| {
                reach(at, angle + chance.between(-0.3, 0.3), chance.between(6.0, 8.2))
            });
            sheet.fill(&Shape::polygon(&scale), colour.mix(UMBER, chance.between(0.0, 0.7)));
        }
        sheet.stroke(&outline, 18.0, SHADOW.alpha(0.15));
        sheet.stroke(&outline, 6.0, colour.mix(SUNLIGHT, 0.65));
    });
}

fn shell(sheet: &mut Sheet, chance: &mut Chance) {
    // Maps (tail to neck, spine to rim), each 0 to 1, on to the dome.
    let dome = |along: f32, down: f32| {
        let bulge = (1.0 - (along * 2.0 - 1.0).powi(2)).max(0.0).powf(0.6 + (1.0 - along) * 0.3);
        (along * 295.0 - 160.0, 18.0 - along * 30.0 + bulge * (down * 145.0 - 98.0))
    };
    for (top, bottom, count) in [(0.0, 0.28, 6), (0.28, 0.84, 5), (0.84, 1.0, 13)] {
        for index in 0..count {
            let (left, right) = (index as f32 / count as f32, (index + 1) as f32 / count as f32);
            let across = |step: u8| left + (right - left) * f32::from(step) / 6.0;
            let upper = (0..=6).map(|step| dome(across(step), top));
            let edge: Vec<_> =
                upper.chain((0..=6).rev().map(|step| dome(across(step), bottom))).collect();
            let heart = dome(across(2), top * 0.6 + bottom * 0.4);
            let stops = [(0.0, GOLD), (0.45, ORANGE.mix(UMBER, 0.4)), (1.0, UMBER)];
            sheet.fill(
                &Shape::polygon(&edge),
                Ink::radial(heart, 24.0 + (bottom - top) * 70.0, &stops),
            );
            for &tip in &edge {
                let streak = Shape::polygon(&[heart, tip, (tip.0 + 3.0, tip.1)]);
                sheet.fill(&streak, chance.pick(&[GOLD, UMBER]).alpha(0.5));
            }
            sheet.stroke(&Shape::polygon(&edge), 2.6, SAND);
        }
    }
}
