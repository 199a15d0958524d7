//! An Art Nouveau window: a kingfisher among irises and dragonflies, before a rayed sun.

use std::f32::consts::{PI, TAU};

use super::kit::{Chance, Colour, Ink, Point, SIDE, Shape, Sheet, hex};

const LEAD: Colour = hex(0x17121f);
const OPAL: Colour = hex(0xfffbe2);
const GOLD: Colour = hex(0xffcb38);
const AMBER: Colour = hex(0xf5821f);
const RUBY: Colour = hex(0xcf2748);
const ROSE: Colour = hex(0xf2839a);
const LILAC: Colour = hex(0xb48cf0);
const VIOLET: Colour = hex(0x622bb8);
const COBALT: Colour = hex(0x1648c2);
const AZURE: Colour = hex(0x14a2e0);
const AQUA: Colour = hex(0x6fe6da);
const EMERALD: Colour = hex(0x0c8552);
const LIME: Colour = hex(0xa6d23e);
const BARK: Colour = hex(0x7d4222);
const SUN: Point = (560.0, 330.0);

/// A corner of a pane, and how far the edge leaving it bows outwards (going clockwise).
type Corner = (f32, f32, f32);

pub fn paint(sheet: &mut Sheet) {
    sheet.wash(LEAD);
    let chance = &mut Chance::seeded(3);
    sky(sheet, chance);
    river(sheet, chance);
    border(sheet, chance);
    wisteria(sheet, chance);
    for (at, size) in [((610.0, 915.0), 1.1), ((880.0, 800.0), 0.8), ((905.0, 950.0), 0.9)] {
        sheet.placed(at, 0.0, (size, size), |sheet| lily_pad(sheet, chance));
    }
    sheet.placed((755.0, 915.0), 0.0, (1.0, 1.0), |sheet| water_lily(sheet, chance));
    ribbon(
        sheet,
        chance,
        [(1010.0, 570.0), (740.0, 715.0), (390.0, 640.0)],
        24.0,
        [BARK, BARK.mix(AMBER, 0.3)],
    );
    iris_bed(sheet, chance);
    sheet.placed((545.0, 455.0), 0.0, (1.08, 1.08), |sheet| kingfisher(sheet, chance));
    sheet.placed((850.0, 175.0), -35.0, (1.0, 1.0), |sheet| dragonfly(sheet, chance));
    sheet.placed((865.0, 455.0), 28.0, (0.7, 0.7), |sheet| dragonfly(sheet, chance));
}

fn around(centre: Point, angle: f32, radius: f32) -> Point {
    (centre.0 + angle.cos() * radius, centre.1 + angle.sin() * radius)
}

fn between(from: Point, to: Point, share: f32) -> Point {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

fn bezier([from, pull, to]: [Point; 3], share: f32) -> Point {
    between(between(from, pull, share), between(pull, to, share), share)
}

/// The outline that runs out along `edge(_, 0)` and back along `edge(_, 1)`.
fn strip(edge: impl Fn(f32, f32) -> Point) -> Vec<Point> {
    let steps = || (0..=8).map(|step| step as f32 / 8.0);
    steps()
        .map(|along| edge(along, 0.0))
        .chain(steps().rev().map(|along| edge(along, 1.0)))
        .collect()
}

/// One piece of glass: bright where it is thin, clouded, and leaded all round.
fn pane(sheet: &mut Sheet, chance: &mut Chance, outline: &[Point], colour: Colour) {
    let count = outline.len() as f32;
    let centre =
        outline.iter().fold((0.0, 0.0), |sum, at| (sum.0 + at.0 / count, sum.1 + at.1 / count));
    let distances = || outline.iter().map(|at| (at.0 - centre.0).hypot(at.1 - centre.1));
    let (nearest, furthest) =
        (distances().fold(f32::MAX, f32::min), distances().fold(0.0, f32::max));
    // The outer rays run far beyond the frame.
    if centre.0.max(centre.1) - furthest > SIDE {
        return;
    }
    let shape = Shape::polygon(outline);
    let heart = between(centre, chance.pick(outline), 0.35);
    let stops = [
        (0.0, colour.mix(OPAL, chance.between(0.25, 0.6))),
        (0.55, colour),
        (1.0, colour.mix(RUBY, 0.1).shade(-0.16)),
    ];
    sheet.fill(&shape, Ink::radial(heart, furthest * 1.25, &stops));
    // The mottles keep towards the centre, which saves clipping every pane.
    for _ in 0..(nearest * furthest / 170.0) as u32 {
        let share = chance.between(0.0, 0.75).sqrt();
        let at = between(centre, chance.pick(outline), share);
        let radius = (nearest * (1.0 - share)).min(chance.between(2.0, 10.0));
        sheet.dot(at, radius, chance.pick(&[OPAL, OPAL, colour.mix(RUBY, 0.3)]).alpha(0.2));
    }
    sheet.stroke(&shape, 3.6, LEAD);
}

fn cut(sheet: &mut Sheet, chance: &mut Chance, corners: &[Corner], colour: Colour) {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let outline: Vec<_> = edges
        .flat_map(|(&(x, y, bow), &(to_x, to_y, _))| {
            let pull = ((x + to_x) / 2.0 + (to_y - y) * bow, (y + to_y) / 2.0 - (to_x - x) * bow);
            (0..8).map(move |step| bezier([(x, y), pull, (to_x, to_y)], step as f32 / 8.0))
        })
        .collect();
    pane(sheet, chance, &outline, colour);
}

fn leaf(sheet: &mut Sheet, chance: &mut Chance, from: Point, to: Point, bow: f32, colour: Colour) {
    cut(sheet, chance, &[(from.0, from.1, bow), (to.0, to.1, bow)], colour);
}

fn jewel(sheet: &mut Sheet, at: Point, radius: f32, colour: Colour) {
    let stops = [(0.0, OPAL), (0.35, colour), (1.0, colour.shade(-0.5))];
    sheet.dot(at, radius + 3.0, LEAD);
    sheet.dot(at, radius, Ink::radial(around(at, 4.0, radius * 0.4), radius * 1.5, &stops));
}

/// A tapering blade along a curve, cut into lengths that shade from one colour to the other.
fn ribbon(
    sheet: &mut Sheet,
    chance: &mut Chance,
    spine: [Point; 3],
    width: f32,
    [root, tip]: [Colour; 2],
) {
    for length in 0..4 {
        let outline = strip(|along, side| {
            let share = (length as f32 + along) / 4.0;
            let (at, ahead) = (bezier(spine, share), bezier(spine, share + 0.01));
            let heading = (ahead.1 - at.1).atan2(ahead.0 - at.0);
            around(at, heading + PI * (side - 0.5), width * (1.0 - share.powi(3)))
        });
        let share = length as f32 / 3.0 + chance.between(-0.3, 0.1);
        pane(sheet, chance, &outline, root.mix(tip, share));
    }
}

fn sky(sheet: &mut Sheet, chance: &mut Chance) {
    let radii = [170.0, 205.0, 290.0, 375.0, 465.0, 560.0, 720.0];
    for ray in 0..34 {
        let stagger = |ring: usize| if ring > 1 && ray % 2 == 0 { 42.0 } else { 0.0 };
        for ring in 0..6 {
            let (inner, outer) = (radii[ring] - stagger(ring), radii[ring + 1] - stagger(ring + 1));
            let outline = strip(|along, side| {
                let radius = inner + (outer - inner) * along;
                around(SUN, (ray as f32 + side) * TAU / 34.0 + (radius / 62.0).sin() * 0.05, radius)
            });
            let colours = [
                [GOLD, AMBER, RUBY, VIOLET, COBALT, COBALT],
                [GOLD, GOLD, GOLD, ROSE, AZURE, AZURE],
            ];
            let share = ring as f32 / 5.4 + chance.between(-0.07, 0.07);
            pane(sheet, chance, &outline, Colour::ramp(&colours[ray % 2], share));
        }
    }
    for wedge in 0..17 {
        let outline = strip(|along, side| {
            around(SUN, (wedge as f32 + side) * TAU / 17.0 + along * 0.6, along * 174.0)
        });
        pane(sheet, chance, &outline, GOLD.mix(OPAL, 0.7));
    }
    for bead in 0..34 {
        jewel(sheet, around(SUN, bead as f32 * TAU / 34.0, 174.0), 6.5, RUBY);
    }
}

fn river(sheet: &mut Sheet, chance: &mut Chance) {
    let level = |band: f32, x: f32| {
        585.0 + band * (24.0 + band * 1.7) + (x / 85.0 + band * 0.9).sin() * (7.0 + band * 1.3)
    };
    for band in 0..12 {
        let mut left = -chance.between(0.0, 90.0);
        while left < 1000.0 {
            let width = chance.between(90.0, 190.0);
            let outline = strip(|along, side| {
                let x = left + width * along + side * 22.0;
                (x, level(band as f32 + side, x))
            });
            let sunlit = (left + width / 2.0 - SUN.0 - 40.0).abs() < 130.0 && band % 2 == 1;
            let colours = if sunlit { [OPAL, GOLD, AMBER] } else { [AQUA, AZURE, COBALT] };
            let share = band as f32 / 10.0 + chance.between(-0.3, 0.3);
            pane(sheet, chance, &outline, Colour::ramp(&colours, share));
            left += width;
        }
    }
}

fn border(sheet: &mut Sheet, chance: &mut Chance) {
    for (corner, degrees) in [
        ((0.0, 0.0), 0.0),
        ((1000.0, 0.0), 90.0),
        ((1000.0, 1000.0), 180.0),
        ((0.0, 1000.0), 270.0),
    ] {
        sheet.placed(corner, degrees, (1.0, 1.0), |sheet| {
            for x in (0..12).map(|step| step as f32 * 80.0 + 40.0) {
                let colour = EMERALD.mix(COBALT, chance.between(0.0, 0.8));
                pane(sheet, chance, &strip(|along, side| (x + along * 80.0, side * 38.0)), colour);
                leaf(sheet, chance, (x + 10.0, 19.0), (x + 70.0, 19.0), 0.36, GOLD);
            }
            for step in 0..12 {
                jewel(sheet, (step as f32 * 80.0 + 40.0, 19.0), 7.0, RUBY);
            }
        });
    }
}

fn wisteria(sheet: &mut Sheet, chance: &mut Chance) {
    for (x, y, rows) in [(75.0, 90.0, 9), (190.0, 75.0, 7), (305.0, 50.0, 5)] {
        for row in (0..rows).rev() {
            let spread = (rows - row) as f32 / rows as f32;
            for side in [-1.0, 1.0, 0.0] {
                let from = (x + side * spread * 14.0, y + row as f32 * 22.0);
                let colour = Colour::ramp(&[ROSE, OPAL, LILAC], spread + chance.between(-0.3, 0.3));
                leaf(
                    sheet,
                    chance,
                    from,
                    around(from, PI / 2.0 - side * spread, 38.0),
                    0.65,
                    colour,
                );
            }
        }
    }
    let vine = [(-10.0, 110.0), (170.0, 20.0), (470.0, 48.0)];
    for index in 0..20 {
        let from = bezier(vine, index as f32 / 20.0);
        let angle = [-1.0, 0.7][index % 2] + chance.between(-0.3, 0.3);
        let colour = EMERALD.mix(LIME, chance.between(0.0, 1.0));
        leaf(sheet, chance, from, around(from, angle, 66.0), 0.38, colour);
    }
    ribbon(sheet, chance, vine, 8.0, [BARK, BARK]);
}

fn lily_pad(sheet: &mut Sheet, chance: &mut Chance) {
    for wedge in 0..7 {
        let outline = strip(|along, side| {
            let (x, y) = around((0.0, 0.0), 1.3 + (wedge as f32 + along) * 0.83, side * 100.0);
            (x, y * 0.45)
        });
        let colour = EMERALD.mix(LIME, chance.between(0.1, 0.9));
        pane(sheet, chance, &outline, colour);
    }
}

fn water_lily(sheet: &mut Sheet, chance: &mut Chance) {
    for (length, colour, angles) in [
        (118.0, RUBY.mix(ROSE, 0.5), [1.5, 0.9, 0.3]),
        (98.0, ROSE.mix(OPAL, 0.4), [1.8, 1.2, 0.58]),
    ] {
        for angle in angles.into_iter().flat_map(|angle| [angle, -angle]) {
            leaf(
                sheet,
                chance,
                (0.0, 0.0),
                around((0.0, 0.0), angle - PI / 2.0, length),
                0.38,
                colour,
            );
        }
    }
    leaf(sheet, chance, (0.0, 6.0), (0.0, -88.0), 0.48, OPAL);
    jewel(sheet, (0.0, 0.0), 12.0, GOLD);
}

fn iris_bed(sheet: &mut Sheet, chance: &mut Chance) {
    for blade in 0..13 {
        let x = 20.0 + (blade * 5 % 13) as f32 * 33.0;
        let tip = (x + chance.between(-90.0, 120.0), 400.0 + blade as f32 * 26.0 + x * 0.3);
        let green = chance.pick(&[EMERALD, EMERALD.mix(COBALT, 0.4), EMERALD.mix(LIME, 0.6)]);
        ribbon(sheet, chance, [(x, 1010.0), (x - 40.0, tip.1 + 110.0), tip], 16.0, [green, LIME]);
    }
    for (at, tilt, size, colours) in [
        ((215.0, 455.0), 8.0, 1.08, [VIOLET, LILAC]),
        ((115.0, 675.0), -14.0, 0.95, [RUBY.mix(VIOLET, 0.35), ROSE.mix(OPAL, 0.4)]),
        ((325.0, 805.0), 12.0, 1.0, [VIOLET, LILAC]),
    ] {
        ribbon(
            sheet,
            chance,
            [(at.0 - 20.0, 1010.0), (at.0 - tilt * 4.0, at.1 + 120.0), (at.0, at.1 - 30.0)],
            9.0,
            [EMERALD, LIME],
        );
        sheet.placed(at, tilt, (size, size), |sheet| iris(sheet, chance, colours));
    }
}

fn iris(sheet: &mut Sheet, chance: &mut Chance, [falls, standards]: [Colour; 2]) {
    cut(
        sheet,
        chance,
        &[(0.0, 0.0, 0.2), (-32.0, -80.0, 0.2), (0.0, -125.0, 0.2), (32.0, -80.0, 0.2)],
        standards.mix(falls, 0.4),
    );
    for side in [-1.0, 1.0] {
        cut(
            sheet,
            chance,
            &[
                (0.0, 0.0, 0.3 * side),
                (-62.0 * side, -58.0, 0.3 * side),
                (-34.0 * side, -104.0, 0.25 * side),
            ],
            standards,
        );
    }
    for degrees in [-62.0, 62.0, 0.0] {
        sheet.placed((0.0, 0.0), degrees, (1.0, 1.0), |sheet| {
            for side in [-1.0, 1.0] {
                cut(
                    sheet,
                    chance,
                    &[(0.0, 0.0, 0.05 * side), (40.0 * side, 62.0, 0.38 * side), (0.0, 116.0, 0.0)],
                    falls,
                );
            }
            leaf(sheet, chance, (0.0, 2.0), (0.0, 68.0), 0.32, GOLD);
        });
    }
}

fn kingfisher(sheet: &mut Sheet, chance: &mut Chance) {
    for (x, colour) in [(178.0, COBALT), (118.0, COBALT), (152.0, AZURE)] {
        leaf(sheet, chance, (70.0, 100.0), (x, 330.0 - x * 0.36), 0.17, colour);
    }
    let feet = Shape::svg(
        "M8 150L2 180q-14 4 -14 20m14 -20q8 8 4 22M44 160L40 184q-12 6 -12 20m12 -20q10 6 8 22",
    );
    sheet.stroke(&feet, 13.0, LEAD);
    sheet.stroke(&feet, 6.0, RUBY);
    // A heavier lead lifts the breast off the amber rays behind it.
    sheet.stroke(&Shape::svg("M-88 -70Q-104 45 -30 135Q34 175 108 160"), 13.0, LEAD);
    cut(
        sheet,
        chance,
        &[(-88.0, -70.0, 0.0), (40.0, -80.0, 0.15), (108.0, 160.0, 0.2), (-30.0, 135.0, 0.22)],
        AMBER,
    );
    for row in (0..4).rev() {
        for feather in 0..3 {
            let (row, feather) = (row as f32, feather as f32);
            let from =
                (-80.0 + feather * 30.0 + row * row * 5.5, -62.0 + row * 50.0 - feather * 4.0);
            let colour = Colour::ramp(&[GOLD, AMBER, RUBY], chance.between(0.15, 0.6));
            leaf(sheet, chance, from, around(from, 1.6 - row * 0.27, 84.0), 0.36, colour);
        }
    }
    wing(sheet, chance);
    head(sheet, chance);
}

fn wing(sheet: &mut Sheet, chance: &mut Chance) {
    cut(sheet, chance, &[(-5.0, -75.0, 0.0), (48.0, -95.0, 0.16), (140.0, 150.0, 0.36)], COBALT);
    for (y, length, bow, colours) in [
        (30.0, 165.0, 0.15, [COBALT, VIOLET]),
        (-5.0, 105.0, 0.26, [AZURE, COBALT]),
        (-42.0, 74.0, 0.38, [AQUA, AZURE]),
        (-76.0, 62.0, 0.46, [AZURE, COBALT]),
    ] {
        for feather in (0..4).rev().map(|feather| feather as f32) {
            let from = (6.0 + y * 0.2 + feather * 23.0, y + 12.0 - feather * 7.0);
            let colour = colours[0].mix(colours[1], chance.between(0.0, 0.6));
            leaf(
                sheet,
                chance,
                from,
                around(from, 1.42 - length * 0.0032 + feather * 0.03, length),
                bow,
                colour,
            );
        }
    }
}

fn head(sheet: &mut Sheet, chance: &mut Chance) {
    cut(
        sheet,
        chance,
        &[(-108.0, -142.0, 0.1), (56.0, -128.0, 0.12), (62.0, -72.0, 0.15), (-82.0, -58.0, 0.1)],
        COBALT,
    );
    cut(
        sheet,
        chance,
        &[(-110.0, -148.0, 0.3), (-28.0, -205.0, 0.32), (58.0, -118.0, -0.14)],
        AZURE,
    );
    cut(sheet, chance, &[(-104.0, -146.0, 0.12), (14.0, -136.0, 0.1), (6.0, -102.0, 0.06)], AMBER);
    cut(
        sheet,
        chance,
        &[(14.0, -136.0, 0.1), (58.0, -112.0, 0.1), (52.0, -82.0, 0.1), (6.0, -102.0, 0.0)],
        OPAL,
    );
    cut(sheet, chance, &[(-106.0, -120.0, -0.08), (-36.0, -72.0, 0.2), (-86.0, -50.0, 0.1)], OPAL);
    cut(
        sheet,
        chance,
        &[(-250.0, -122.0, 0.04), (-106.0, -155.0, 0.1), (-88.0, -131.0, 0.0)],
        COBALT.mix(LEAD, 0.55),
    );
    cut(
        sheet,
        chance,
        &[(-250.0, -122.0, 0.0), (-88.0, -131.0, 0.1), (-104.0, -111.0, 0.02)],
        RUBY,
    );
    for spot in 0..7 {
        jewel(
            sheet,
            around((-32.0, -92.0), 4.1 + spot as f32 * 0.27, 90.0 - spot as f32 * 2.0),
            4.5,
            AQUA,
        );
    }
    sheet.dot((-56.0, -142.0), 15.0, LEAD);
    sheet.dot((-60.0, -147.0), 4.2, OPAL);
}

fn dragonfly(sheet: &mut Sheet, chance: &mut Chance) {
    for side in [-1.0, 1.0] {
        for (rise, colour) in [(30.0, AQUA), (-34.0, AQUA.mix(OPAL, 0.6))] {
            let tip = (side * 128.0, rise);
            leaf(sheet, chance, (0.0, 0.0), tip, 0.32, colour);
            leaf(sheet, chance, (0.0, 0.0), between((0.0, 0.0), tip, 0.6), 0.2, OPAL);
            jewel(sheet, between((0.0, 0.0), tip, 0.76), 4.0, COBALT);
        }
    }
    ribbon(sheet, chance, [(0.0, 10.0), (-6.0, 90.0), (18.0, 150.0)], 9.0, [COBALT, AQUA]);
    leaf(sheet, chance, (0.0, -26.0), (0.0, 30.0), 0.5, EMERALD);
    for x in [-8.0, 8.0] {
        jewel(sheet, (x, -28.0), 7.5, AZURE);
    }
}
