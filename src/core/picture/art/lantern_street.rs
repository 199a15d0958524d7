//! An old street at dusk after rain, strung with lanterns all the way to the gate tower.

use super::kit::{Chance, Colour, Ink, Point, Shape, Sheet, hex};

/// Metres to the right of the viewer, above the paving and down the street.
type Place = (f32, f32, f32);

const VANISH: Point = (540.0, 640.0);
const FOCUS: f32 = 700.0;
const EYE: f32 = 2.1;
/// From the middle of the street to the house fronts.
const KERB: f32 = 3.2;
const NIGHT: Colour = hex(0x171738);
const HAZE: Colour = hex(0xb8648c);
const TILE: Colour = hex(0x24506e);
const TIMBER: Colour = hex(0x34141f);
const RED: Colour = hex(0xdc2a28);
const FLAME: Colour = hex(0xff8a34);
const GOLD: Colour = hex(0xffcc62);
const CREAM: Colour = hex(0xfff2c8);
const JADE: Colour = hex(0x22a892);
const PLUM: Colour = hex(0xe8508e);

/// Far to near: which side, where it starts and ends down the street, its height and its paint.
const HOUSES: [(f32, f32, f32, f32, Colour); 9] = [
    (-1.0, 17.0, 24.0, 4.6, RED),
    (1.0, 15.5, 23.0, 4.8, JADE),
    (-1.0, 11.5, 16.0, 5.2, FLAME),
    (1.0, 10.2, 14.5, 5.0, RED),
    (-1.0, 7.6, 10.6, 5.3, JADE),
    (1.0, 6.8, 9.4, 5.4, PLUM),
    (-1.0, 5.3, 6.9, 5.6, RED),
    (1.0, 3.2, 6.0, 5.5, TILE),
    (-1.0, 2.8, 4.8, 5.6, FLAME),
];

pub fn paint(sheet: &mut Sheet) {
    let chance = &mut Chance::seeded(5);
    sky(sheet, chance);
    paving(sheet, chance);
    gate_tower(sheet);
    for (side, near, far, height, colour) in HOUSES {
        house(sheet, chance, side, (near, far), height, colour);
    }
    for (depth, height, tilt) in
        [(18.0, 4.4, 0.1), (12.0, 5.3, -0.1), (7.4, 6.0, 0.1), (5.0, 5.75, -0.15)]
    {
        garland(sheet, chance, depth, height, tilt);
    }
    passers_by(sheet, chance);
    foreground(sheet, chance);
}

fn passers_by(sheet: &mut Sheet, chance: &mut Chance) {
    let walkers = [
        ((0.5, 20.0), TILE, None),
        ((-0.5, 17.0), PLUM, None),
        ((2.3, 10.5), JADE, None),
        ((-2.2, 8.8), PLUM, Some(JADE)),
        ((1.05, 8.6), TILE, Some(GOLD)),
        ((-0.65, 5.7), hex(0x1f7f8c), Some(RED)),
    ];
    for ((x, z), robe, parasol) in walkers {
        reflection(sheet, chance, (x, z), 0.22, NIGHT);
        standing(sheet, (x, 0.0, z), 1.0, |sheet| walker(sheet, distant(robe, z), parasol));
    }
    reflection(sheet, chance, (0.35, 5.6), 0.12, GOLD);
    reflection(sheet, chance, (-0.05, 5.6), 0.14, NIGHT);
    standing(sheet, (-0.05, 0.0, 5.6), 0.62, |sheet| {
        walker(sheet, RED, None);
        sheet.stroke(&Shape::svg("M24-92L66-128V-104"), 2.0, TIMBER);
        sheet.placed((66.0, -86.0), 0.0, (0.6, 0.6), |sheet| lantern(sheet, GOLD));
    });
}

fn foreground(sheet: &mut Sheet, chance: &mut Chance) {
    let pots = [
        ((-2.6, 0.0, 4.6), 1.1, PLUM),
        ((-2.1, 0.0, 4.25), 0.6, CREAM),
        ((2.6, 0.0, 4.7), 0.8, GOLD),
    ];
    for (place, size, bloom) in pots {
        standing(sheet, place, size, |sheet| flower_pot(sheet, chance, bloom));
    }
    standing(sheet, (1.6, 0.0, 4.35), 1.0, cat);
    for (x, y, size, colour) in [(120.0, 105.0, 2.5, RED), (915.0, 195.0, 1.8, FLAME)] {
        sheet.stroke(&Shape::line(&[(x, -5.0), (x, y)]), 3.0, GOLD.shade(-0.4));
        sheet.placed((x, y), 0.0, (size, size), |sheet| lantern(sheet, colour));
    }
}

fn project((x, y, z): Place) -> Point {
    (VANISH.0 + x * FOCUS / z, VANISH.1 + (EYE - y) * FOCUS / z)
}

fn distant(colour: Colour, depth: f32) -> Colour {
    colour.mix(HAZE, (depth - 6.0) / 38.0)
}

/// Paints a flat figure, measured in centimetres, facing the viewer at `place`.
fn standing(sheet: &mut Sheet, place: Place, size: f32, paint: impl FnOnce(&mut Sheet)) {
    let scale = size * FOCUS / place.2 / 100.0;
    sheet.placed(project(place), 0.0, (scale, scale), paint);
}

fn sky(sheet: &mut Sheet, chance: &mut Chance) {
    let stops =
        [(0.0, hex(0x17246a)), (0.35, hex(0x54429a)), (0.62, hex(0xd8689a)), (0.85, hex(0xffb070))];
    sheet.wash(Ink::linear((480.0, 0.0), VANISH, &stops));
    for _ in 0..70 {
        let at = (chance.between(150.0, 900.0), chance.between(0.0, 280.0));
        sheet.dot(at, chance.between(0.6, 1.7), CREAM.alpha(1.0 - at.1 / 300.0));
    }
    sheet.glow((590.0, 85.0), 150.0, CREAM.alpha(0.5));
    sheet.dot(
        (590.0, 85.0),
        54.0,
        Ink::linear((550.0, 40.0), (630.0, 130.0), &[(0.0, CREAM), (1.0, GOLD)]),
    );
    for (at, reach) in [((640.0, 108.0), 62.0), ((612.0, 119.0), 48.0), ((535.0, 92.0), 40.0)] {
        sheet.fill(&Shape::ellipse(at, reach, 4.5), HAZE.alpha(0.65));
    }
    firework(sheet, chance, (385.0, 45.0), 105.0, PLUM);
    firework(sheet, chance, (775.0, 80.0), 75.0, JADE);
    for _ in 0..22 {
        let at = (chance.between(300.0, 780.0), chance.between(290.0, 480.0));
        sheet.fill(
            &Shape::ellipse(at, chance.between(40.0, 90.0), 4.0),
            PLUM.mix(GOLD, (at.1 - 220.0) / 260.0).alpha(0.4),
        );
    }
}

fn firework(sheet: &mut Sheet, chance: &mut Chance, (x, y): Point, reach: f32, colour: Colour) {
    sheet.glow((x, y), reach * 1.3, colour.alpha(0.6));
    let ink = Ink::radial((x, y), reach, &[(0.1, CREAM), (0.45, GOLD), (1.0, colour.shade(0.25))]);
    for n in 0..55 {
        let ((sin, cos), long) = ((n as f32 * 2.4).sin_cos(), reach * chance.between(0.4, 1.0));
        let trail =
            [0.35, 0.7, 1.0].map(|out| (x + cos * long * out, y + (sin + out * 0.15) * long * out));
        sheet.stroke(&Shape::curve(&trail), 1.2, ink.clone());
        sheet.dot(trail[2], 2.2, ink.clone());
    }
}

fn paving(sheet: &mut Sheet, chance: &mut Chance) {
    let ground = Ink::linear(VANISH, (VANISH.0, 1000.0), &[(0.0, HAZE), (0.5, NIGHT)]);
    sheet.fill(&Shape::rect(-5.0, 685.0, 1010.0, 320.0), ground);
    for row in 0..44 {
        let near = 3.9 * 1.047_f32.powi(row);
        let far = near * 1.042;
        let mut left = -4.0 - chance.between(0.0, 0.5);
        while left < 4.0 {
            let right = left + chance.between(0.35, 0.8);
            let sheen =
                (1.0 - left.abs() / 3.5) * 0.36 + row as f32 / 70.0 + chance.between(-0.08, 0.08);
            let stone = Colour::ramp(&[hex(0x1c2c58), hex(0x4a4488), HAZE, GOLD], sheen);
            let corners = [(left, near), (right - 0.03, near), (right - 0.03, far), (left, far)];
            sheet.fill(&Shape::polygon(&corners.map(|(x, z)| project((x, 0.0, z)))), stone);
            left = right;
        }
    }
    reflection(sheet, chance, (0.0, 26.0), 1.3, GOLD);
}

/// A broken streak on the wet stone, running towards the viewer from a spot on the ground.
fn reflection(sheet: &mut Sheet, chance: &mut Chance, (x, z): Point, width: f32, colour: Colour) {
    let ((u, v), half) = (project((x, 0.0, z)), width * FOCUS / z);
    let rows = 14.0 + 110.0 / z;
    for row in 0..rows as u32 {
        let at = (u + chance.between(-0.4, 0.4) * half, v + row as f32 * 5.0);
        let sliver = Shape::ellipse(at, half * chance.between(0.5, 1.3), chance.between(1.2, 3.0));
        sheet.fill(&sliver, colour.alpha(0.85 * (1.0 - row as f32 / rows)));
    }
}

fn gate_tower(sheet: &mut Sheet) {
    const DEPTH: f32 = 26.0;
    standing(sheet, (0.0, 0.0, DEPTH), 1.0, |sheet| {
        sheet.fill(&Shape::rect(-600.0, -430.0, 1200.0, 430.0), hex(0x7a4478));
        for course in (1..11).map(|course| course as f32 * -40.0) {
            sheet.stroke(&Shape::line(&[(-600.0, course), (600.0, course)]), 4.0, NIGHT.alpha(0.3));
        }
        let arch = Shape::svg("M-130 0V-190A130 130 0 0 1 130-190V0Z");
        sheet.fill(&arch, Ink::linear((0.0, -320.0), (0.0, 0.0), &[(0.0, FLAME), (1.0, CREAM)]));
        sheet.stroke(&arch, 14.0, RED.mix(HAZE, 0.5));
        sheet.glow((0.0, -120.0), 420.0, GOLD.alpha(0.6));
    });
    for (floor, half) in [(4.3, 3.4), (6.9, 2.7), (9.5, 2.0)] {
        let wall = |u: f32, v: f32| project(((2.0 * u - 1.0) * half, floor + v * 1.6, DEPTH));
        sheet.fill(&panel(&wall, (0.0, 0.0), (1.0, 1.0)), distant(RED, DEPTH - 6.0));
        for bay in 0..7 {
            let left = 0.035 + bay as f32 * 0.14;
            sheet.fill(&panel(&wall, (left, 0.2), (left + 0.09, 0.75)), GOLD);
        }
        let [eave, ridge] = [(half + 1.3, 1.4), (half - 0.8, 2.8)]
            .map(|(x, rise)| [(-x, floor + rise, DEPTH), (x, floor + rise, DEPTH)]);
        roof(sheet, eave, ridge, 0.9);
    }
}

/// A rectangle on a wall, which maps (along, up) to the picture.
fn panel(wall: &impl Fn(f32, f32) -> Point, (left, low): Point, (right, high): Point) -> Shape {
    Shape::polygon(&[wall(left, low), wall(right, low), wall(right, high), wall(left, high)])
}

fn house(
    sheet: &mut Sheet,
    chance: &mut Chance,
    side: f32,
    (near, far): Point,
    height: f32,
    colour: Colour,
) {
    let (x, bays) = (side * KERB, ((far - near) / 0.9).round());
    let end = |u: f32, y: f32| project((x + side * u, y, near));
    let front = |bay: f32, y: f32| project((x, y, near + (far - near) * bay / bays));
    let timber = distant(TIMBER, near);
    sheet
        .fill(&panel(&end, (0.0, 0.0), (4.0, height + 0.4)), distant(colour.mix(NIGHT, 0.7), near));
    for course in (0..24).map(|course| course as f32 * height / 24.0) {
        sheet.stroke(&Shape::line(&[end(0.0, course), end(1.0, course)]), 5.0 / near, timber);
    }
    sheet.fill(
        &panel(&front, (0.0, 0.0), (bays, height + 0.4)),
        distant(colour.mix(TIMBER, 0.55), near),
    );
    for bay in (0..bays as u32).map(|bay| bay as f32) {
        let light = chance.pick(&[GOLD, FLAME, GOLD.mix(FLAME, 0.5)]);
        reflection(
            sheet,
            chance,
            (x * 0.95, near + (far - near) * (bay + 0.5) / bays),
            0.22,
            light,
        );
        for (low, high) in [(0.9, 2.45), (3.9, height - 0.3)] {
            let pane = |u: f32, v: f32| front(bay + 0.18 + u * 0.7, low + v * (high - low));
            lattice(sheet, &pane, light, timber, near);
        }
        sheet.stroke(
            &panel(&front, (bay + 0.2, 0.2), (bay + 0.86, 0.7)),
            9.0 / near,
            distant(colour, near),
        );
        sheet.fill(
            &panel(&front, (bay - 0.04, 0.0), (bay + 0.08, height)),
            distant(colour.mix(TIMBER, 0.2), near),
        );
    }
    eaves(sheet, side, (near, far), height);
}

/// A house's awning and main roof, each with rafters beneath and a lantern at its far corner.
fn eaves(sheet: &mut Sheet, side: f32, (near, far): Point, height: f32) {
    let x = side * KERB;
    for (level, rise) in [(2.8, 0.9), (height, 1.5)] {
        let (lip, start, stop) = (x - side * 0.7, near - 0.35, far + 0.35);
        let soffit =
            [(lip, level, near), (lip, level, far), (x, level - 0.1, far), (x, level - 0.1, near)];
        sheet.fill(&Shape::polygon(&soffit.map(project)), distant(RED.mix(TIMBER, 0.6), near));
        for z in (0..=10).map(|rafter| near + (far - near) * rafter as f32 / 10.0) {
            let rafter = [(lip, level, z), (x, level - 0.1, z)].map(project);
            sheet.stroke(&Shape::line(&rafter), 16.0 / z, distant(RED.mix(FLAME, 0.4), near));
        }
        let (back, top) = (x + side * 4.0, level + rise);
        roof(
            sheet,
            [(lip, level, start), (lip, level, stop)],
            [(x, top, near), (x, top, far)],
            0.4,
        );
        if level == height {
            roof(
                sheet,
                [(lip, level, start), (back, level, start)],
                [(x, top, near), (back, top, near)],
                0.4,
            );
        }
        standing(sheet, (lip, level - 0.2, far), 0.7, |sheet| lantern(sheet, RED));
    }
}

/// A lit paper window behind a fret of bars.
fn lattice(
    sheet: &mut Sheet,
    pane: &impl Fn(f32, f32) -> Point,
    light: Colour,
    timber: Colour,
    depth: f32,
) {
    let stops = [(0.0, light.mix(CREAM, 0.6)), (1.0, light.mix(RED, 0.25))];
    let frame = panel(pane, (0.0, 0.0), (1.0, 1.0));
    sheet.fill(&frame, Ink::linear(pane(0.5, 0.0), pane(0.5, 1.0), &stops));
    sheet.stroke(&frame, 16.0 / depth, timber);
    for row in (0..4).map(|row| row as f32 / 4.0) {
        let diamond =
            [(0.0, 0.125), (0.5, 0.0), (1.0, 0.125), (0.5, 0.25)].map(|(u, v)| pane(u, row + v));
        sheet.stroke(&Shape::polygon(&diamond), 7.0 / depth, timber);
        sheet.stroke(&panel(pane, (0.25, row + 0.06), (0.75, row + 0.19)), 7.0 / depth, timber);
    }
}

/// One sagging slope of barrel tiles, its corners swept up by `flick` metres.
fn roof(sheet: &mut Sheet, eave: [Place; 2], ridge: [Place; 2], flick: f32) {
    let between = |a: Place, b: Place, t: f32| {
        (a.0 + (b.0 - a.0) * t, a.1 + (b.1 - a.1) * t, a.2 + (b.2 - a.2) * t)
    };
    let at = |along: f32, up: f32| {
        let (x, y, z) =
            between(between(eave[0], eave[1], along), between(ridge[0], ridge[1], along), up);
        let sweep = (2.0 * along - 1.0).powi(4) * (1.0 - up).powi(3) - 1.6 * up * (1.0 - up);
        project((x, y + flick * sweep, z))
    };
    let rib = |along: f32| [0.0, 0.15, 0.35, 0.65, 1.0].map(|up| at(along, up));
    let depth = eave[0].2;
    let lip: Vec<_> = (0..=24).map(|n| at(n as f32 / 24.0, 0.0)).collect();
    let outline: Vec<_> =
        lip.iter().copied().chain(rib(1.0)).chain(rib(0.0).into_iter().rev()).collect();
    let glaze = [(0.0, TILE.mix(JADE, 0.35).shade(0.15)), (1.0, TILE.mix(NIGHT, 0.5))]
        .map(|(stop, tint)| (stop, distant(tint, depth * 0.7)));
    sheet.fill(&Shape::polygon(&outline), Ink::linear(at(0.5, 0.0), at(0.5, 1.0), &glaze));
    for n in 0..=12 {
        sheet.stroke(
            &Shape::curve(&rib(n as f32 / 12.0)),
            0.6 + 11.0 / depth,
            distant(NIGHT, depth),
        );
    }
    for up in [0.15, 0.3, 0.45, 0.6, 0.8] {
        let course = [0.0, 0.1, 0.25, 0.5, 0.75, 0.9, 1.0].map(|along| at(along, up));
        sheet.stroke(&Shape::curve(&course), 5.0 / depth, NIGHT.alpha(0.4));
    }
    sheet.stroke(&Shape::line(&lip), 52.0 / depth, distant(TIMBER, depth));
    for &tile_end in lip.iter().step_by(2) {
        sheet.dot(tile_end, 0.6 + 12.0 / depth, FLAME.mix(GOLD, 0.5));
    }
}

fn garland(sheet: &mut Sheet, chance: &mut Chance, depth: f32, height: f32, tilt: f32) {
    let cord: [Place; 9] = std::array::from_fn(|n| {
        let across = n as f32 / 4.0 - 1.0;
        (across * 2.7, height + across * tilt - 0.6 * (1.0 - across * across), depth)
    });
    sheet.stroke(&Shape::curve(&cord.map(project)), 10.0 / depth, TIMBER);
    let silks = [RED, GOLD, RED, JADE, RED, FLAME, RED, PLUM].into_iter().cycle();
    for (&(x, y, z), colour) in cord[1..8].iter().zip(silks.skip(depth as usize)) {
        standing(sheet, (x, y - 0.27, z), chance.between(0.7, 0.85), |sheet| {
            lantern(sheet, colour)
        });
    }
}

fn lantern(sheet: &mut Sheet, silk: Colour) {
    sheet.glow((0.0, 0.0), 72.0, silk.mix(FLAME, 0.6).alpha(0.6));
    sheet.stroke(&Shape::svg("M0-38V40"), 1.4, GOLD);
    sheet.stroke(&Shape::svg("M0 40L-4 62M0 40V64M0 40L4 62"), 2.2, silk.mix(FLAME, 0.3));
    sheet.dot((0.0, 38.0), 2.8, GOLD);
    sheet.fill(&Shape::rect(-12.0, -30.0, 24.0, 60.0), GOLD.shade(-0.2));
    let stops =
        [(0.0, CREAM), (0.3, silk.mix(GOLD, 0.6)), (0.7, silk), (1.0, silk.mix(TIMBER, 0.35))];
    sheet.fill(&Shape::ellipse((0.0, 0.0), 32.0, 26.0), Ink::radial((0.0, 3.0), 35.0, &stops));
    for across in [6.0, 17.0, 26.0] {
        sheet.stroke(
            &Shape::ellipse((0.0, 0.0), across, 25.6),
            0.7,
            silk.mix(TIMBER, 0.5).alpha(0.5),
        );
    }
}

/// Someone in a long robe, walking away.
fn walker(sheet: &mut Sheet, robe: Colour, parasol: Option<Colour>) {
    let cloth = Ink::linear(
        (-28.0, 0.0),
        (30.0, 0.0),
        &[(0.0, robe.mix(NIGHT, 0.6)), (0.7, robe), (1.0, robe.mix(GOLD, 0.6))],
    );
    sheet.stroke(&Shape::svg("M-7-10V-1M8-10V-4"), 7.0, NIGHT);
    sheet.fill(
        &Shape::svg(
            "M-5-140Q-18-136-20-124Q-30-96-27-70L-17-80Q-18-40-28-9Q0 0 25-10\
        Q16-44 16-80L27-72Q30-98 19-124Q17-136 5-140Z",
        ),
        cloth,
    );
    sheet.stroke(
        &Shape::svg("M-5-92Q-6-50-13-9M6-92Q6-50 10-9M-15-120L-16-82M14-120L16-82"),
        1.1,
        NIGHT.alpha(0.45),
    );
    sheet.stroke(&Shape::svg("M-13-100Q0-97 13-100M2-98Q6-80 2-62"), 3.5, GOLD);
    sheet.dot((1.5, -147.0), 9.0, hex(0xf0b088));
    sheet.dot((-1.0, -151.0), 10.5, NIGHT);
    sheet.dot((-3.0, -163.0), 5.5, NIGHT);
    if let Some(paper) = parasol {
        sheet.placed((10.0, -116.0), -14.0, (1.0, 1.0), |sheet| {
            sheet.stroke(&Shape::svg("M8 0L4-84"), 1.6, TIMBER);
            let canopy = Shape::svg("M-52-52Q-28-76 4-80Q36-76 60-52Q4-38-52-52Z");
            sheet.fill(
                &canopy,
                Ink::radial((14.0, -76.0), 60.0, &[(0.0, paper.mix(GOLD, 0.7)), (1.0, paper)]),
            );
            sheet.stroke(
                &Shape::svg("M-36-49L4-80L-16-46M4-45V-80L24-46M44-49L4-80"),
                0.8,
                TIMBER.alpha(0.5),
            );
        });
    }
}

fn cat(sheet: &mut Sheet) {
    let fur = Ink::linear((-14.0, 0.0), (16.0, 0.0), &[(0.0, GOLD), (1.0, FLAME.mix(TIMBER, 0.4))]);
    sheet.fill(&Shape::ellipse((2.0, 0.0), 22.0, 4.0), NIGHT.alpha(0.7));
    sheet.stroke(&Shape::svg("M10-2C34 2 22-20 31-26"), 4.0, fur.clone());
    sheet.fill(
        &Shape::svg(
            "M-11 0C-18-12-10-22-9-30Q-16-35-13-42L-14-52L-7-46H-2L4-52L5-41Q6-35 3-31\
        C16-22 20-6 12 0Z",
        ),
        fur,
    );
    sheet.stroke(
        &Shape::svg("M-3-26L5-27M0-19L11-19M2-12L14-10M-6-44V-40M-3-44V-40"),
        1.5,
        TIMBER.alpha(0.45),
    );
}

fn flower_pot(sheet: &mut Sheet, chance: &mut Chance, bloom: Colour) {
    sheet.fill(&Shape::ellipse((0.0, -1.0), 30.0, 6.0), NIGHT.alpha(0.7));
    let glaze =
        Ink::linear((-30.0, 0.0), (30.0, 0.0), &[(0.0, TILE), (0.6, hex(0xc4d4ec)), (1.0, TILE)]);
    sheet.fill(&Shape::svg("M-17 0C-36-20-36-42-22-52H22C36-42 36-20 17 0Z"), glaze);
    sheet.stroke(
        &Shape::svg("M-21-7H21M-29-24q7-14 14 0t15 0t15 0t14 0M-28-41H28"),
        2.4,
        hex(0x24409a),
    );
    let leaf = Shape::svg("M0 0Q10-8 24 0Q10 8 0 0Z");
    for n in 0..84 {
        let (sin, cos) = chance.between(-1.7, 1.7).sin_cos();
        let reach = chance.between(0.2, 1.0);
        let at = (sin * reach * 44.0, -58.0 - cos * reach * 55.0);
        sheet.placed(at, chance.between(-200.0, 20.0), (1.0, 1.0), |sheet| {
            if n < 68 {
                sheet.fill(&leaf, NIGHT.mix(JADE, n as f32 / 90.0));
            } else {
                for petal in [(4.0, 0.0), (1.2, 3.8), (-3.2, 2.4), (-3.2, -2.4), (1.2, -3.8)] {
                    sheet.dot(petal, 3.0, bloom.shade(petal.0 / 16.0));
                }
                sheet.dot((0.0, 0.0), 1.6, CREAM);
            }
        });
    }
}
