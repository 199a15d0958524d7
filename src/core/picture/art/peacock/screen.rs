//! The ground behind the bird: gold leaf, the night sky and a stream.

use std::f32::consts::TAU;

use super::super::kit::{Chance, Colour, Ink, Point, Shape, Sheet, polar};
use super::palette::{BRONZE, EMERALD, GOLD, IVORY, LAPIS, MIDNIGHT, PALE_GOLD, TURQUOISE};

const MOON: Point = (745.0, 185.0);
const MOON_RADIUS: f32 = 138.0;

pub fn paint(sheet: &mut Sheet, chance: &mut Chance) {
    gold_leaf(sheet, chance);
    scrollwork(sheet);
    bamboo(sheet);
    night(sheet, chance);
    stream(sheet);
}

fn gold_leaf(sheet: &mut Sheet, chance: &mut Chance) {
    sheet.wash(GOLD.mix(BRONZE, 0.4));
    for row in 0..11 {
        for column in 0..12 {
            let (x, y) = (column as f32 * 92.0 - 30.0, row as f32 * 92.0);
            let dull = (x - 380.0).hypot(y - 280.0) / 950.0 + chance.between(-0.07, 0.07);
            let leaf = Colour::ramp(&[PALE_GOLD, GOLD, BRONZE], dull);
            sheet.fill(&Shape::rect(x, y, 91.6, 91.6), leaf);
            for _ in 0..12 {
                let (x, y) = (x + chance.between(0.0, 90.0), y + chance.between(0.0, 55.0));
                let crease = Shape::rect(x, y, 0.9, chance.between(12.0, 36.0));
                sheet.fill(&crease, chance.pick(&[IVORY, BRONZE]).alpha(0.14));
            }
        }
    }
}

/// Circles that do not overlap, largest first, wherever `open` allows a centre.
fn pack(chance: &mut Chance, radii: &[f32], open: impl Fn(Point) -> bool) -> Vec<(Point, f32)> {
    let mut circles: Vec<(Point, f32)> = Vec::new();
    for &radius in radii {
        for _ in 0..(30_000.0 / radius) as u32 {
            let at = (chance.between(-10.0, 1010.0), chance.between(-10.0, 1010.0));
            let clear = |&((x, y), other): &(Point, f32)| {
                let (across, down, gap) = (x - at.0, y - at.1, radius + other);
                across * across + down * down > gap * gap
            };
            if open(at) && circles.iter().all(clear) {
                circles.push((at, radius));
            }
        }
    }
    circles
}

/// A coil of radius 1 that winds in from the right.
fn coil(turns: f32) -> Vec<Point> {
    let point = |step| {
        let share = step as f32 / 24.0;
        polar((0.0, 0.0), share * turns * TAU, 1.0 - share * 0.82)
    };
    (0..=24).map(point).collect()
}

/// Flowering vines tooled into the gold, tone on tone so that they stay behind the subject.
fn scrollwork(sheet: &mut Sheet) {
    let chance = &mut Chance::seeded(1);
    let shows = |(x, y): Point| {
        let under_night = x > 600.0 && y < 330.0;
        let under_train = (130.0..570.0).contains(&x) && y > 760.0 - x * 0.42;
        !(under_night || under_train || x > 500.0 && y > 790.0)
    };
    let stem = coil(1.3);
    let vine = Shape::curve(&stem);
    let leaf = Shape::svg("M0 0Q.1-.2 .4-.08Q.2 .12 0 0Z");
    let petal = Shape::svg("M0 0Q.2-.2 .36 0Q.2 .2 0 0Z");
    for (at, radius) in pack(chance, &[36.0, 27.0, 19.0, 11.0, 6.0], shows) {
        let lustre = IVORY.mix(PALE_GOLD, (at.0 - 380.0).hypot(at.1 - 280.0) / 600.0).alpha(0.6);
        let groove = BRONZE.alpha(0.42);
        let turn = chance.between(0.0, 360.0);
        let (bloom, petals) = (chance.pick(&[lustre, lustre, groove]), chance.pick(&[5, 6, 8]));
        let flower = |sheet: &mut Sheet, size: f32| {
            for index in 0..petals {
                let turn = turn + (index * 360 / petals) as f32;
                sheet.placed(at, turn, (size, size * 5.0 / petals as f32), |sheet| {
                    sheet.fill(&petal, bloom)
                });
            }
            sheet.dot(at, size * 0.07, BRONZE.alpha(0.7));
        };
        if radius < 15.0 {
            flower(sheet, radius * 2.0);
            continue;
        }
        sheet.placed(at, turn, (radius, radius * chance.pick(&[-1.0, 1.0])), |sheet| {
            sheet.stroke(&vine, 1.4 / radius, groove);
            for (index, &node) in stem.iter().enumerate().take(17).step_by(2) {
                let heading = index as f32 * 19.5 + if index % 4 == 0 { 150.0 } else { 70.0 };
                sheet.placed(node, heading, (0.9, 1.1), |sheet| {
                    sheet.fill(&leaf, if index % 4 == 0 { groove } else { lustre })
                });
            }
        });
        flower(sheet, radius);
    }
}

/// Young bamboo in thin green, rising from behind the train.
fn bamboo(sheet: &mut Sheet) {
    let chance = &mut Chance::seeded(2);
    let blade = Shape::svg("M0 0Q.3-.17 1 .05Q.35 .11 0 0Z");
    for (foot, lean, joints) in [
        ((28.0, 740.0), 0.008, 8),
        ((180.0, 650.0), 0.03, 3),
        ((335.0, 600.0), 0.05, 2),
        ((668.0, 770.0), 0.02, 3),
    ] {
        let green = GOLD.mix(EMERALD, 0.68);
        let mut node: Point = foot;
        for joint in 0..joints {
            let next = polar(node, lean * joint as f32 - 1.55, 46.0);
            sheet.stroke(&Shape::line(&[node, next]), 2.2 + (joints - joint) as f32 * 0.6, green);
            sheet.fill(&Shape::ellipse(node, 2.2 + (joints - joint) as f32 * 0.4, 1.1), PALE_GOLD);
            node = next;
            let side = if joint % 2 == 0 { 1.0 } else { -1.0 };
            for (side, reach) in [(side, 26.0), (-side, 7.0)] {
                let twig = (node.0 + side * reach, node.1 - reach * chance.between(0.4, 0.9));
                sheet.stroke(&Shape::line(&[node, twig]), 1.1, green);
                for spray in 0..if reach > 10.0 { 4 } else { 2 } {
                    let length = chance.between(32.0, 50.0);
                    let turn = side * (spray as f32 * 29.0 + chance.between(-38.0, -18.0));
                    let tint = GOLD.mix(EMERALD, chance.between(0.45, 0.9));
                    sheet.placed(twig, turn, (length * side, length), |sheet| {
                        sheet.fill(&blade, tint)
                    });
                }
            }
        }
    }
}

/// Indigo sky showing through a gap in golden clouds.
fn night(sheet: &mut Sheet, chance: &mut Chance) {
    let gap = Shape::svg(
        "M1010-10H520a26 26 0 0 0 0 52h40a22 22 0 0 1 0 44H500a30 30 0 0 0 0 60h30a20 20 0 0 1 0 40\
         h-10a28 28 0 0 0 0 56h45a20 20 0 0 1 0 40a35 35 0 0 0 0 70\
         H850a20 20 0 0 1 0 40h-10a22 22 0 0 0 0 44H1010Z",
    );
    let stops = [(0.3, LAPIS.mix(TURQUOISE, 0.25)), (1.0, MIDNIGHT)];
    sheet.fill(&gap, Ink::radial(MOON, 300.0, &stops));
    sheet.clipped(&gap, eddies);
    sheet.stroke(&gap, 7.0, BRONZE);
    sheet.stroke(&gap, 2.0, PALE_GOLD);
    moon(sheet);
    // Cut flakes of leaf, scattered as on a screen, double as stars.
    for _ in 0..700 {
        let (x, y) = (chance.between(0.0, 1000.0), chance.between(0.0, 1000.0));
        let size = chance.pick(&[1.5, 2.0, 2.5, 4.0]);
        sheet.fill(
            &Shape::rect(x, y, size, size),
            chance.pick(&[PALE_GOLD, IVORY, GOLD]).alpha(0.7),
        );
    }
}

/// Curls of night air, with stars between them.
fn eddies(sheet: &mut Sheet) {
    let chance = &mut Chance::seeded(5);
    let in_sky =
        |(x, y): Point| x > 465.0 && y < 450.0 && (x - MOON.0).hypot(y - MOON.1) > MOON_RADIUS;
    let curl = Shape::curve(&coil(2.2));
    let star = Shape::svg("M0-1Q.1-.1 1 0Q.1 .1 0 1Q-.1 .1-1 0Q-.1-.1 0-1Z");
    for (at, radius) in pack(chance, &[26.0, 18.0, 12.0, 6.5], in_sky) {
        if radius > 10.0 {
            sheet.placed(at, chance.between(0.0, 360.0), (radius, radius), |sheet| {
                sheet.stroke(&curl, 1.7 / radius, TURQUOISE.shade(0.2).alpha(0.3));
            });
        }
        if !(10.0..20.0).contains(&radius) {
            let size = chance.between(2.5, 6.0);
            sheet.placed(at, 0.0, (size, size), |sheet| sheet.fill(&star, PALE_GOLD));
        }
    }
}

fn moon(sheet: &mut Sheet) {
    let chance = &mut Chance::seeded(4);
    let face = Ink::radial((710.0, 150.0), 190.0, &[(0.4, IVORY), (1.0, PALE_GOLD)]);
    sheet.dot(MOON, MOON_RADIUS, face);
    for (angle, out, reach) in [
        (3.5, 78.0, 44.0),
        (2.5, 88.0, 32.0),
        (5.3, 80.0, 40.0),
        (0.3, 86.0, 36.0),
        (4.5, 100.0, 22.0),
    ] {
        for size in [reach, reach * 0.6] {
            let centre = polar(MOON, angle, out);
            let shore: Vec<_> = (0..11)
                .map(|step| {
                    polar(centre, step as f32 * TAU / 11.0, size * chance.between(0.7, 1.15))
                })
                .collect();
            sheet.fill(&Shape::blob(&shore), LAPIS.mix(GOLD, 0.85).alpha(0.14));
        }
    }
    // Gold dust, spaced evenly along a sunflower's spiral and coarser towards the limb.
    for grain in 0..700 {
        let out = (grain as f32 / 700.0).sqrt() * 0.98;
        let at = polar(MOON, grain as f32 * 2.4 + chance.between(-0.1, 0.1), out * MOON_RADIUS);
        sheet.dot(at, chance.between(0.4, 0.9 + out * 0.8), GOLD.alpha(0.75));
    }
    for (at, size) in [
        ((842.0, 132.0), (0.85, 0.85)),
        ((648.0, 232.0), (-0.9, 0.9)),
        ((846.0, 262.0), (0.7, 0.7)),
    ] {
        sheet.placed(at, 0.0, size, cloud);
    }
}

/// A scrolled cloud, trailing to the right.
fn cloud(sheet: &mut Sheet) {
    let outline = Shape::svg(
        "M-48 10a12 12 0 0 1 2-24a18 18 0 0 1 34-7a14 14 0 0 1 24 9C30-12 40 2 78-6\
         C56 12 34 2 20 11Q6 18-8 12Q-28 19-48 10Z",
    );
    let stops = [(0.0, IVORY), (1.0, TURQUOISE.mix(LAPIS, 0.4).mix(IVORY, 0.5))];
    sheet.fill(&outline, Ink::linear((0.0, -30.0), (0.0, 16.0), &stops));
    sheet.stroke(&outline, 1.4, GOLD);
    let scrolls = "M-46-14a9 9 0 0 1 6 15a5 5 0 0 1-7-6M-12-21C-8-4-30 0-32-12a6 6 0 0 1 10-4\
                   M12-12C12 2-4 4-6-4a4 4 0 0 1 7-3M-30 8Q-16 10-8 6Q6 11 18 4Q30-2 46 1";
    sheet.stroke(&Shape::svg(scrolls), 1.2, GOLD.mix(BRONZE, 0.3));
}

fn stream(sheet: &mut Sheet) {
    for line in 0..26 {
        let drop = line as f32 * 11.0;
        let sway = (line as f32 * 0.3).sin() * 30.0;
        let current =
            [(400., 800.), (600. + sway, 760.), (760. + sway, 715.), (900., 750.), (1020., 720.)];
        let flow = Shape::curve(&current.map(|(x, y)| (x, y + drop)));
        sheet.stroke(&flow, 13.0, LAPIS.mix(MIDNIGHT, 0.4 + line as f32 / 30.0));
        sheet.stroke(&flow, 0.9, GOLD);
    }
}
