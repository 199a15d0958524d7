//! The finale: fireworks over the island, seen across the water.
//! It may be cropped to its middle half either way, so the six places all stand in that square.

use std::f32::consts::TAU;

use huarong_core::picture::art::kit::{
    Chance, Colour, Ink, Point, SIDE, Shape, Sheet, hex, lerp, polar,
};

use super::brush::{Brush, WHITE, every, fade};
use super::fireworks::Burst;
use super::landmarks::{
    Landmark, Light, cottage, lighthouse, temple, town, walled_garden, workshop,
};
use super::motifs::{boat, foliage, peak};

const WATERLINE: f32 = 626.0;
const LIGHTHOUSE: Point = (688.0, 610.0);
const LIGHTHOUSE_SCALE: f32 = 0.72;
const NIGHT: Colour = hex(0x0c0e34);
const DUSK: Colour = hex(0x2a1c68);
const AFTERGLOW: Colour = hex(0xb0488c);
const HILL: Colour = hex(0x16305c);
const GOLD: Colour = hex(0xffc848);
const ROSE: Colour = hex(0xff5c9c);
const JADE: Colour = hex(0x48f0c0);
const SKY_BLUE: Colour = hex(0x60b8ff);
const FLAME: Colour = hex(0xff6a40);
const VIOLET: Colour = hex(0xc080ff);
const LAMP: Colour = hex(0xffe9a0);

const BURSTS: [Burst; 11] = [
    burst((130.0, 120.0), 104.0, [VIOLET, SKY_BLUE], 0.12),
    burst((880.0, 130.0), 112.0, [FLAME, GOLD], 0.14),
    burst((700.0, 70.0), 62.0, [SKY_BLUE, WHITE], 0.1),
    burst((300.0, 62.0), 54.0, [JADE, LAMP], 0.1),
    burst((500.0, 196.0), 184.0, [GOLD, FLAME], 0.16),
    burst((276.0, 312.0), 122.0, [ROSE, LAMP], 0.12),
    burst((728.0, 306.0), 124.0, [JADE, SKY_BLUE], 0.12),
    burst((92.0, 372.0), 78.0, [GOLD, LAMP], 0.42),
    burst((916.0, 380.0), 76.0, [VIOLET, ROSE], 0.2),
    burst((192.0, 476.0), 42.0, [SKY_BLUE, WHITE], 0.1),
    burst((826.0, 474.0), 44.0, [GOLD, FLAME], 0.1),
];

const fn burst(centre: Point, radius: f32, colours: [Colour; 2], droop: f32) -> Burst {
    Burst { centre, radius, colours, droop }
}

pub fn ending(sheet: &mut Sheet) {
    let chance = &mut Chance::seeded(9);
    sky(sheet, chance);
    for burst in BURSTS {
        firework(sheet, chance, burst);
    }
    water(sheet, chance);
    island(sheet);
    beam(sheet);
    for (at, scale) in [((150.0, 700.0), 0.8), ((850.0, 722.0), 1.0), ((640.0, 880.0), 1.25)] {
        sheet.at(at, scale, lit_boat);
    }
}

fn sky(sheet: &mut Sheet, chance: &mut Chance) {
    let air = [NIGHT, NIGHT.mix(DUSK, 0.5), DUSK, DUSK.mix(AFTERGLOW, 0.25), AFTERGLOW];
    sheet.wash(fade(0.0, WATERLINE, &air));
    for _ in 0..160 {
        let star = (chance.between(0.0, SIDE), chance.between(0.0, 520.0));
        sheet.dot(star, chance.between(0.6, 1.6), WHITE.alpha(chance.between(0.3, 0.9)));
    }
    for (x, scale) in [(20.0, 0.26), (110.0, 0.17), (900.0, 0.18), (990.0, 0.28)] {
        peak(sheet, (x, WATERLINE), scale, DUSK.mix(AFTERGLOW, 0.3));
    }
}

fn firework(sheet: &mut Sheet, chance: &mut Chance, burst: Burst) {
    let Burst { centre, radius, colours: [colour, heart], .. } = burst;
    sheet.glow(centre, radius * 1.4, colour.mix(ROSE, 0.25).alpha(0.5));
    let launch = (lerp(centre, (500.0, 0.0), 0.4).0, WATERLINE - 30.0);
    let bend = (lerp(launch, centre, 0.35).0, lerp(launch, centre, 0.55).1);
    let trail = fade(centre.1, launch.1, &[colour.alpha(0.0), colour.alpha(0.45)]);
    sheet.stroke(&Shape::curve(&[launch, bend, centre]), 1.8, trail);
    burst.paint(sheet, chance, 1.7 + radius / 80.0);
    for _ in 0..(radius * 0.6) as u32 {
        let (x, y) = polar(centre, chance.between(0.0, TAU), radius * chance.between(0.5, 1.2));
        let ember = (x, y + radius * burst.droop);
        sheet.dot(ember, chance.between(0.7, 1.9), chance.pick(&[colour, heart, WHITE]));
    }
}

fn water(sheet: &mut Sheet, chance: &mut Chance) {
    let depths = [DUSK.mix(AFTERGLOW, 0.55), DUSK, NIGHT.mix(DUSK, 0.4), NIGHT];
    sheet.band(WATERLINE, SIDE + 10.0, fade(WATERLINE, SIDE, &depths));
    sheet.placed((0.0, WATERLINE * 1.7), 0.0, (1.0, -0.7), island);
    // Ripples in the water's own colour break the mirror image up.
    let colour_at = |y: f32| Colour::ramp(&depths, (y - WATERLINE) / (SIDE - WATERLINE));
    for y in every(WATERLINE, 810.0, 5.0) {
        sheet.band(y, y + 5.0, colour_at(y).alpha(0.3 + (y - WATERLINE) / 420.0));
        for _ in 0..5 {
            let ripple = (chance.between(150.0, 850.0), y);
            sheet.oval(ripple, chance.between(20.0, 60.0), 1.5, colour_at(y));
        }
    }
    for Burst { centre: (x, y), radius, colours, .. } in BURSTS {
        let mirrored = WATERLINE + (WATERLINE - y) * 0.56;
        sheet.placed((x, mirrored), 0.0, (1.0, 0.75), |sheet| {
            sheet.glow((0.0, 0.0), radius * 1.2, colours[0].alpha(0.32));
            for _ in 0..(radius * 0.7) as u32 {
                let out = chance.between(0.05, 1.0);
                let glint = polar((0.0, 0.0), chance.between(0.0, TAU), radius * out * 0.95);
                let colour = colours[1].mix(colours[0], out * 2.0).alpha(0.9 - out * 0.55);
                sheet.oval(glint, chance.between(5.0, 22.0), 1.9, colour);
            }
        });
    }
}

/// Three terraces, from the summit down to the quay.
fn island(sheet: &mut Sheet) {
    sheet.form("M290 600C350 500 420 462 500 462S650 500 710 600Z", HILL.mix(DUSK, 0.5));
    grove(sheet, &[(428.0, 470.0), (572.0, 470.0), (470.0, 496.0), (530.0, 498.0)]);
    place(sheet, (500.0, 470.0), 0.66, temple);
    sheet.form("M190 620C260 550 330 530 420 536S560 536 600 534S740 550 810 620Z", HILL);
    grove(sheet, &[(326.0, 536.0), (502.0, 530.0), (296.0, 548.0), (672.0, 542.0)]);
    place(sheet, (404.0, 544.0), 0.56, town);
    place(sheet, (594.0, 544.0), 0.52, workshop);
    let shore = "M130 626C180 606 230 598 300 600S440 606 500 606S680 590 740 596S830 610 870 626Z";
    sheet.form(shore, HILL.mix(NIGHT, 0.45));
    grove(sheet, &[(246.0, 594.0), (214.0, 604.0), (400.0, 598.0), (600.0, 596.0), (782.0, 600.0)]);
    place(sheet, (318.0, 612.0), 0.54, cottage);
    place(sheet, (500.0, 618.0), 0.52, walled_garden);
    place(sheet, LIGHTHOUSE, LIGHTHOUSE_SCALE, lighthouse);
    festoon(sheet);
}

fn place(sheet: &mut Sheet, foot: Point, scale: f32, landmark: Landmark) {
    sheet.at(foot, scale, |sheet| {
        sheet.glow((0.0, -50.0), 170.0, GOLD.mix(FLAME, 0.3).alpha(0.55));
        landmark(sheet, Light::Night);
    });
}

fn grove(sheet: &mut Sheet, trees: &[Point]) {
    for &(x, y) in trees {
        foliage(sheet, (x, y), (24.0, 19.0), hex(0x04404c));
    }
}

/// Strings of lamps along the quay.
fn festoon(sheet: &mut Sheet) {
    for (n, x) in every(176.0, 830.0, 11.0).enumerate() {
        let lamp = (x, WATERLINE - 12.0 + 7.0 * (x / 21.0).sin().abs());
        let colour = [LAMP, FLAME, GOLD, ROSE][n % 4];
        sheet.dot(lamp, 5.0, colour.alpha(0.25));
        sheet.dot(lamp, 2.2, colour.shade(0.3));
    }
}

fn beam(sheet: &mut Sheet) {
    sheet.at(LIGHTHOUSE, LIGHTHOUSE_SCALE, |sheet| {
        let fading = [(0.0, LAMP.alpha(0.7)), (1.0, LAMP.alpha(0.0))];
        sheet.form("M10-134L460-170V-70L10-124Z", Ink::linear((0.0, 0.0), (460.0, 0.0), &fading));
    });
}

fn lit_boat(sheet: &mut Sheet) {
    sheet.oval((0.0, 4.0), 50.0, 5.0, NIGHT.alpha(0.5));
    boat(sheet, NIGHT, [FLAME.mix(DUSK, 0.25), GOLD.mix(DUSK, 0.3)]);
    sheet.glow((-34.0, -20.0), 24.0, GOLD);
    sheet.dot((-34.0, -20.0), 4.0, LAMP);
}
