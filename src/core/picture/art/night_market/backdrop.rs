//! The sky, the far shore and the water.

use std::f32::consts::TAU;

use super::super::kit::{Chance, Colour, Ink, Point, Shape, Sheet, polar};
use super::palette::{
    AMBER, CREAM, ICE, INDIGO, LIME, NIGHT, ORANGE, PLUM, RED, ROSE, SHORE, TEAL,
};

const LIGHTS: [Colour; 5] = [AMBER, AMBER, ROSE, ICE, ORANGE];
const HUB: Point = (735.0, 335.0);

pub fn paint(sheet: &mut Sheet, chance: &mut Chance) {
    sky(sheet, chance);
    for (at, radius, colour) in [
        ((165.0, 135.0), 175.0, AMBER),
        ((440.0, 200.0), 125.0, ROSE),
        ((560.0, 65.0), 85.0, LIME),
        ((915.0, 75.0), 115.0, ICE),
    ] {
        firework(sheet, chance, at, radius, colour);
    }
    sky_lanterns(sheet);
    skyline(sheet, chance);
    ferris_wheel(sheet);
    water(sheet, chance);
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
            polar((at.0, at.1 + share * share * length * 0.16), angle, length * share)
        });
        let stops = [(0.0, colour.alpha(0.0)), (1.0, colour)];
        sheet.stroke(&Shape::curve(&trail), 2.2, Ink::linear(trail[0], trail[2], &stops));
        sheet.dot(trail[2], chance.between(1.0, 2.3), colour.shade(0.7));
        let ember = polar(trail[2], chance.between(0.0, TAU), 14.0);
        sheet.dot(ember, 1.2, chance.pick(&LIGHTS));
    }
    sheet.glow(at, radius * 0.2, CREAM);
}

fn sky_lanterns(sheet: &mut Sheet) {
    let paper = Shape::svg("M-5 9L-8-6Q0-14 8-6L5 9Q0 11-5 9Z");
    let flame = Ink::linear((0.0, -11.0), (0.0, 9.0), &[(0.0, RED), (0.5, ORANGE), (1.0, CREAM)]);
    for (x, y, size) in [
        (385., 32., 1.0),
        (425., 62., 0.7),
        (452., 20., 0.6),
        (362., 78., 0.55),
        (672., 28., 0.7),
        (668., 122., 0.9),
        (612., 172., 0.6),
        (975., 245., 1.1),
        (935., 222., 0.6),
        (955., 305., 0.75),
        (985., 362., 0.6),
        (948., 405., 0.5),
        (300., 285., 0.9),
        (338., 322., 0.6),
        (262., 338., 0.55),
        (520., 335., 0.7),
        (18., 278., 0.6),
    ] {
        sheet.placed((x, y), (x * 0.7_f32).sin() * 12.0, (size, size), |sheet| {
            sheet.glow((0.0, 3.0), 24.0, ORANGE.alpha(0.5));
            sheet.fill(&paper, flame.clone());
            sheet.stroke(&Shape::svg("M-2 9L-3-9M2 9L3-9"), 0.5, RED.alpha(0.6));
        });
    }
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
        let tip = polar(HUB, angle, 182.0);
        let [left, right] = [-TAU / 40.0, TAU / 40.0].map(|turn| polar(HUB, angle + turn, 112.0));
        sheet.stroke(&Shape::polygon(&[HUB, left, tip, right]), 1.1, CREAM.alpha(0.65));
        for lamp in 2..13 {
            sheet.dot(polar(HUB, angle, lamp as f32 * 14.0), 2.1, colour.shade(0.4));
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
