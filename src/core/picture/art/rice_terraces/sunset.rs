//! The sky, and the sun going down behind the mountains.

use std::f32::consts::{PI, TAU};

use super::super::kit::{Chance, Colour, Ink, Point, Shape, Sheet, polar};
use super::palette::{CORAL, DUSK, GOLD, MIST, PLUMAGE, ROSE, SUNLIGHT, VIOLET};

const SUN: Point = (648.0, 246.0);

pub fn paint(sheet: &mut Sheet, chance: &mut Chance) {
    sky(sheet, chance);
    cirrus(sheet);
    cloud_bank(sheet, chance, (395.0, 118.0), 130.0);
    cloud_bank(sheet, chance, (750.0, 52.0), 90.0);
    ridges(sheet, chance);
}

fn sky(sheet: &mut Sheet, chance: &mut Chance) {
    let stops = [(0.0, DUSK), (0.25, VIOLET), (0.5, ROSE), (0.72, CORAL), (0.95, GOLD)];
    let dusk = Ink::linear((0.0, -20.0), (0.0, 270.0), &stops);
    sheet.fill(&Shape::rect(-10.0, -10.0, 1020.0, 400.0), dusk);
    sheet.glow(SUN, 250.0, GOLD);
    for ray in 0..11 {
        let angle = PI + 0.16 + ray as f32 * 0.275;
        let beam = [SUN, polar(SUN, angle, 330.0), polar(SUN, angle + 0.1, 330.0)];
        let fading = [(0.0, SUNLIGHT.alpha(0.42)), (1.0, SUNLIGHT.alpha(0.0))];
        sheet.fill(&Shape::polygon(&beam), Ink::linear(SUN, beam[1], &fading));
    }
    sheet.dot(SUN, 58.0, PLUMAGE);
    for cloud in 0..26 {
        let (x, y) = (cloud as f32 * 40.0, chance.between(10.0, 205.0));
        let body = Colour::ramp(&[DUSK, VIOLET, ROSE, CORAL], y / 200.0);
        let lining = Colour::ramp(&[ROSE, CORAL, GOLD, SUNLIGHT], y / 200.0);
        for (drop, colour) in [(4.0, lining), (4.0, lining), (0.0, body), (-4.0, body)] {
            let (x, reach) = (x + chance.between(-35.0, 35.0), chance.between(50.0, 120.0));
            let puff = [(-1.0, 4.0), (-0.3, -5.0), (0.2, -9.0), (1.0, -3.0), (0.1, 5.0)];
            let wisp = Shape::blob(&puff.map(|(dx, dy)| (x + dx * reach, y + dy + drop)));
            sheet.fill(&wisp, colour.alpha(0.7));
        }
    }
}

/// Faint streaks over the whole sky, a shade warmer than the air behind them.
fn cirrus(sheet: &mut Sheet) {
    let chance = &mut Chance::seeded(1);
    for streak in 0..130 {
        let (x, y) = ((streak as f32 * 0.618).fract() * 1000.0, streak as f32 * 2.0);
        let tint = Colour::ramp(&[ROSE, CORAL, GOLD, SUNLIGHT], y / 260.0).alpha(0.4);
        sheet.fill(
            &Shape::ellipse((x, y), chance.between(30.0, 70.0), chance.between(0.8, 1.8)),
            tint,
        );
    }
}

/// A bank of cloud, lit from below by the setting sun.
fn cloud_bank(sheet: &mut Sheet, chance: &mut Chance, (x, y): Point, reach: f32) {
    for (lift, colour) in [(34.0, ROSE), (22.0, CORAL), (9.0, MIST), (0.0, GOLD)] {
        for _ in 0..40 {
            let side = chance.between(-1.0, 1.0);
            let height = 2.0 + (1.0 - side.abs()) * chance.between(2.0, 9.0 + lift * 0.4);
            let rise = height + lift * (1.1 - side.abs()) + chance.between(-5.0, 5.0);
            let centre = (x + side * reach, y - side * 8.0 - rise);
            sheet.fill(&Shape::ellipse(centre, 20.0 + height, height), colour);
        }
    }
}

fn ridges(sheet: &mut Sheet, chance: &mut Chance) {
    for (base, colour) in [(285.0, ROSE.mix(VIOLET, 0.15)), (330.0, VIOLET), (385.0, DUSK)] {
        let phase = chance.between(0.0, TAU);
        let mut outline = vec![(1010.0, base + 160.0), (-10.0, base + 160.0)];
        outline.extend((-1..=202).map(|step| {
            let x = step as f32 * 5.0;
            let peaks = 1.6 - (x / 83.0 + phase).sin().abs() + 0.3 * (x / 23.0 + phase).sin();
            let valley = 0.3 + (x - SUN.0).abs() / 520.0;
            // A summit of the farthest range stands across the sun, to show which is in front.
            let summit = 234.0 + (x - 612.0).abs() * 0.52 + (x / 6.0).sin() * 1.5;
            let crest = base - 46.0 * peaks * valley;
            (x, if base < 300.0 { crest.min(summit) } else { crest } + chance.between(-1.5, 1.5))
        }));
        let haze = [(0.0, colour), (1.0, colour.mix(MIST, 0.85))];
        let ink = Ink::linear((0.0, base - 60.0), (0.0, base + 50.0), &haze);
        sheet.fill(&Shape::polygon(&outline), ink);
        gullies(sheet, &outline[2..], colour);
        let glint = [(0.0, GOLD.alpha(0.0)), (0.64, GOLD.alpha(0.9)), (1.0, GOLD.alpha(0.1))];
        sheet.stroke(
            &Shape::line(&outline[2..]),
            1.2,
            Ink::linear((0.0, 0.0), (1000.0, 0.0), &glint),
        );
    }
}

/// Folds that run down from a crest, shaded on the side away from the sun.
fn gullies(sheet: &mut Sheet, crest: &[Point], rock: Colour) {
    let chance = &mut Chance::seeded(crest[0].1 as u64);
    for stretch in crest.as_chunks::<7>().0 {
        let (x, y) = stretch[3];
        let slope = stretch[6].1 - stretch[0].1;
        let (long, drift) = (
            chance.between(40.0, 66.0),
            (slope * -1.6).clamp(-16.0, 16.0) + (SUN.0 - x).signum() * -12.0,
        );
        let mut fold = stretch[1..6].to_vec();
        for (down, aside) in
            [(0.3, 5.0), (0.5, 7.0), (1.0, 0.0), (0.6, -2.0), (0.42, -8.0), (0.22, -6.0)]
        {
            fold.push((x + drift * down + aside + chance.between(-2.0, 2.0), y + long * down));
        }
        let tint =
            if slope * (SUN.0 - x) > 0.0 { rock.mix(CORAL, 0.55) } else { rock.mix(DUSK, 0.35) };
        let fading = [(0.0, tint.alpha(0.6)), (1.0, tint.alpha(0.1))];
        sheet.fill(&Shape::polygon(&fold), Ink::linear((x, y), (x, y + long), &fading));
    }
}
