//! Koi circling among lotuses, seen from above, under an autumn maple.

use std::f32::consts::{PI, TAU};

use super::kit::{Chance, Colour, Ink, Point, Shape, Sheet, hex, polar};

const WATER: [Colour; 5] =
    [hex(0x9fd8b0), hex(0x2fa49c), hex(0x0d6279), hex(0x0d3561), hex(0x1b1c4c)];
const STONES: [Colour; 5] =
    [hex(0xe9d8a6), hex(0xb98a5a), hex(0x6f8f96), hex(0xf4efe0), hex(0x4a5a6a)];
const PADS: [Colour; 4] = [hex(0x17604c), hex(0x3f9450), hex(0x8fbf4d), hex(0xd9cf5c)];
const MAPLE: [Colour; 4] = [hex(0x8e1630), hex(0xd62f26), hex(0xf4742a), hex(0xfbbf3f)];
const SHADOW: Colour = hex(0x041a30);
const GLINT: Colour = hex(0xdcfff0);
const PEARL: Colour = hex(0xfff6e8);
const SCARLET: Colour = hex(0xe8391c);
const ORANGE: Colour = hex(0xf97c1c);
const GOLD: Colour = hex(0xffc53d);
const SUMI: Colour = hex(0x1c1f33);
const ROSE: Colour = hex(0xe8488a);

/// A fish whose spine runs back from `nose` at `heading` radians, turning by `bend` in all.
struct Koi {
    nose: Point,
    heading: f32,
    bend: f32,
    length: f32,
    /// The skin, then its large and its small markings.
    coat: [Colour; 3],
}

impl Koi {
    fn angle(&self, along: f32) -> f32 {
        self.heading + self.bend * along * (0.45 + 0.55 * along)
    }

    /// The point `along` the body (0 to 1) and `across` it (-1 to 1).
    fn at(&self, along: f32, across: f32) -> Point {
        let along = along.clamp(0.0, 1.0);
        let spine = (0..6).fold(self.nose, |point, step| {
            polar(point, self.angle(along * (step as f32 + 0.5) / 6.0), self.length * along / 6.0)
        });
        let girth = 0.29 * along.powf(0.47) * (1.0 - along).powf(0.95) + 0.026 * along;
        polar(spine, self.angle(along) + PI / 2.0, across.clamp(-1.0, 1.0) * girth * self.length)
    }

    /// The lengthwise strip of the body between two values of `across`.
    fn band(&self, left: f32, right: f32) -> Shape {
        let side = |across| (0..=40).map(move |n| self.at((n as f32 / 40.0).powi(2), across));
        Shape::polygon(&side(left).chain(side(right).rev()).collect::<Vec<_>>())
    }
}

pub fn paint(sheet: &mut Sheet) {
    let chance = &mut Chance::seeded(8);
    bed(sheet, chance);
    current(sheet, chance);
    let school = [
        ((330.0, 120.0), 2.9, -0.9, 170.0, [SUMI, ORANGE, PEARL]),
        ((690.0, 935.0), 3.3, 0.8, 200.0, [ORANGE, PEARL, ORANGE]),
        ((905.0, 400.0), 1.2, 1.1, 230.0, [PEARL, SUMI, SCARLET]),
        ((135.0, 560.0), 4.4, 1.0, 220.0, [SCARLET, ORANGE, PEARL]),
        ((500.0, 440.0), 0.9, 1.2, 130.0, [ORANGE, SCARLET, GOLD]),
        ((335.0, 560.0), 1.0, -1.75, 400.0, [GOLD, ORANGE, PEARL]),
        ((725.0, 515.0), 4.35, -1.8, 470.0, [PEARL, SCARLET, SUMI]),
    ];
    for (nose, heading, bend, length, coat) in school {
        koi(sheet, chance, &Koi { nose, heading, bend, length, coat });
    }
    for (centre, reach) in [((735.0, 545.0), 150.0), ((315.0, 520.0), 110.0), ((560.0, 90.0), 90.0)]
    {
        ripples(sheet, chance, centre, reach);
    }
    lilies(sheet, chance);
    maple(sheet, chance);
}

fn lilies(sheet: &mut Sheet, chance: &mut Chance) {
    let pads = [
        (20.0, 730.0, 92.0),
        (270.0, 965.0, 95.0),
        (85.0, 915.0, 135.0),
        (225.0, 790.0, 58.0),
        (415.0, 945.0, 42.0),
        (975.0, 205.0, 88.0),
        (740.0, 40.0, 82.0),
        (905.0, 55.0, 120.0),
        (790.0, 215.0, 46.0),
        (620.0, 60.0, 32.0),
        (965.0, 935.0, 78.0),
        (850.0, 985.0, 48.0),
        (45.0, 600.0, 30.0),
        (985.0, 815.0, 34.0),
    ];
    for (x, y, radius) in pads {
        lily_pad(sheet, chance, (x, y), radius);
    }
    for (centre, size) in [((140.0, 815.0), 1.1), ((850.0, 140.0), 0.9), ((900.0, 895.0), 0.55)] {
        lotus(sheet, centre, size);
    }
}

/// Pebbles in the sunlit shallows, which the water swallows as it deepens.
fn bed(sheet: &mut Sheet, chance: &mut Chance) {
    let stops: Vec<_> = WATER.iter().zip(0..).map(|(&tint, n)| (n as f32 / 4.0, tint)).collect();
    sheet.wash(Ink::linear((100.0, -50.0), (850.0, 1100.0), &stops));
    for n in 0..729 {
        let x = (n % 27) as f32 * 38.0 + chance.between(-16.0, 16.0);
        let y = (n / 27) as f32 * 38.0 + chance.between(-16.0, 16.0);
        let shore = ((x - 540.0).hypot(y - 520.0) / 600.0).powi(2).min(1.0);
        if !chance.happens(shore * 1.3 + 0.08) {
            continue;
        }
        // Found along the same axis as the wash, so that deep stones melt into it.
        let water = Colour::ramp(&WATER, ((x - 100.0) * 750.0 + (y + 50.0) * 1150.0) / 1_885_000.0);
        let stone = water.mix(chance.pick(&STONES), 0.06 + shore * (0.55 - y / 3000.0));
        let (long, turn) = (chance.between(11.0, 27.0), chance.between(0.0, TAU));
        let rim: [Point; 6] = std::array::from_fn(|k| {
            let reach = if k % 3 == 0 { 1.0 } else { chance.between(0.65, 0.85) };
            polar((0.0, 0.0), turn + k as f32 * TAU / 6.0, long * reach)
        });
        let pebble = Shape::blob(&rim);
        for (nudge, size, tint) in [
            (3.0, 1.05, water.mix(SHADOW, 0.12 + shore * 0.25)),
            (0.0, 1.0, stone),
            (-3.0, 0.62, stone.shade(0.1 * shore)),
        ] {
            sheet.placed((x + nudge, y + nudge), 0.0, (size, size), |sheet| {
                sheet.fill(&pebble, tint)
            });
        }
    }
}

/// Streaks of light that circle the pond and draw the eye in to the fish.
fn current(sheet: &mut Sheet, chance: &mut Chance) {
    for _ in 0..210 {
        let (radius, start) = (chance.between(40.0, 560.0), chance.between(0.0, TAU));
        let swell = chance.between(1.0, 4.5);
        let edge = |side: f32| {
            (0..=16).map(move |n| {
                let along = n as f32 / 16.0;
                let angle = start + along * (0.3 + 60.0 / radius);
                let wobble = (angle * 7.0 + radius / 40.0).sin() * radius / 70.0;
                polar((530.0, 510.0), angle, radius + wobble + side * swell * (along * PI).sin())
            })
        };
        let streak: Vec<_> = edge(0.0).chain(edge(1.0).rev()).collect();
        sheet.fill(&Shape::polygon(&streak), hex(0x8ff0dc).alpha(chance.between(0.1, 0.38)));
    }
}

fn koi(sheet: &mut Sheet, chance: &mut Chance, fish: &Koi) {
    let [skin, large, small] = fish.coat;
    let (body, size) = (fish.band(-1.0, 1.0), fish.length / 400.0);
    sheet.placed((22.0 * size, 34.0 * size), 0.0, (1.0, 1.0), |sheet| {
        sheet.fill(&body, SHADOW.alpha(0.3));
        sheet.stroke(&body, 12.0 * size, SHADOW.alpha(0.12));
    });
    fins(sheet, fish, size);
    sheet.fill(&body, skin);
    for (along, across) in [(0.1, 0.0), (0.33, 0.3), (0.44, -0.5), (0.66, 0.2), (0.86, -0.2)] {
        sheet.fill(
            &marking(chance, fish, (along, across), if along < 0.2 { 0.055 } else { 0.095 }),
            large,
        );
    }
    for along in [0.25, 0.41, 0.55, 0.6, 0.76] {
        let (across, size) = (chance.between(-1.0, 1.0), chance.between(0.012, 0.042));
        sheet.fill(&marking(chance, fish, (along, across), size), small);
    }
    scales(sheet, fish);
    for edge in [0.45, 0.62, 0.76, 0.88] {
        sheet.fill(&fish.band(edge, 1.0), hex(0x43305c).alpha(0.07));
        sheet.fill(&fish.band(-1.0, -edge), hex(0x43305c).alpha(0.07));
        sheet.fill(&fish.band(edge / 2.0 - 0.5, 0.5 - edge / 2.0), PEARL.alpha(0.06));
    }
    let dorsal = [(0.32, 0.0), (0.42, 0.3), (0.56, 0.34), (0.72, 0.4), (0.66, 0.0), (0.5, 0.0)];
    sheet.fill(&Shape::blob(&dorsal.map(|(u, v)| fish.at(u, v))), PEARL.alpha(0.4));
    for along in (0..12).map(|ray| 0.35 + ray as f32 * 0.026) {
        let ray = [fish.at(along, 0.0), fish.at(along + 0.05, 0.32)];
        sheet.stroke(&Shape::line(&ray), size, PEARL.alpha(0.7));
    }
    face(sheet, fish, size);
}

/// Pectoral, pelvic and tail fins and the whiskers, all rooted under the body.
fn fins(sheet: &mut Sheet, fish: &Koi, size: f32) {
    let [skin, large, _] = fish.coat;
    for side in [-1.0, 1.0] {
        for (along, across, splay, long, wide) in [
            (0.22, 0.85, 62.0, 1.0, 1.1),
            (0.56, 0.8, 38.0, 0.62, 0.6),
            (0.96, 0.0, 20.0, 1.55, 1.15),
        ] {
            let turn = fish.angle(along).to_degrees() + side * splay;
            let scale = (size * long, size * wide * -side);
            sheet.placed(fish.at(along, side * across), turn, scale, |sheet| {
                fin(sheet, skin.mix(large, 0.3))
            });
        }
        let root = fish.at(0.012, side);
        let whisker = [(0.0, 0.0), (1.5, 13.0), (1.0, 24.0)]
            .map(|(turn, reach)| polar(root, fish.heading + side * turn, reach * size));
        sheet.stroke(&Shape::curve(&whisker), 1.8 * size, skin);
    }
}

fn face(sheet: &mut Sheet, fish: &Koi, size: f32) {
    for side in [-1.0, 1.0] {
        let gill = [(0.14, 0.98), (0.185, 0.75), (0.195, 0.4)].map(|(u, v)| fish.at(u, v * side));
        sheet.stroke(&Shape::curve(&gill), 1.5 * size, SUMI.alpha(0.3));
        let eye = fish.at(0.075, side * 0.88);
        sheet.dot(eye, 5.0 * size, fish.coat[0].shade(0.4));
        sheet.dot(eye, 3.5 * size, SUMI);
        sheet.dot((eye.0 - size, eye.1 - size), 1.2 * size, PEARL);
    }
}

/// A ragged patch. It is laid out on the body, so it bends with the fish and needs no clip.
fn marking(chance: &mut Chance, fish: &Koi, (along, across): Point, size: f32) -> Shape {
    let phase = chance.between(0.0, TAU);
    let rim: [Point; 48] = std::array::from_fn(|n| {
        let angle = n as f32 * TAU / 48.0;
        let reach = 1.0
            + 0.25 * (2.0 * angle + phase).sin()
            + 0.14 * (3.0 * angle - phase).sin()
            + 0.06 * (7.0 * angle).sin();
        let (u, v) = polar((0.0, 0.0), angle, size * reach);
        fish.at(along + u, across + v * 9.0)
    });
    Shape::polygon(&rim)
}

fn scales(sheet: &mut Sheet, fish: &Koi) {
    for row in 0..27 {
        for column in 0..7 - row % 2 {
            let along = 0.21 + row as f32 * 0.027;
            let across = (column as f32 - 3.0 + (row % 2) as f32 / 2.0) * 0.28;
            let arc = [(0.0, -0.14), (0.017, 0.0), (0.0, 0.14)]
                .map(|(u, v)| fish.at(along + u, across + v));
            sheet.stroke(&Shape::curve(&arc), fish.length / 480.0, hex(0x8a3a2a).alpha(0.34));
        }
    }
}

fn fin(sheet: &mut Sheet, tint: Colour) {
    let stops = [(0.0, tint), (0.45, tint.mix(PEARL, 0.6).alpha(0.62)), (1.0, PEARL.alpha(0.25))];
    let veil =
        Shape::svg("M-4-8C30-26 72-22 104 6C88 4 88 16 76 16C72 27 62 24 54 31C32 32 12 18-4 8Z");
    sheet.fill(&veil, Ink::linear((0.0, 0.0), (100.0, 0.0), &stops));
    let rays = Shape::svg(
        "M0-8Q60-32 104 6M0-5Q50-18 90 7M0-3Q45-8 78 15M0 0Q40 0 69 23M0 2\
        Q30 8 56 29M0 5Q20 14 40 29",
    );
    sheet.stroke(&rays, 0.9, PEARL.alpha(0.55));
}

fn ripples(sheet: &mut Sheet, chance: &mut Chance, centre: Point, reach: f32) {
    for share in [0.2, 0.36, 0.55, 0.77, 1.0] {
        let ring = Shape::circle(centre, reach * share);
        sheet.stroke(&ring, 3.0 - 2.0 * share, GLINT.alpha(0.6 - 0.45 * share));
        let bubble = polar(centre, chance.between(0.0, TAU), reach * share * 0.6);
        sheet.stroke(&Shape::circle(bubble, chance.between(2.0, 6.0)), 1.2, GLINT.alpha(0.8));
    }
}

fn lily_pad(sheet: &mut Sheet, chance: &mut Chance, centre: Point, radius: f32) {
    let (notch, age) = (chance.between(0.0, TAU), chance.between(0.2, 0.8));
    let angle = |share: f32| notch + 0.13 + share * (TAU - 0.26);
    let rim = (0..=70).map(|n| {
        let wave = (n as f32 * 0.9).sin() * 0.014 + (n as f32 * 0.27).sin() * 0.025;
        polar(centre, angle(n as f32 / 70.0), radius * (1.0 + wave))
    });
    let pad = Shape::polygon(&rim.chain([centre]).collect::<Vec<_>>());
    sheet.placed((12.0, 18.0), 0.0, (1.0, 1.0), |sheet| sheet.fill(&pad, SHADOW.alpha(0.4)));
    let [heart, edge] = [age + 0.25, age - 0.25].map(|share| Colour::ramp(&PADS, share));
    sheet.fill(
        &pad,
        Ink::radial(polar(centre, 4.0, radius * 0.3), radius * 1.3, &[(0.0, heart), (1.0, edge)]),
    );
    sheet.stroke(&pad, 2.2, heart.shade(0.2));
    for n in 0..13 {
        let angle = angle((n as f32 + 0.5) / 13.0);
        let fork = polar(centre, angle, radius * 0.58);
        for spread in [-0.11, 0.11] {
            let vein = [centre, fork, polar(centre, angle + spread, radius * 0.93)];
            sheet.stroke(&Shape::curve(&vein), 0.6 + radius / 140.0, heart.shade(0.45).alpha(0.4));
        }
    }
    for _ in 0..4 {
        let (x, y) =
            polar(centre, angle(chance.between(0.1, 0.9)), radius * chance.between(0.3, 0.8));
        let size = radius * chance.between(0.02, 0.055);
        sheet.dot((x + 1.0, y + 1.5), size, SHADOW.alpha(0.3));
        sheet.dot((x, y), size, heart.shade(0.3));
        sheet.dot((x - size / 3.0, y - size / 3.0), size / 3.0, PEARL);
    }
}

fn lotus(sheet: &mut Sheet, centre: Point, size: f32) {
    let petal = Shape::svg("M0 0C25-32 72-30 100 0C72 30 25 32 0 0Z");
    let veins = Shape::svg("M20 0H96M20-4Q60-20 96 0M20 4Q60 20 96 0");
    sheet.glow((centre.0 + 14.0, centre.1 + 20.0), 150.0 * size, SHADOW);
    for (count, reach, blush) in [(11, 1.0, 1.0), (9, 0.78, 0.75), (7, 0.54, 0.5)] {
        let stops =
            [(0.2, PEARL), (0.6, PEARL.mix(ROSE, blush * 0.35)), (1.0, PEARL.mix(ROSE, blush))];
        sheet.glow(centre, 135.0 * size * reach, ROSE.shade(-0.4).alpha(1.0 - reach * reach));
        for n in 0..count {
            let turn = 360.0 * n as f32 / count as f32 + reach * 170.0;
            sheet.placed(centre, turn, (size * reach, size * reach), |sheet| {
                sheet.fill(&petal, Ink::linear((0.0, 0.0), (100.0, 0.0), &stops));
                sheet.stroke(&petal, 1.2, ROSE.alpha(0.6));
                sheet.stroke(&veins, 0.8, ROSE.alpha(0.25));
            });
        }
    }
    for n in 0..30 {
        let tip = polar(centre, n as f32 * TAU / 30.0, size * (20 + n % 3 * 2) as f32);
        sheet.stroke(
            &Shape::line(&[centre, tip]),
            2.6 * size,
            GOLD.mix(ORANGE, (n % 2) as f32 / 2.0),
        );
    }
    sheet.dot(centre, 12.0 * size, PADS[3]);
    for n in 0..6 {
        sheet.dot(polar(centre, n as f32 * TAU / 6.0, 7.0 * size), 1.8 * size, PADS[1]);
    }
}

/// The overhanging bough, and the leaves it has dropped on the water.
fn maple(sheet: &mut Sheet, chance: &mut Chance) {
    let fallen = [(560.0, 90.0), (820.0, 800.0), (590.0, 610.0), (400.0, 395.0), (950.0, 345.0)];
    for at in fallen {
        maple_leaf(sheet, chance, at, 0.75);
    }
    let twigs =
        Shape::svg("M-10 20Q70 40 130 36T260 20M-10 30Q50 80 70 150T60 290M30 70Q90 90 150 100");
    sheet.stroke(&twigs, 5.0, hex(0x3a1c24));
    let leaves = [
        (262.0, 22.0),
        (195.0, 40.0),
        (130.0, 12.0),
        (60.0, 10.0),
        (145.0, 92.0),
        (85.0, 75.0),
        (12.0, 85.0),
        (30.0, 160.0),
        (92.0, 160.0),
        (12.0, 235.0),
        (58.0, 290.0),
    ];
    for at in leaves {
        let size = chance.between(0.95, 1.3);
        maple_leaf(sheet, chance, at, size);
    }
}

fn maple_leaf(sheet: &mut Sheet, chance: &mut Chance, at: Point, size: f32) {
    let (turn, tint) =
        (chance.between(-50.0, 150.0), Colour::ramp(&MAPLE, chance.between(0.1, 0.85)));
    let lobe = Shape::svg("M-3 0Q20-17 50 0Q20 17-3 0Z");
    for (drop, colour) in [(8.0, SHADOW.alpha(0.22)), (0.0, tint)] {
        for n in [-3.0_f32, 3.0, -2.0, 2.0, -1.0, 1.0, 0.0] {
            let scale = size * (1.0 - 0.055 * n * n);
            sheet.placed(
                (at.0 + drop, at.1 + drop),
                turn + n * 40.0,
                (scale, scale * 0.8),
                |sheet| {
                    sheet.fill(&lobe, colour.shade(n * 0.035));
                    sheet.stroke(
                        &Shape::line(&[(-12.0, 0.0), (42.0, 0.0)]),
                        0.9,
                        colour.mix(GOLD, 0.5).alpha(1.0 - drop / 8.0),
                    );
                },
            );
        }
    }
}
