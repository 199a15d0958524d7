//! The sun, the clouds and the last stars.

use super::super::kit::{Chance, Colour, Ink, Point, Shape, Sheet, hex};
use super::palette::{AMBER, CORAL, CREAM, INDIGO, MAUVE, MIST, SUN, spread};

/// The sky's colours, out from a point just under the sun.
const GLOW: [(f32, Colour); 5] =
    [(0.0, CREAM), (0.2, AMBER), (0.42, CORAL), (0.68, MAUVE), (1.0, INDIGO)];

pub fn paint(sheet: &mut Sheet, chance: &mut Chance) {
    sheet.wash(Ink::radial((SUN.0, SUN.1 + 90.0), 690.0, &GLOW));
    sheet.dot(SUN, 128.0, CREAM.alpha(0.16));
    sheet.dot(SUN, 108.0, CREAM.alpha(0.25));
    let disc = [(0.0, CREAM.shade(0.6)), (1.0, hex(0xffe9a8))];
    sheet.dot(SUN, 90.0, Ink::linear((0.0, 305.0), (0.0, 485.0), &disc));
    high_cloud(sheet);
    geese(sheet);
    let drifts = [
        (860.0, 60.0, 190.0),
        (480.0, 75.0, 150.0),
        (130.0, 280.0, 190.0),
        (930.0, 305.0, 150.0),
        (600.0, 145.0, 100.0),
        (370.0, 300.0, 130.0),
        (690.0, 425.0, 110.0),
    ];
    for (x, y, reach) in drifts {
        let warmth = 1.0 - (x - SUN.0).hypot(y - SUN.1) / 620.0;
        for layer in 0..3 {
            let [top, under] = [0.0, 0.42].map(|lit| {
                Colour::ramp(
                    &[INDIGO, MAUVE, CORAL, AMBER, CREAM],
                    warmth * 0.7 + lit + layer as f32 * 0.07,
                )
            });
            let at = (x + chance.between(-60.0, 60.0), y + layer as f32 * 15.0);
            cloud(sheet, chance, at, reach * (1.0 - layer as f32 * 0.15), [top, under]);
        }
    }
}

/// A mackerel sky, each fleck a little warmer than the air behind it, thinning to streaks low down.
fn high_cloud(sheet: &mut Sheet) {
    let chance = &mut Chance::seeded(4);
    let distance = |(x, y): Point| (x - SUN.0).hypot(y - SUN.1 - 90.0) / 690.0;
    for at in spread(chance, (0.0, 0.0), (1000.0, 220.0), (25.0, 22.0)) {
        let light = CREAM.alpha(((distance(at) - 0.62) * 5.0).max(0.0));
        sheet.dot(at, chance.between(0.4, 1.3), light);
    }
    let fleck = Shape::svg("M-1 0Q-.7-.7-.45-.5Q-.25-1.4 .05-.8Q.3-1.2 .5-.5Q.8-.5 1 0Q0 .7-1 0Z");
    for (x, y) in spread(chance, (-30.0, -8.0), (1040.0, 560.0), (44.0, 14.0)) {
        let low = y / 520.0;
        // Flecks swell and dwindle in long waves, which gathers them into drifts.
        let swell = 0.5 + 0.5 * (y / 21.0 + x / 130.0 + (x / 90.0).sin() * 0.8).sin();
        let length = (12.0 + swell * 13.0 + low * 20.0) * chance.between(0.8, 1.2);
        let height = (3.6 + swell * swell * 6.0) * (1.0 - low * 0.55);
        let far = distance((x, y));
        let over_sun = (x - SUN.0).hypot(y - SUN.1) < 90.0;
        let tint = if over_sun || far < 0.17 {
            AMBER.alpha(0.42)
        } else {
            let lit = [
                CREAM,
                CREAM,
                AMBER.mix(CREAM, 0.55),
                CORAL.mix(AMBER, 0.55),
                CORAL.mix(MIST, 0.15),
                MAUVE,
            ];
            Colour::ramp(&lit, far).alpha(0.34 + swell * 0.08)
        };
        let tilt = (x - SUN.0) / 70.0 * (1.0 - low) - 3.0;
        let facing = chance.pick(&[-1.0, 1.0]);
        sheet.placed((x, y), tilt, (length * facing, height), |sheet| sheet.fill(&fleck, tint));
    }
}

/// A far skein, crossing the sun.
fn geese(sheet: &mut Sheet) {
    let beats =
        ["M-8-4Q-3-5 0 0Q3-6 9-5Q3-3 0 2Q-3-2-8-4Z", "M-8 2Q-4-4 0-1Q4-4 9 1Q4-1 0 2Q-4-1-8 2Z"]
            .map(Shape::svg);
    for goose in 0..11_usize {
        let rank = goose.div_ceil(2);
        let spacing = if goose % 2 == 0 { (19.0, -11.0) } else { (23.0, 8.0) };
        let at = (
            482.0 + rank as f32 * spacing.0,
            398.0 + rank as f32 * spacing.1 + (goose as f32 * 2.0).sin() * 2.5,
        );
        let size = 0.95 - rank as f32 * 0.06;
        sheet.placed(at, -8.0, (size, size), |sheet| {
            sheet.fill(&beats[goose % 3 % 2], MAUVE.mix(CORAL, 0.25))
        });
    }
}

/// A flat-bottomed bank of billows, lit from below.
fn cloud(
    sheet: &mut Sheet,
    chance: &mut Chance,
    (x, y): Point,
    reach: f32,
    [top, under]: [Colour; 2],
) {
    let mut outline = format!("M{} {y}", x - reach);
    for n in 1..=10 {
        let across = n as f32 / 5.0 - 1.0;
        let rise = (1.0 - across.abs()).powf(1.4) * reach * chance.between(0.15, 0.27);
        let radius = reach * (0.12 + 0.35 * across.powi(4));
        outline += &format!("A{radius} {} 0 0 1 {} {}", reach * 0.09, x + across * reach, y - rise);
    }
    outline += &format!("Q{x} {} {} {y}Z", y + 12.0, x - reach);
    let ink = Ink::linear((x, y - reach * 0.25), (x, y + 4.0), &[(0.0, top), (1.0, under)]);
    let billows = Shape::svg(&outline);
    sheet.fill(&billows, ink);
    sheet.stroke(&billows, 1.1, under.mix(CREAM, 0.3).alpha(0.8));
    for fold in [-0.42, -0.16, 0.1, 0.34] {
        let (u, v, span) =
            (x + fold * reach, y - reach * (0.08 - f32::abs(fold) * 0.1), reach * 0.09);
        let curl = format!(
            "M{u} {v}q{} -{} {span} -2q{} -{} {span} 3",
            span * 0.4,
            span * 0.6,
            span * 0.7,
            span * 0.4
        );
        sheet.stroke(&Shape::svg(&curl), 1.1, under.mix(CREAM, 0.45).alpha(0.8));
    }
}
