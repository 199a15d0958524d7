//! A stag in a moonlit forest, cut from layer upon layer of coloured paper.

use std::f32::consts::TAU;

use super::kit::{Chance, Colour, Point, Shape, Sheet, hex, polar};

const MOON: Point = (565.0, 350.0);
const SHADOW: Colour = hex(0x12082c);
const MIDNIGHT: Colour = hex(0x1c2466);
const AZURE: Colour = hex(0x2f7fb8);
const MINT: Colour = hex(0x9fe0cc);
const TEAL: Colour = hex(0x149a94);
const FOREST: Colour = hex(0x0c5460);
const LIME: Colour = hex(0x9ccc52);
const VIOLET: Colour = hex(0x542a86);
const BERRY: Colour = hex(0xb82a72);
const CORAL: Colour = hex(0xf4625a);
const RUST: Colour = hex(0xdc5222);
const SAFFRON: Colour = hex(0xffb63e);
const IVORY: Colour = hex(0xfff6dc);

const LEAF: &str = "M0 0C20-30 62-26 100 0C62 26 20 30 0 0Z";
/// Slits wound against [`LEAF`], so that together they make a leaf with holes.
const SLITS: &str = "M18-3Q34-5 44-15Q28-15 18-3ZM42-3Q58-4 68-11Q52-14 42-3ZM18 3Q28 15 44 15\
        Q34 5 18 3ZM42 3Q52 14 68 11Q58 4 42 3ZM68 0Q76 4 88 0Q76-4 68 0Z";

/// A shape with its place, its turn in degrees and its size.
struct Piece(Shape, Point, f32, f32);

impl Piece {
    fn in_place(shape: Shape) -> Self {
        Self(shape, (0.0, 0.0), 0.0, 1.0)
    }
}

pub fn paint(sheet: &mut Sheet) {
    let chance = &mut Chance::seeded(3);
    sky(sheet, chance);
    for (level, colour, height) in
        [(590.0, hex(0x58b4c0), 0.7), (660.0, TEAL, 0.9), (735.0, FOREST, 1.0)]
    {
        wooded_hill(sheet, chance, level, colour, height);
    }
    birch(sheet, chance, (250.0, 785.0), 1.05, MINT);
    birch(sheet, chance, (790.0, 805.0), 0.72, LIME);
    sheet.placed((505.0, 762.0), 0.0, (1.0, 1.0), stag);
    meadow(sheet, chance);
    let frames = [
        (440.0, [VIOLET, BERRY]),
        (492.0, [BERRY, CORAL]),
        (545.0, [CORAL, SAFFRON]),
        (605.0, [SAFFRON, IVORY]),
    ];
    for (radius, colours) in frames {
        frame(sheet, chance, radius, colours);
    }
    garden(sheet);
    moths(sheet);
}

/// The topmost layer, heaviest at the bottom left to balance the moon.
fn garden(sheet: &mut Sheet) {
    let sprays = [
        ((-10.0, 830.0), -62.0, 1.1, TEAL),
        ((40.0, 1010.0), -72.0, 1.2, FOREST),
        ((150.0, 1020.0), -32.0, 1.1, LIME),
        ((380.0, 1020.0), -25.0, 0.8, TEAL),
        ((900.0, 1020.0), -160.0, 1.0, MINT),
        ((1000.0, 960.0), -112.0, 1.15, TEAL),
        ((1020.0, 30.0), 160.0, 1.0, TEAL),
        ((1000.0, 0.0), 98.0, 1.0, FOREST),
        ((-10.0, 90.0), -16.0, 0.9, FOREST),
    ];
    for (root, turn, size, colour) in sprays {
        spray(sheet, root, turn, size, colour);
    }
    let flowers = [
        ((115.0, 880.0), 1.05, [IVORY, SAFFRON, CORAL]),
        ((262.0, 955.0), 0.65, [CORAL, IVORY, BERRY]),
        ((45.0, 715.0), 0.48, [SAFFRON, RUST, IVORY]),
        ((915.0, 925.0), 0.75, [VIOLET, AZURE, MINT]),
        ((935.0, 80.0), 0.72, [IVORY, CORAL, BERRY]),
        ((825.0, 35.0), 0.4, [SAFFRON, IVORY, TEAL]),
        ((40.0, 180.0), 0.42, [MINT, TEAL, IVORY]),
        ((600.0, 975.0), 0.42, [SAFFRON, CORAL, IVORY]),
    ];
    for (centre, size, colours) in flowers {
        flower(sheet, centre, size, colours);
    }
    for (at, turn, size) in [((745.0, 885.0), 8.0, 1.0), ((685.0, 895.0), -14.0, 0.62)] {
        sheet.placed(at, turn, (size, size), toadstool);
    }
}

/// Lays `pieces` as one sheet raised by `lift`: a soft shadow, a lit cut edge, then the face.
fn raise(sheet: &mut Sheet, pieces: &[Piece], lift: f32, face: impl Fn(Point) -> Colour) {
    let mut lay = |drop: f32, tint: &dyn Fn(Colour) -> Colour| {
        for &Piece(ref shape, at, turn, size) in pieces {
            sheet.placed((at.0 + drop * 0.6, at.1 + drop), turn, (size, size), |sheet| {
                sheet.fill(shape, tint(face(at)))
            });
        }
    };
    for share in [1.0, 0.55] {
        lay(lift * share, &|_| SHADOW.alpha(0.24));
    }
    lay(-1.2, &|colour| colour.shade(0.4));
    lay(0.0, &|colour| colour);
}

fn cut(sheet: &mut Sheet, outline: &str, lift: f32, colour: Colour) {
    raise(sheet, &[Piece::in_place(Shape::svg(outline))], lift, |_| colour);
}

/// Scalloped haloes stepping from the night in to the moon.
fn sky(sheet: &mut Sheet, chance: &mut Chance) {
    sheet.wash(MIDNIGHT);
    for (ring, radius) in [365.0_f32, 295.0, 232.0, 178.0].into_iter().enumerate() {
        let rim: [Point; 240] = std::array::from_fn(|n| {
            let angle = n as f32 * TAU / 240.0;
            polar(MOON, angle, radius + 10.0 * (angle * 15.0).sin().abs())
        });
        let colour = Colour::ramp(&[MIDNIGHT, AZURE, MINT], 0.2 + ring as f32 * 0.22);
        raise(sheet, &[Piece::in_place(Shape::polygon(&rim))], 9.0, |_| colour);
    }
    raise(sheet, &[Piece::in_place(Shape::circle(MOON, 142.0))], 10.0, |_| IVORY);
    let star = Shape::svg("M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10Z");
    let stars: Vec<_> = (0..60)
        .map(|n| {
            Piece(
                star.clone(),
                polar(MOON, n as f32 * 2.4, 200.0 + n as f32 * 4.0),
                0.0,
                chance.between(0.5, 1.4),
            )
        })
        .collect();
    raise(sheet, &stars, 4.0, |(x, _)| IVORY.mix(SAFFRON, x / 1200.0));
}

fn wooded_hill(sheet: &mut Sheet, chance: &mut Chance, level: f32, colour: Colour, height: f32) {
    let crest = |x: f32| (x, level + 24.0 * (x / 120.0 + level / 30.0).sin());
    let ground: Vec<_> =
        (0..=50).map(|n| crest(n as f32 * 20.0)).chain([(1000.0, 860.0), (0.0, 860.0)]).collect();
    let fir = Shape::svg(
        "M0-120Q6-100 18-86L9-88Q16-68 28-56L15-59Q24-36 38-24L4-28V9H-4V-28L-38-24\
        Q-24-36-15-59L-28-56Q-16-68-9-88L-18-86Q-6-100 0-120Z",
    );
    let mut pieces = vec![Piece::in_place(Shape::polygon(&ground))];
    for n in 0..15 {
        let x = 90.0 + n as f32 * 58.0 + chance.between(-15.0, 15.0);
        // The trees shrink towards the middle, leaving a clearing for the stag.
        let size = height * chance.between(0.8, 1.1) * (0.3 + (x - 520.0).abs() / 330.0);
        pieces.push(Piece(fir.clone(), crest(x), 0.0, size));
    }
    raise(sheet, &pieces, 11.0, |_| colour);
}

fn birch(sheet: &mut Sheet, chance: &mut Chance, root: Point, size: f32, foliage: Colour) {
    let trunk = Shape::svg(
        "M-26 20Q-6-120-14-250Q-30-300-66-340Q-24-316-10-284Q-12-390 14-480\
        Q4-400 6-340Q30-380 72-404Q22-360 8-300Q6-250 8-200Q30-240 66-262\
        Q22-220 10-160Q10-60 26 20Z",
    );
    let leaf = Shape::svg(LEAF);
    for (x, y) in [(12.0, -460.0), (-56.0, -338.0), (58.0, -392.0), (58.0, -256.0)] {
        let crown = (root.0 + x * size, root.1 + y * size);
        let leaves: Vec<_> = (0..17)
            .map(|n| {
                let angle = n as f32 * 2.4;
                let at = polar(crown, angle, (n as f32).sqrt() * 11.0 * size);
                Piece(
                    leaf.clone(),
                    at,
                    angle.to_degrees() + 30.0,
                    size * chance.between(0.26, 0.36),
                )
            })
            .collect();
        raise(sheet, &leaves, 8.0, |(_, y)| foliage.mix(TEAL, 0.35 + (y - crown.1) / 90.0));
    }
    raise(sheet, &[Piece(trunk, root, 0.0, size)], 12.0, |_| hex(0xd8dcf0));
    for n in 0..9 {
        let at = (root.0 + chance.between(-3.0, 4.0), root.1 - (15.0 + n as f32 * 27.0) * size);
        sheet.fill(&Shape::ellipse(at, 7.0 * size, 1.8), MIDNIGHT);
    }
}

fn stag(sheet: &mut Sheet) {
    let antler = Shape::svg(
        "M-4 4C-4-20-14-36-34-50C-56-62-78-70-92-96C-76-80-62-74-50-70\
        C-66-92-72-118-64-146C-63-120-58-104-50-92C-40-104-36-120-38-138\
        C-28-118-32-98-44-82C-38-70-28-60-18-52C-8-66-6-82-10-100C2-82 0-62-10-44\
        C-4-36-1-30 1-24C14-30 22-42 24-56C30-38 20-22 5-13L7 4Z",
    );
    let antlers = [
        Piece(antler.clone(), (112.0, -342.0), 38.0, 0.95),
        Piece(antler, (100.0, -340.0), -8.0, 1.1),
    ];
    raise(sheet, &antlers, 7.0, |_| VIOLET);
    for (centre, size) in [((16.0, -440.0), 0.15), ((168.0, -420.0), 0.13), ((76.0, -392.0), 0.11)]
    {
        flower(sheet, centre, size, [CORAL, BERRY, SAFFRON]);
    }
    let far_legs = "M50-180L92-176Q112-146 134-122Q136-112 130-104L104-58L90-46L88-60L98-68\
        L118-114Q80-130 50-150ZM-120-180H-66Q-66-130-92-92L-72-18L-62 0H-80L-82-18\
        L-108-92Q-104-130-120-180Z";
    cut(sheet, far_legs, 9.0, RUST.mix(BERRY, 0.5).shade(-0.15));
    cut(sheet, "M-120-222Q-150-226-164-254Q-128-256-108-230Z", 6.0, IVORY);
    let body = "M160-318C144-326 130-340 114-347Q98-351 88-340C70-315 68-262 30-240\
        C-10-226-60-242-100-234C-135-226-146-190-134-155C-130-135-140-118-152-100\
        L-150-20L-153 0H-134L-140-20L-136-92C-115-112-92-128-80-152\
        C-45-138 0-132 36-140C42-115 46-95 46-76L47-18L45 0H63L57-18L60-76\
        C64-100 72-125 76-148C110-175 120-230 118-294C130-299 146-300 157-306Z";
    cut(sheet, body, 13.0, RUST);
    cut(
        sheet,
        "M118-296C124-240 116-184 78-148L80-176L68-168L80-204L68-198L88-236L78-232\
        Q100-262 104-304Q128-304 152-305Z",
        4.0,
        IVORY,
    );
    cut(sheet, "M96-334Q62-330 46-362Q82-366 96-334Z", 5.0, RUST);
    cut(sheet, "M88-338Q68-340 58-356Q78-354 88-338Z", 2.0, IVORY);
    cut(
        sheet,
        "M112-329Q120-336 129-325Q119-321 112-329ZM152-321L162-318Q163-310 156-308Z",
        0.0,
        SHADOW,
    );
    dapples(sheet);
}

fn dapples(sheet: &mut Sheet) {
    let petal = Shape::svg(LEAF);
    let rosette: Vec<_> = (0..8)
        .map(|n| {
            Piece(
                petal.clone(),
                polar((-100.0, -186.0), n as f32 * TAU / 8.0, 6.0),
                n as f32 * 45.0,
                0.24,
            )
        })
        .collect();
    raise(sheet, &rosette, 3.0, |_| SAFFRON);
    let spots: Vec<_> = (0..15)
        .map(|n| {
            let (column, row) = ((n / 3) as f32, (n % 3) as f32);
            Piece(
                petal.clone(),
                (-52.0 + column * 21.0 + row * 7.0, -222.0 + row * 25.0 + column * 2.0),
                120.0 - column * 9.0,
                0.2 - row * 0.04,
            )
        })
        .collect();
    raise(sheet, &spots, 3.0, |(_, y)| IVORY.mix(SAFFRON, (y + 222.0) / 50.0));
}

fn meadow(sheet: &mut Sheet, chance: &mut Chance) {
    let tuft =
        Shape::svg("M-9 8Q-10-14-24-28Q-8-20-3-6Q-4-28 4-44Q3-24 5-6Q12-20 26-24Q12-12 10 8Z");
    for (level, colour) in [(757.0, LIME), (805.0, hex(0x3fae6c)), (850.0, FOREST)] {
        let crest = |x: f32| {
            (
                x,
                level
                    + ((x - 500.0) / 48.0).powi(2)
                    + (level - 757.0) * 0.2 * (x / 70.0 + level).sin(),
            )
        };
        let ground: Vec<_> = (0..=50)
            .map(|n| crest(n as f32 * 20.0))
            .chain([(1000.0, 1000.0), (0.0, 1000.0)])
            .collect();
        let mut pieces = vec![Piece::in_place(Shape::polygon(&ground))];
        for n in 3..18 {
            pieces.push(Piece(
                tuft.clone(),
                crest(n as f32 * 48.0 + chance.between(-15.0, 15.0)),
                0.0,
                chance.between(0.4, 0.9),
            ));
        }
        raise(sheet, &pieces, -8.0, |_| colour);
        for _ in 0..14 {
            let (x, y) = crest(chance.between(200.0, 800.0));
            sheet.dot(
                (x, y + chance.between(10.0, 26.0)),
                chance.between(2.0, 4.5),
                chance.pick(&[IVORY, SAFFRON]),
            );
        }
    }
}

/// A sheet with a wavering window cut in it, leaves growing from its edge.
fn frame(sheet: &mut Sheet, chance: &mut Chance, radius: f32, [paper, trim]: [Colour; 2]) {
    let phase = chance.between(0.0, TAU);
    let edge = |angle: f32| {
        polar(
            (510.0, 480.0),
            angle,
            radius + 14.0 * (3.0 * angle + 1.0).sin() + 11.0 * (7.0 * angle + phase).sin(),
        )
    };
    let border = [
        (1030.0, 470.0),
        (1030.0, -30.0),
        (-30.0, -30.0),
        (-30.0, 1030.0),
        (1030.0, 1030.0),
        (1030.0, 470.0),
    ];
    let window = (0..=140)
        .map(|n| edge(n as f32 * TAU / 140.0))
        .map(|(x, y)| (x.clamp(-30.0, 1030.0), y.clamp(-30.0, 1030.0)));
    let mut pieces =
        vec![Piece::in_place(Shape::polygon(&window.chain(border).collect::<Vec<_>>()))];
    let leaf = Shape::svg(&format!("{LEAF}{SLITS}"));
    for n in 0..36 {
        let angle = (n as f32 + chance.between(-0.3, 0.3)) * TAU / 36.0;
        let (root, turn) =
            (polar(edge(angle), angle, 8.0), angle.to_degrees() + chance.between(120.0, 150.0));
        if [root.0, root.1].iter().all(|place| (-25.0..1025.0).contains(place)) {
            pieces.push(Piece(leaf.clone(), root, turn, chance.between(0.55, 0.85)));
        }
    }
    raise(sheet, &pieces, 15.0, |_| paper);
    for n in 0..150 {
        let angle = n as f32 * TAU / 150.0;
        sheet.dot(
            polar(edge(angle), angle, 13.0),
            if n % 3 == 0 { 4.5 } else { 2.4 },
            trim.shade(0.3),
        );
    }
}

/// A curling stem of pierced leaves.
fn spray(sheet: &mut Sheet, root: Point, turn: f32, size: f32, colour: Colour) {
    let (leaf, stem) = (Shape::svg(&format!("{LEAF}{SLITS}")), Shape::rect(-1.0, -2.0, 40.0, 4.0));
    let (mut at, mut pieces) = (root, Vec::new());
    for n in 0..6 {
        let (heading, reach) = (turn + n as f32 * 5.0 - 12.0, size * (0.82 - n as f32 * 0.06));
        pieces.push(Piece(stem.clone(), at, heading, size));
        at = polar(at, heading.to_radians(), 38.0 * size);
        let splays: &[f32] = if n < 5 { &[-52.0, 52.0] } else { &[0.0] };
        pieces.extend(splays.iter().map(|splay| Piece(leaf.clone(), at, heading + splay, reach)));
    }
    raise(sheet, &pieces, 10.0, |at| {
        colour.mix(MINT, (at.0 - root.0).hypot(at.1 - root.1) / 600.0)
    });
}

fn flower(sheet: &mut Sheet, centre: Point, size: f32, colours: [Colour; 3]) {
    let petal = Shape::svg("M0 0C30-22 74-40 100 0C74 40 30 22 0 0ZM66 0Q78 12 90 0Q78-12 66 0Z");
    for (colour, (count, reach)) in colours.into_iter().zip([(10, 1.0), (8, 0.68), (6, 0.42)]) {
        let whorl: Vec<_> = (0..count)
            .map(|n| {
                Piece(
                    petal.clone(),
                    centre,
                    (n * 360 / count) as f32 + centre.0 * reach,
                    size * reach,
                )
            })
            .collect();
        raise(sheet, &whorl, 11.0 * size * reach, |_| colour);
    }
    raise(sheet, &[Piece::in_place(Shape::circle(centre, 13.0 * size))], 4.0, |_| colours[0]);
}

fn toadstool(sheet: &mut Sheet) {
    cut(sheet, "M-14 30Q-6-10-9-50H9Q8-10 17 30Q0 37-14 30Z", 8.0, IVORY);
    cut(sheet, "M-52-40C-44-100 44-100 52-40Q0-26-52-40Z", 9.0, CORAL);
    for (at, radius) in
        [((-28.0, -52.0), 7.0), ((-6.0, -70.0), 8.0), ((24.0, -58.0), 6.5), ((2.0, -46.0), 4.5)]
    {
        sheet.dot(at, radius, IVORY);
    }
}

fn moths(sheet: &mut Sheet) {
    let flights = [
        ((405.0, 165.0), 20.0, 0.8, CORAL.shade(0.4)),
        ((905.0, 390.0), -25.0, 0.9, SAFFRON),
        ((75.0, 440.0), 30.0, 0.75, IVORY),
    ];
    for (at, turn, size, colour) in flights {
        sheet.placed(at, turn, (size, size), |sheet| moth(sheet, colour));
    }
}

fn moth(sheet: &mut Sheet, colour: Colour) {
    for side in [-1.0, 1.0] {
        sheet.placed((0.0, 0.0), 0.0, (side, 1.0), |sheet| {
            cut(sheet, "M0 0Q44-2 36 24Q30 34 22 34L18 52Q6 30 0 0Z", 6.0, colour.mix(CORAL, 0.55));
            cut(sheet, "M0-2Q18-44 56-40Q56 4 0 4ZM14-8Q40-10 46-31Q24-30 14-8Z", 6.0, colour);
            sheet.stroke(&Shape::svg("M0 18V-10Q2-28 12-34"), 2.0, IVORY);
        });
    }
}
