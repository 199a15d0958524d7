//! The limestone ranges.

use std::f32::consts::TAU;

use super::super::kit::{Chance, Colour, Ink, Point, Shape, Sheet, hex};
use super::palette::{AMBER, INK, JADE, MIST, SHORE, SUN, spread};

/// The middle of a peak's foot along the shore, its height and its half width.
type Peak = (f32, f32, f32);

/// Far to near: each range's colour, the level of its foot and its peaks.
pub const RANGES: [(Colour, f32, &[Peak]); 4] = [
    (hex(0xe8949a), 620.0, FAR_PEAKS),
    (hex(0x9c6fa8), 660.0, MIDDLE_PEAKS),
    (hex(0x4c589c), 695.0, &[(170.0, 400.0, 105.0), (305.0, 205.0, 70.0), (710.0, 125.0, 60.0)]),
    (hex(0x1f5c78), SHORE, &[(45.0, 300.0, 105.0), (205.0, 150.0, 80.0), (370.0, 85.0, 60.0)]),
];
const FAR_PEAKS: &[Peak] =
    &[(330.0, 250.0, 75.0), (460.0, 170.0, 80.0), (635.0, 205.0, 75.0), (770.0, 270.0, 80.0)];
const MIDDLE_PEAKS: &[Peak] =
    &[(265.0, 320.0, 80.0), (395.0, 190.0, 65.0), (715.0, 235.0, 80.0), (950.0, 350.0, 105.0)];

pub fn paint(sheet: &mut Sheet, chance: &mut Chance) {
    let valley = Ink::linear((0.0, 500.0), (0.0, 620.0), &[(0.0, MIST.alpha(0.0)), (1.0, MIST)]);
    sheet.fill(&Shape::rect(-5.0, 500.0, 1010.0, 220.0), valley);
    let wisp = |sheet: &mut Sheet| sheet.glow((0.0, 0.0), 28.0, MIST.alpha(0.7));
    for (depth, (colour, foot, peaks)) in RANGES.into_iter().enumerate() {
        let haze = MIST.mix(colour, depth as f32 * 0.1);
        for &(x, height, width) in peaks {
            peak(sheet, chance, (x, foot), (width, height), [colour, haze]);
        }
        if depth == 0 {
            foothills(sheet);
        }
        for _ in 0..5 {
            let at = (chance.between(0.0, 1000.0), foot - chance.between(10.0, 70.0));
            sheet.placed(at, 0.0, (7.0, 1.0), wisp);
        }
    }
}

/// Low hills that close the valley under the sun.
fn foothills(sheet: &mut Sheet) {
    let chance = &mut Chance::seeded(9);
    for (x, foot, size, nearness) in [
        (545.0, 640.0, (46.0, 108.0), 0.0),
        (478.0, 680.0, (56.0, 112.0), 0.3),
        (622.0, 685.0, (58.0, 118.0), 0.4),
        (556.0, 700.0, (52.0, 92.0), 0.2),
    ] {
        let rock = RANGES[0].0.mix(RANGES[1].0, nearness);
        peak(sheet, chance, (x, foot), size, [rock, MIST]);
    }
}

/// A limestone tower, fluted by rain and dotted with trees, its foot lost in `haze`.
pub fn peak(
    sheet: &mut Sheet,
    chance: &mut Chance,
    (x, foot): Point,
    (width, height): Point,
    [rock, haze]: [Colour; 2],
) {
    let (phase, lean) = (chance.between(0.0, TAU), chance.between(-0.15, 0.15));
    let at = |across: f32, up: f32| {
        let bell = (1.0 - across.abs().powf(2.6)).max(0.0).powf(1.5);
        let ledges = 1.0 + 0.05 * (across * 9.0 + phase).sin() + 0.015 * (across * 27.0).sin();
        let rise = bell * ledges * up;
        let jog = (rise * height / 17.0 + phase + across * 4.0).sin() * 2.5;
        (x + (across + lean * (rise - 1.0)) * width * 1.1 + jog, foot - rise * height)
    };
    let fade = |top, bottom| {
        Ink::linear((x, foot - height * 0.8), (x, foot), &[(0.0, top), (1.0, bottom)])
    };
    let ridge: Vec<_> = (-40..=40).map(|n| at(n as f32 / 40.0, 1.0)).collect();
    sheet.fill(&Shape::polygon(&ridge), fade(rock, haze));
    let sunward = (SUN.0 - x).signum();
    for _ in 0..(width / 4.0) as u32 {
        let (across, top) = (chance.between(-0.75, 0.75), chance.between(0.5, 1.0));
        let (thick, long) = (chance.between(0.03, 0.11), chance.between(0.25, 0.5));
        let edge = |side: f32| {
            (0..=8).map(move |n| {
                let down = n as f32 / 8.0;
                at(
                    across + side * thick * (down * (1.0 - down)).sqrt() + across * down * 0.15,
                    top - long * down,
                )
            })
        };
        let tint = if across * sunward > 0.1 {
            rock.mix(AMBER, 0.6).alpha(0.4)
        } else {
            rock.mix(INK, 0.45).alpha(0.25)
        };
        sheet.fill(
            &Shape::polygon(&edge(-1.0).chain(edge(1.0).rev()).collect::<Vec<_>>()),
            fade(tint, tint.alpha(0.0)),
        );
    }
    weathering(sheet, at, (width, height), [rock, haze]);
    for _ in 0..(width * height / 700.0 + 14.0) as u32 {
        let (across, up) = (chance.between(-0.75, 0.75), chance.between(0.45, 1.3).min(1.0));
        let (u, v) = at(across, up);
        let leaf = rock.mix(JADE, (foot - 610.0) / 500.0).shade(chance.between(-0.2, 0.06));
        let (leaf, size) = (
            leaf.mix(haze, (v - foot) / (height * 0.8) + 0.9),
            (1.5 + width / 40.0) * chance.between(0.6, 1.1),
        );
        for n in [-1.0_f32, 0.0, 1.0] {
            sheet.fill(
                &Shape::ellipse((u + n * size, v + n.abs() * size * 0.7), size, size * 0.75),
                leaf,
            );
        }
    }
}

/// Cracks, ledges and scrub over the whole of a face. `at` maps (across, up) on it to the picture.
fn weathering(
    sheet: &mut Sheet,
    at: impl Fn(f32, f32) -> Point,
    (width, height): Point,
    [rock, haze]: [Colour; 2],
) {
    let chance = &mut Chance::seeded((width * height) as u64);
    let scrub =
        Shape::svg("M-2 .5a.8 .8 0 0 1 .9-1a1.1 1.1 0 0 1 2.1-.1a.85 .85 0 0 1 1 1.1Q0 .9-2 .5Z");
    let (foot, summit) = (at(0.0, 0.0).1, at(0.0, 1.0).1);
    for (across, rise) in spread(chance, (-0.85, 0.0), (0.85, height), (15.0 / width, 21.0)) {
        let up = rise / (foot - at(across, 1.0).1);
        if !(0.03..0.95).contains(&up) {
            continue;
        }
        let (x, y) = at(across, up);
        let clear = ((foot - y) / (foot - summit) * 1.25).min(1.0);
        let stone = haze.mix(rock, clear);
        // Rock this near is too dark to show a crack, so there the scrub is lit instead.
        let near = foot > SHORE;
        if chance.happens(if near { 0.75 } else { 0.9 - clear }) {
            let size = chance.between(2.2, 3.6) + width / 110.0;
            let leaf = if near {
                stone.mix(JADE, chance.between(0.3, 0.7))
            } else {
                stone.mix(rock.shade(-0.15), 0.4)
            };
            sheet.placed((x, y), 0.0, (size, size), |sheet| sheet.fill(&scrub, leaf));
            continue;
        }
        let (long, slant) = (chance.between(16.0, 38.0).min(foot - y), across * 7.0);
        let side = -across.signum();
        let crack = [
            (side * 7.0, -1.5),
            (0.0, 0.0),
            (slant * 0.3 - side, long * 0.35),
            (slant, long),
            (slant * 0.35 + side * 1.2, long * 0.35),
            (side * 2.2, 1.8),
        ];
        let crack = Shape::polygon(&crack.map(|(dx, dy)| (x + dx, y + dy)));
        sheet.fill(&crack, stone.mix(INK, 0.42).alpha(0.2 + 0.35 * clear));
        let ledge = [(x, y), (x + side * 3.0, y - 2.6), (x + side * 9.0, y - 1.8)];
        sheet.fill(&Shape::polygon(&ledge), stone.mix(MIST, 0.35));
    }
}
