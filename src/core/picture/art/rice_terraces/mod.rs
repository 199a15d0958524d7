//! Flooded rice terraces holding the colours of a sunset.

mod palette;
mod ploughing;
mod sunset;

use std::f32::consts::TAU;

use palette::{
    BANK, CORAL, DUSK, GOLD, GRASS, MIST, PLUMAGE, ROSE, SHADOW, SHOOT, SUNLIGHT, THATCH, TIMBER,
    VIOLET, wading_egret,
};

use super::kit::{Chance, Colour, Ink, Point, Shape, Sheet};

/// The points round one terrace.
const STEPS: usize = 96;

/// A stack of terraces. `scale` shrinks with distance, and `crown` is the top terrace's radius.
struct Hill {
    top: Point,
    crown: f32,
    scale: f32,
    levels: usize,
    twist: f32,
}

const HILLS: [Hill; 6] = [
    Hill { top: (470.0, 385.0), crown: 30.0, scale: 0.36, levels: 13, twist: 4.0 },
    Hill { top: (950.0, 350.0), crown: 45.0, scale: 0.5, levels: 15, twist: 1.0 },
    Hill { top: (130.0, 385.0), crown: 65.0, scale: 0.66, levels: 13, twist: 2.6 },
    Hill { top: (835.0, 535.0), crown: 85.0, scale: 0.85, levels: 11, twist: 5.2 },
    Hill { top: (300.0, 745.0), crown: 205.0, scale: 1.3, levels: 6, twist: 0.3 },
    Hill { top: (880.0, 935.0), crown: 150.0, scale: 1.3, levels: 4, twist: 3.3 },
];

pub fn paint(sheet: &mut Sheet) {
    let chance = &mut Chance::seeded(5);
    sunset::paint(sheet, chance);
    valley(sheet, chance);
    for hill in &HILLS {
        for level in (0..hill.levels).rev() {
            hill.terrace(sheet, chance, level);
        }
        if hill.scale < 0.7 {
            mist(sheet, (hill.top.0 * 0.5 + 310.0, hill.top.1 + 210.0 * hill.scale), 300.0);
        }
    }
    for (x, y, size) in
        [(476., 383., 0.3), (930., 350., 0.45), (185., 388., 0.62), (860., 535., 1.)]
    {
        sheet.placed((x, y), 0.0, (size, size), |sheet| homestead(sheet, chance));
    }
    seedlings(sheet);
    ploughing::paint(sheet);
    for (x, y, size) in [(835.0, 938.0, 1.25), (925.0, 922.0, 0.95)] {
        mirrored(sheet, (x, y), size, wading_egret);
    }
    for (x, y, size) in [
        (770., 150., 0.9),
        (875., 95., 1.15),
        (905., 205., 0.7),
        (620., 95., 0.75),
        (430., 215., 0.85),
    ] {
        sheet.placed((x, y), chance.between(-15.0, 15.0), (size, size), flying_egret);
    }
    for (foot, lean, width) in [(-5.0, 0.16, 12.0), (48.0, -0.02, 17.0), (12.0, 0.05, 9.0)] {
        bamboo(sheet, chance, foot, lean, width);
    }
}

/// The forest that shows between the hills, paling into the mist.
fn valley(sheet: &mut Sheet, chance: &mut Chance) {
    let mist = MIST.mix(VIOLET, 0.3);
    let floor = Ink::linear((0.0, 470.0), (0.0, 660.0), &[(0.0, mist), (1.0, BANK)]);
    sheet.fill(&Shape::rect(-10.0, 500.0, 1020.0, 510.0), floor);
    for row in 0..22 {
        let (y, size) = (480.0 + row as f32 * (11.0 + row as f32 * 0.7), 11.0 + row as f32);
        let haze = 0.85 - row as f32 * 0.09;
        for tree in 0..=(700.0 / size) as usize {
            let (x, y) = (tree as f32 * size * 1.5, y + chance.between(-9.0, 9.0));
            let green = BANK.mix(chance.pick(&[GRASS, DUSK, SHADOW]), 0.4);
            let [shaded, lit] = [green, green.mix(SHOOT, 0.25)].map(|tone| tone.mix(mist, haze));
            sheet.dot((x, y), size, shaded);
            for _ in 0..3 {
                let spray =
                    (x + chance.between(-0.7, 0.7) * size, y - chance.between(0.2, 0.8) * size);
                tuft(sheet, spray, size * 0.55, lit);
            }
        }
    }
}

fn mist(sheet: &mut Sheet, at: Point, reach: f32) {
    sheet.placed(at, -4.0, (1.0, 0.2), |sheet| sheet.glow((0.0, 0.0), reach, MIST.alpha(0.7)));
}

impl Hill {
    /// The edge of a terrace, moved `drop` terrace heights down.
    fn contour(&self, level: usize, drop: f32) -> Vec<Point> {
        let level = level as f32;
        let radius = self.crown + (level * 40.0 + (level * 1.9).sin() * 10.0) * self.scale;
        let point = |step| {
            let angle = step as f32 * TAU / STEPS as f32;
            let spurs = 0.15 * (3.0 * angle + self.twist + level * 0.13).sin()
                + 0.085 * (7.0 * angle + self.twist * 2.0 - level * 0.2).sin()
                + 0.025 * (13.0 * angle + level * 0.4).sin();
            let reach = radius * (1.0 + spurs);
            let height = (level + drop) * 12.0 * self.scale;
            (self.top.0 + reach * angle.cos(), self.top.1 + height + reach * angle.sin() * 0.33)
        };
        (0..=STEPS).map(point).collect()
    }

    fn hazed(&self, colour: Colour) -> Colour {
        colour.mix(VIOLET.mix(MIST, 0.45), (0.8 - self.scale) * 0.9)
    }

    fn terrace(&self, sheet: &mut Sheet, chance: &mut Chance, level: usize) {
        let rim = self.contour(level, 0.0);
        let front = ..=STEPS / 2 + 4;
        let reflection = between(&rim[front], &self.contour(level, 1.4)[front]);
        sheet.fill(&reflection, self.hazed(DUSK).alpha(0.35));
        sheet.fill(&between(&rim[front], &self.contour(level, 1.0)[front]), self.hazed(BANK));
        if level == 0 {
            sheet.fill(&Shape::polygon(&rim), self.water(-0.08));
            self.ripples(sheet, chance);
        } else {
            self.paddies(sheet, chance, &rim, &self.contour(level - 1, 1.0));
        }
        sheet.stroke(&Shape::line(&rim), 4.0 * self.scale, self.hazed(GRASS.mix(BANK, 0.5)));
        sheet.stroke(&Shape::line(&rim[front]), 0.9, self.hazed(SHOOT.mix(GOLD, 0.5)));
        for &(x, y) in rim[front].iter().filter(|_| self.scale > 0.6) {
            let foot = (x + chance.between(-9.0, 9.0), y + chance.between(5.0, 12.0) * self.scale);
            tuft(sheet, foot, 6.0 * self.scale, self.hazed(GRASS));
        }
    }

    fn ripples(&self, sheet: &mut Sheet, chance: &mut Chance) {
        for _ in 0..30 {
            let x = self.top.0 + self.crown * chance.between(-0.6, 0.6);
            let y = self.top.1 + self.crown * chance.between(-0.18, 0.2);
            let ripple = Shape::ellipse((x, y), self.crown * chance.between(0.05, 0.2), 0.9);
            sheet.fill(&ripple, chance.pick(&[SUNLIGHT, CORAL]).alpha(0.6));
        }
    }

    /// Divides the ring between two contours into fields, most flooded and some in leaf.
    fn paddies(&self, sheet: &mut Sheet, chance: &mut Chance, rim: &[Point], back: &[Point]) {
        let mut start = 0;
        while start < STEPS {
            let end = (start + chance.pick(&[9, 14, 20, 26])).min(STEPS);
            let field = between(&rim[start..=end], &back[start..=end]);
            if chance.happens(0.17) {
                sheet.fill(&field, self.hazed(GRASS.mix(SHOOT, chance.between(0.1, 1.0))));
            } else {
                sheet.fill(&field, self.water(chance.between(0.0, 0.3)));
            }
            if self.scale > 0.8 && start < STEPS / 2 && chance.happens(0.35) {
                for (outer, inner) in rim[start..end].iter().zip(&back[start..end]) {
                    for row in [0.25, 0.5, 0.75] {
                        let x = outer.0 + (inner.0 - outer.0) * row;
                        tuft(
                            sheet,
                            (x, outer.1 + (inner.1 - outer.1) * row),
                            7.0 * self.scale,
                            BANK,
                        );
                    }
                }
            }
            sheet.stroke(&Shape::line(&[rim[end], back[end]]), 3.0 * self.scale, self.hazed(GRASS));
            start = end;
        }
    }

    /// The mirrored sky, which cools away from the sun's path.
    fn water(&self, coolness: f32) -> Ink {
        let sky = [SUNLIGHT, GOLD, CORAL, ROSE, VIOLET, DUSK];
        let stops = [(0.0, 0.62), (0.3, 0.22), (0.58, -0.08), (0.8, 0.25), (1.0, 0.6)]
            .map(|(at, share)| (at, Colour::ramp(&sky, share + coolness).shade(0.1)));
        Ink::linear((0.0, 0.0), (1000.0, 0.0), &stops)
    }
}

fn between(one: &[Point], other: &[Point]) -> Shape {
    Shape::polygon(&one.iter().chain(other.iter().rev()).copied().collect::<Vec<_>>())
}

fn tuft(sheet: &mut Sheet, (x, y): Point, size: f32, colour: Colour) {
    let blades =
        [(-0.1, 0.), (-0.5, -0.8), (-0.1, -0.4), (0., -1.2), (0.1, -0.4), (0.6, -0.9), (0.1, 0.)];
    sheet.fill(&Shape::polygon(&blades.map(|(dx, dy)| (x + dx * size, y + dy * size))), colour);
}

/// Rows newly set out in the two nearest ponds.
fn seedlings(sheet: &mut Sheet) {
    for (start, rows, count) in
        [((440.0, 742.0), 5, 5), ((775.0, 916.0), 3, 3), ((905.0, 958.0), 2, 6)]
    {
        for (row, plant) in
            (0..rows).flat_map(|row| (0..count).map(move |plant| (row as f32, plant as f32)))
        {
            let foot = (start.0 + plant * 17.0 - row * 5.0, start.1 + row * 12.0 + plant * 1.5);
            tuft(sheet, foot, -4.0, BANK.alpha(0.25));
            tuft(sheet, foot, 8.0, GRASS);
        }
    }
}

fn homestead(sheet: &mut Sheet, chance: &mut Chance) {
    sheet.fill(&Shape::ellipse((8.0, 2.0), 78.0, 17.0), GRASS);
    for (x, y) in [(62.0, -112.0), (92.0, -72.0)] {
        sheet.stroke(&Shape::curve(&[(x - 18.0, 2.0), (x - 4.0, y / 2.0), (x, y)]), 4.0, SHADOW);
        for frond in 0..13 {
            let (turn, colour) = (140.0 + frond as f32 * 21.0, chance.pick(&[BANK, SHADOW, GRASS]));
            leaf(sheet, (x, y), turn, chance.between(30.0, 42.0), colour);
        }
    }
    sheet.stroke(&Shape::svg("M-30 6V-14M-8 9V-14M14 9V-14M32 5V-14M-48 8L-34-14"), 3.0, SHADOW);
    sheet.fill(&Shape::rect(-35.0, -46.0, 70.0, 36.0), TIMBER);
    sheet.glow((-8.0, -24.0), 34.0, GOLD.alpha(0.6));
    sheet.fill(&Shape::svg("M-22-36h13v24h-13zM6-34h16v11h-16z"), GOLD);
    let straw = Ink::linear((-40.0, -70.0), (40.0, -40.0), &[(0.0, THATCH), (1.0, TIMBER)]);
    sheet.fill(&Shape::svg("M-54-38Q-28-56-20-86H20Q28-56 54-38Z"), straw);
    for reed in -8..=8 {
        let x = reed as f32;
        let line = Shape::curve(&[(x * 2.3, -85.0), (x * 3.7, -58.0), (x * 6.2, -37.0)]);
        sheet.stroke(&line, 0.8, TIMBER.alpha(0.6));
    }
}

/// Paints a figure standing in water, above a squat reflection dimmed by ripples.
fn mirrored(sheet: &mut Sheet, at: Point, size: f32, figure: fn(&mut Sheet, f32)) {
    sheet.placed(at, 0.0, (size, -size * 0.42), |sheet| figure(sheet, 0.28));
    for reach in [24.0 * size, 46.0 * size] {
        sheet.stroke(&Shape::ellipse(at, reach, reach * 0.14), 1.0, SUNLIGHT.alpha(0.6));
    }
    sheet.placed(at, 0.0, (size, size), |sheet| figure(sheet, 1.0));
}

fn flying_egret(sheet: &mut Sheet) {
    sheet.fill(&Shape::svg("M-8 0Q-22-20-12-44Q2-26 10 0Z"), MIST);
    sheet.stroke(&Shape::svg("M20 5L52 12M20 6L50 16"), 1.2, SHADOW);
    let body = Shape::svg(
        "M-38-4Q-28-10-20-1L-8-2Q-6-28 38-42L31-32L34-30L25-23L27-20L18-14L12 0L28 6\
         Q0 14-20 6Q-28-3-38-2Z",
    );
    sheet.fill(&body, PLUMAGE);
    sheet.fill(&Shape::svg("M-36-6L-52-1L-36-2Z"), GOLD);
}

fn bamboo(sheet: &mut Sheet, chance: &mut Chance, foot: f32, lean: f32, width: f32) {
    let joint = |index: f32| (foot + lean * index * index * 9.0, 1020.0 - index * 88.0);
    for index in 0..12 {
        let (from, to) = (joint(index as f32), joint(index as f32 + 0.96));
        sheet.stroke(&Shape::line(&[from, to]), width, SHADOW);
        let lit = [from, to].map(|(x, y)| (x + width * 0.25, y));
        sheet.stroke(&Shape::line(&lit), width * 0.22, GRASS);
        sheet.fill(&Shape::ellipse(from, width * 0.65, 1.8), SHOOT.mix(BANK, 0.4));
        if (2..8).contains(&index) {
            continue;
        }
        let tip = (to.0 + chance.between(-40.0, 110.0), to.1 - chance.between(0.0, 45.0));
        sheet.stroke(&Shape::line(&[to, tip]), 1.6, SHADOW);
        for blade in 0..5 {
            let turn = blade as f32 * 28.0 + chance.between(-25.0, 5.0);
            let colour = chance.pick(&[SHADOW, SHADOW, BANK, GRASS]);
            leaf(sheet, tip, turn, chance.between(45.0, 80.0), colour);
        }
    }
}

fn leaf(sheet: &mut Sheet, at: Point, degrees: f32, length: f32, colour: Colour) {
    let blade = Shape::svg("M0 0Q.35-.2 1 .08Q.4 .1 0 0Z");
    sheet.placed(at, degrees, (length, length), |sheet| sheet.fill(&blade, colour));
}
