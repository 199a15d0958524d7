//! A glass mosaic: a boat and leaping fish on curling waves, between the sun and the moon.

use std::f32::consts::TAU;
use std::ops::Range;

use super::kit::{Chance, Colour, Point, Shape, Sheet, hex, lerp, polar};

const GROUT: Colour = hex(0x252238);
const IVORY: Colour = hex(0xfff6e0);
const STRAW: Colour = hex(0xffe28a);
const GOLD: Colour = hex(0xf9bb2d);
const AMBER: Colour = hex(0xee8a1c);
const CORAL: Colour = hex(0xe5502e);
const WINE: Colour = hex(0x96233a);
const ROSE: Colour = hex(0xd9647c);
const PLUM: Colour = hex(0x7d479a);
const NAVY: Colour = hex(0x14215e);
const COBALT: Colour = hex(0x1f4db0);
const AZURE: Colour = hex(0x2b90d6);
const TEAL: Colour = hex(0x0d7f88);
const JADE: Colour = hex(0x2fc0ae);
const ICE: Colour = hex(0xb4e8ea);

/// The side of an uncut tessera.
const TESSERA: f32 = 14.0;
const SUN: Point = (690.0, 275.0);
const MOON: Point = (170.0, 165.0);

/// The two edges of a wave that curls round the origin, one unit high.
#[rustfmt::skip]
const CURL: [[Point; 10]; 2] = [
    [(-2.7, 1.25), (-1.75, 0.65), (-1.05, -0.4), (-0.1, -1.0), (0.8, -0.65),
     (0.95, 0.15), (0.42, 0.62), (-0.08, 0.38), (-0.02, 0.0), (0.26, 0.02)],
    [(1.5, 1.5), (0.1, 1.2), (-0.42, 0.35), (-0.1, -0.32), (0.38, -0.3),
     (0.56, 0.08), (0.34, 0.36), (0.1, 0.27), (0.1, 0.12), (0.25, 0.1)],
];

pub fn paint(sheet: &mut Sheet) {
    sheet.wash(GROUT);
    let mut wall = Wall { sheet, chance: Chance::seeded(11) };
    wall.sky();
    wall.moon();
    wall.sun();
    for (x, y, size) in [(365., 55., 30.), (45., 355., 32.), (42., 40., 24.), (150., 415., 22.)] {
        wall.star((x, y), size);
    }
    // Each stretch of sea buries the foot of the wave behind it.
    wall.sea(0..9);
    wall.wave((920.0, 600.0), 66.0, &[IVORY, JADE, TEAL]);
    wall.boat();
    wall.sea(9..14);
    wall.wave((85.0, 630.0), 112.0, &[IVORY, ICE, AZURE, COBALT]);
    wall.sea(14..22);
    wall.wave((585.0, 790.0), 88.0, &[IVORY, ICE, JADE, TEAL]);
    wall.sea(22..33);
    wall.wave((275.0, 875.0), 118.0, &[IVORY, ICE, JADE, AZURE, COBALT]);
    wall.wave((865.0, 905.0), 128.0, &[IVORY, ICE, AZURE, AZURE, COBALT]);
    wall.fish((835.0, 722.0), 4.0, &[WINE, CORAL, ROSE, IVORY]);
    wall.fish((565.0, 938.0), 6.0, &[CORAL, AMBER, GOLD, IVORY]);
}

/// Each form is bedded in fresh grout, so the tesserae behind it look cut to fit.
struct Wall<'a> {
    sheet: &'a mut Sheet,
    chance: Chance,
}

impl Wall<'_> {
    fn sky(&mut self) {
        let dusk = [WINE, CORAL, AMBER, ROSE, PLUM, COBALT, NAVY, NAVY];
        for ring in 8..58 {
            let radius = ring as f32 * TESSERA;
            let lift = if ring % 5 == 0 { 0.1 } else { 0.0 };
            // Only the part of the ring above the sea is laid.
            let dip = ((600.0 - SUN.1) / radius).min(1.0).asin();
            let arc = |along: f32, across: f32| {
                polar(SUN, dip - along * (TAU / 2.0 + 2.0 * dip), radius + across * TESSERA)
            };
            self.course(arc, |(x, y)| {
                let night = (radius - 130.0) / 640.0 + (SUN.0 - x).max(0.0) / 5000.0;
                let afterglow = ((y - 400.0) / 900.0).max(0.0);
                Colour::ramp(&dusk, night - lift - afterglow * night)
            });
        }
    }

    fn moon(&mut self) {
        for ring in 0..10 {
            let halo = Colour::ramp(&[NAVY, NAVY, NAVY, AZURE, COBALT], ring as f32 / 9.0);
            self.ring(MOON, ring as f32 * TESSERA, |_| halo);
        }
        let crescent = |along: f32, across: f32| {
            let belly = 58.0 * (along * TAU / 2.0).sin();
            polar(MOON, 0.35 + along * 4.3, 106.0 - belly * across)
        };
        self.bands(crescent, &[IVORY, IVORY, STRAW]);
        self.star((205.0, 140.0), 36.0);
    }

    fn sun(&mut self) {
        for ray in (0..24).step_by(2).chain((1..24).step_by(2)) {
            let (length, colours) =
                if ray % 2 == 0 { (95.0, [STRAW, IVORY]) } else { (165.0, [GOLD, STRAW]) };
            let flame = |along: f32, across: f32| {
                let radius = 118.0 + length * along;
                let side = (across - 0.5) * (44.0 - 39.0 * along) + (along * 7.0).sin() * 9.0;
                polar(SUN, ray as f32 * TAU / 24.0 + side / radius, radius)
            };
            self.bands(flame, &colours);
        }
        let rings = [IVORY, IVORY, STRAW, STRAW, GOLD, GOLD, AMBER, GOLD, CORAL];
        for (ring, colour) in rings.into_iter().enumerate() {
            self.ring(SUN, ring as f32 * TESSERA, |_| colour);
        }
        self.sheet.dot(SUN, TESSERA - 1.0, IVORY);
    }

    fn star(&mut self, centre: Point, size: f32) {
        for point in 0..4 {
            let angle = point as f32 * TAU / 4.0 + 0.2;
            let [left, tip, right] = [(0.36, -0.78), (1.0, 0.0), (0.36, 0.78)]
                .map(|(reach, turn)| polar(centre, angle + turn, size * reach));
            let shard = Shape::polygon(&[centre, left, tip, right]);
            self.sheet.fill(&shard, self.chance.pick(&[GOLD, STRAW, IVORY]));
            self.sheet.stroke(&shard, 1.5, GROUT);
        }
    }

    fn sea(&mut self, rows: Range<usize>) {
        for row in rows {
            let depth = row as f32 / 32.0;
            let swell = |along: f32, across: f32| {
                let depth = depth + across / 32.0;
                let heave = (along * 19.0 + depth * 6.0).sin() * (5.0 + 22.0 * depth);
                (along * 1020.0 - 10.0, 570.0 + (row as f32 + across) * TESSERA + heave)
            };
            let water = [NAVY, COBALT, AZURE, TEAL, COBALT][row % 5].mix(NAVY, depth * 0.6);
            let glitter = if row % 2 == 1 { 1.3 - depth * 4.0 } else { 0.0 };
            self.course(
                swell,
                |(x, _)| {
                    if (x - SUN.0).abs() < glitter * 110.0 { GOLD } else { water }
                },
            );
        }
    }

    fn wave(&mut self, centre: Point, size: f32, colours: &[Colour]) {
        for ring in 0..(size * 0.7 / TESSERA) as usize {
            self.ring((centre.0 + size * 0.15, centre.1), ring as f32 * TESSERA, |_| NAVY);
        }
        let [crest, trough] =
            CURL.map(|edge| edge.map(|(x, y)| (centre.0 + x * size, centre.1 + y * size)));
        self.form(&crest, &trough, colours);
        for drop in 0..14 {
            let reach = size + self.chance.between(6.0, 26.0);
            let spray = Shape::circle(polar(centre, drop as f32 * 0.14 - 1.5, reach), 5.5);
            self.sheet.fill(&spray, IVORY);
            self.sheet.stroke(&spray, 1.5, GROUT);
        }
    }

    fn boat(&mut self) {
        self.form(&[(340., 290.), (366., 660.)], &[(351., 290.), (379., 660.)], &[WINE]);
        self.form(
            &[(336., 325.), (252., 450.), (222., 622.)],
            &[(341., 325.), (340., 460.), (358., 608.)],
            &[IVORY, CORAL, IVORY],
        );
        self.form(
            &[(356., 335.), (384., 470.), (382., 610.)],
            &[(362., 335.), (485., 450.), (535., 590.)],
            &[ICE, IVORY, IVORY],
        );
        self.form(
            &[(342., 284.), (385., 282.), (430., 300.)],
            &[(345., 316.), (387., 304.), (430., 304.)],
            &[JADE],
        );
        self.form(
            &[(215., 632.), (310., 648.), (460., 632.), (575., 585.)],
            &[(245., 685.), (325., 718.), (470., 700.), (570., 612.)],
            &[GOLD, CORAL, WINE, WINE],
        );
    }

    fn fish(&mut self, at: Point, degrees: f32, scales: &[Colour]) {
        self.sheet.placed(at, degrees, (1.0, 1.0), |sheet| {
            let mut wall = Wall { sheet, chance: Chance::seeded(at.0 as u64) };
            let fin = &scales[..3];
            wall.form(&[(-72., 14.), (-128., 6.)], &[(-68., 22.), (-104., 36.)], fin);
            wall.form(&[(-72., 18.), (-104., 36.)], &[(-64., 24.), (-92., 72.)], fin);
            wall.form(&[(30., -36.), (-30., -64.)], &[(-30., -15.), (-42., -34.)], fin);
            wall.form(
                &[(-78., 16.), (-25., -28.), (45., -38.), (102., -2.)],
                &[(-68., 28.), (-18., 22.), (46., 26.), (100., 8.)],
                scales,
            );
            wall.form(&[(42., 2.), (4., 14.)], &[(44., 10.), (20., 42.)], &scales[..2]);
            for (radius, colour) in [(10.0, GROUT), (8.5, IVORY), (4.5, GROUT)] {
                wall.sheet.dot((70.0, -9.0), radius, colour);
            }
        });
    }

    /// Tiles the space between two smooth edges.
    fn form(&mut self, one: &[Point], other: &[Point], colours: &[Colour]) {
        self.bands(|along, across| lerp(spline(one, along), spline(other, along), across), colours);
    }

    /// Tiles `surface` in lengthwise stripes, one for each colour.
    fn bands(&mut self, surface: impl Fn(f32, f32) -> Point, colours: &[Colour]) {
        for (band, &colour) in colours.iter().enumerate() {
            let count = colours.len() as f32;
            self.course(|along, across| surface(along, (band as f32 + across) / count), |_| colour);
        }
    }

    fn ring(&mut self, centre: Point, radius: f32, colour: impl Fn(Point) -> Colour) {
        let start = self.chance.between(0.0, TAU);
        let circle = |along, across| polar(centre, start + along * TAU, radius + across * TESSERA);
        self.course(circle, colour);
    }

    /// Walks along `surface`, a map of the unit square, laying as many tesserae abreast as fit.
    fn course(&mut self, surface: impl Fn(f32, f32) -> Point, colour: impl Fn(Point) -> Colour) {
        let mut along = 0.0;
        let mut from = [surface(0.0, 0.0), surface(0.0, 1.0)];
        let mut slots = Vec::new();
        while along < 1.0 {
            let speed = distance(lerp(from[0], from[1], 0.5), surface(along + 0.01, 0.5)) / 0.01;
            let step = (TESSERA * self.chance.between(0.85, 1.25) / speed).min(0.25);
            along = if along + step * 1.4 > 1.0 { 1.0 } else { along + step };
            let to = [surface(along, 0.0), surface(along, 1.0)];
            slots.push((from, to));
            from = to;
        }
        let near = slots.iter().map(|(start, _)| start[0]);
        let far = slots.iter().rev().map(|(start, _)| start[1]);
        self.sheet.fill(&Shape::polygon(&near.chain(from).chain(far).collect::<Vec<_>>()), GROUT);
        for (from, to) in slots {
            // The margin is wide because the fish are laid about their own origin.
            if to.iter().any(|&(x, y)| x.min(y) > -140.0 && x.max(y) < 1030.0) {
                self.abreast(from, to, colour(to[0]));
            }
        }
    }

    fn abreast(&mut self, from: [Point; 2], to: [Point; 2], colour: Colour) {
        let count = (distance(to[0], to[1]) / TESSERA).round().max(1.0);
        for index in 0..count as usize {
            let (near, far) = (index as f32 / count, (index + 1) as f32 / count);
            let corners = [(from, near), (to, near), (to, far), (from, far)];
            self.tessera(corners.map(|(edge, share)| lerp(edge[0], edge[1], share)), colour);
        }
    }

    fn tessera(&mut self, corners: [Point; 4], colour: Colour) {
        let middle = lerp(corners[0], corners[2], 0.5);
        let cut = corners.map(|corner| lerp(corner, middle, self.chance.between(0.05, 0.17)));
        self.sheet.fill(&Shape::polygon(&cut), colour.shade(self.chance.between(-0.12, 0.15)));
        if self.chance.happens(0.07) {
            self.sheet.fill(&Shape::polygon(&cut[..3]), IVORY.alpha(0.35));
        }
    }
}

fn distance(from: Point, to: Point) -> f32 {
    (to.0 - from.0).hypot(to.1 - from.1)
}

/// The point `share` of the way along a Catmull–Rom curve through `points`.
fn spline(points: &[Point], share: f32) -> Point {
    let last = points.len() - 1;
    let span = ((share * last as f32) as usize).min(last - 1);
    let t = share * last as f32 - span as f32;
    let (from, to) = (points[span], points[span + 1]);
    let before = if span > 0 { points[span - 1] } else { lerp(to, from, 2.0) };
    let after = if span + 1 < last { points[span + 2] } else { lerp(from, to, 2.0) };
    let middle = lerp(from, to, t);
    let leaving = lerp(lerp(before, from, t + 1.0), middle, (t + 1.0) / 2.0);
    lerp(leaving, lerp(middle, lerp(to, after, t - 1.0), t / 2.0), t)
}
