//! A farmer ploughing the nearest pond behind a water buffalo.

use super::super::kit::{Chance, Colour, Ink, Shape, Sheet, hex};
use super::palette::{
    CORAL, DUSK, GOLD, MIST, PLUMAGE, SHADOW, SUNLIGHT, THATCH, TIMBER, VIOLET, wading_egret,
};

const HIDE: Colour = hex(0x4b4358);
const UNDERSIDE: Colour = hex(0x211f32);
const STOCKING: Colour = hex(0x9a8c92);
const HORN: Colour = hex(0xe6d6b8);
const SKIN: Colour = hex(0xc98552);

/// Paints the team as it is or as the water shows it. A reflection is paled rather than made
/// transparent, or its parts would show through each other.
struct Brush<'a> {
    sheet: &'a mut Sheet,
    paleness: f32,
}

impl Brush<'_> {
    fn tone(&self, colour: Colour) -> Colour {
        colour.mix(MIST.mix(GOLD, 0.3), self.paleness)
    }

    fn fill(&mut self, outline: &str, colour: Colour) {
        self.sheet.fill(&Shape::svg(outline), self.tone(colour));
    }

    fn line(&mut self, path: &str, width: f32, colour: Colour) {
        self.sheet.stroke(&Shape::svg(path), width, self.tone(colour));
    }

    /// Fills with colours that change with height.
    fn model(&mut self, outline: &str, [top, bottom]: [f32; 2], stops: &[(f32, Colour)]) {
        let stops: Vec<_> = stops.iter().map(|&(at, colour)| (at, self.tone(colour))).collect();
        self.sheet.fill(&Shape::svg(outline), Ink::linear((0.0, top), (0.0, bottom), &stops));
    }

    fn placed(&mut self, at: (f32, f32), degrees: f32, scale: (f32, f32), paint: fn(&mut Brush)) {
        let paleness = self.paleness;
        self.sheet.placed(at, degrees, scale, |sheet| paint(&mut Brush { sheet, paleness }));
    }
}

pub fn paint(sheet: &mut Sheet) {
    let (at, size) = ((330.0, 756.0), 1.25);
    sheet.placed(at, 0.0, (size, -size * 0.27), |sheet| team(&mut Brush { sheet, paleness: 0.62 }));
    sheet.placed(at, 0.0, (size, size), |sheet| {
        wake(sheet);
        team(&mut Brush { sheet, paleness: 0.0 });
        sheet.placed((-22.0, -80.5), 0.0, (-0.38, 0.38), |sheet| wading_egret(sheet, 1.0));
    });
}

fn wake(sheet: &mut Sheet) {
    let chance = &mut Chance::seeded(2);
    for _ in 0..45 {
        let at = (chance.between(-140.0, 75.0), chance.between(2.0, 26.0));
        let ripple = Shape::ellipse(at, chance.between(6.0, 18.0), 0.55);
        sheet.fill(&ripple, chance.pick(&[SUNLIGHT, SUNLIGHT, CORAL]).alpha(0.7));
    }
    for x in [-152.0, -127.0, -86.0, -62.0, -31.0, 25.0] {
        for reach in [9.0, 15.0] {
            sheet.stroke(&Shape::ellipse((x, 0.0), reach, reach * 0.2), 0.8, PLUMAGE.alpha(0.8));
        }
    }
    for drop in
        [(45.0, -1.0), (53.0, 1.0), (56.0, -5.0), (-95.0, -6.0), (-99.0, -3.0), (-76.0, -5.0)]
    {
        sheet.dot(drop, 1.0, PLUMAGE);
    }
}

fn team(brush: &mut Brush) {
    buffalo(brush);
    plough(brush);
    brush.placed((72.0, -73.0), -24.0, (1.0, 1.0), head);
    brush.placed((-138.0, 0.0), 0.0, (0.92, 0.92), farmer);
}

fn buffalo(brush: &mut Brush) {
    let far_legs = "M-48-45Q-43-33-46-24Q-40-15-37-5L-37 0H-26Q-32-10-34-21Q-27-31-24-45Z\
                    M31-40Q38-29 46-23Q45-17 41-13L42-8L50-9Q51-14 55-20Q58-25 54-29Q49-35 47-44Z";
    brush.model(far_legs, [-26.0, -4.0], &[(0.0, UNDERSIDE), (1.0, STOCKING.mix(UNDERSIDE, 0.4))]);
    brush.fill("M42-9L40-3L45-3.5L46-6L47-3.5L52-4L50-10Z", SHADOW);
    brush.line("M-56-74C-68-73-66-58-72-53Q-76-50-80-53", 2.6, UNDERSIDE);
    brush.fill("M-76-51Q-86-48-92-59L-87-58L-88-63Q-80-60-76-51Z", SHADOW);

    let coat = [(0.0, HIDE.mix(CORAL, 0.3)), (0.2, HIDE), (0.72, UNDERSIDE), (1.0, STOCKING)];
    let trunk = "M-56-74C-48-84-36-84-26-81C-12-77 4-77 16-83C26-88 36-83 44-77C52-73 60-75 70-75\
                 L74-50C64-47 58-41 50-35C44-27 34-28 24-30C8-20-20-20-36-35\
                 C-50-36-66-50-63-62Q-62-70-56-74Z";
    brush.model(trunk, [-86.0, 0.0], &coat);
    let flank = [(0.0, STOCKING.alpha(0.0)), (0.35, STOCKING.alpha(0.22)), (1.0, HIDE.alpha(0.0))];
    brush.model("M-31-62C-26-82 10-80 15-62C16-44 4-36-8-36S-32-46-31-62Z", [-76.0, -40.0], &flank);
    brush.line("M-15-64q-4 12 0 23M-7-65q-3 13 0 25M1-64q-2 12 0 22", 0.8, UNDERSIDE.alpha(0.55));
    let near_legs = "M-58-70C-68-60-63-48-60-40Q-59-33-67-26Q-64-18-65-8L-67 0H-56Q-58-10-56-19\
                     Q-54-27-45-33C-33-42-27-56-34-70Z\
                     M16-62C12-50 16-40 19-32Q21-24 19-19Q22-12 20-5L19 0H31Q28-8 29-14\
                     Q33-19 31-24C34-34 42-46 38-62Z";
    brush.model(near_legs, [-86.0, 0.0], &coat);
    let creases = "M-32-66C-28-54-34-42-45-33M17-64C12-50 16-40 19-32M39-58Q39-44 34-33\
                   M50-70q-3 9-1 18M56-70q-3 8-1 15";
    brush.line(creases, 1.0, SHADOW.alpha(0.7));
    let muscles =
        "M-48-75q7-3 11 2M-38-60q1 10-8 20M22-74q8-3 11 6M33-54q0 10-5 20M-64-26l3-3M23-20h5";
    brush.line(muscles, 1.1, STOCKING.alpha(0.55));
    brush.fill("M45-48Q52-42 60-45L55-39Q48-39 45-48Z", STOCKING);
    brush.line("M-60-69Q-52-84-26-81C-12-77 4-77 16-83C26-88 36-83 44-77", 1.3, GOLD);
}

/// Turned towards the viewer, with the poll at the origin.
fn head(brush: &mut Brush) {
    for side in [0.78, -1.0] {
        brush.placed((0.0, 0.0), 0.0, (side, 1.0), |brush| {
            brush.fill("M9 5Q20 2 31 12Q19 18 10 11Z", UNDERSIDE);
            brush.fill("M14 8Q21 7 27 12Q19 14 14 8Z", STOCKING.mix(CORAL, 0.4));
            let horn = "M4-4C16-7 30-5 35-14Q38-22 30-31C46-24 47-7 34-1Q22 4 8 4Z";
            brush.model(
                horn,
                [-30.0, 8.0],
                &[(0.0, TIMBER), (0.35, HORN), (1.0, HORN.mix(HIDE, 0.55))],
            );
            brush.line(horn, 0.7, UNDERSIDE);
            brush.line(
                "M14-5q2 4 1 8M19-5.5q2 4 1.5 7.5M24-6.5q2.5 3 2 7.5M29-8q3 2 3 7M33-11q3 1 5 6",
                0.6,
                HIDE,
            );
        });
    }
    let skull = "M-10-2Q0-8 10-2C14 6 13 12 10 19Q8.5 25 10 30Q10 37 1 37Q-8 37-9 30\
                 Q-9 25-12 19C-16 12-14 5-10-2Z";
    brush.model(skull, [-6.0, 36.0], &[(0.0, HIDE.mix(CORAL, 0.2)), (0.4, HIDE), (1.0, UNDERSIDE)]);
    brush.line(skull, 0.8, SHADOW);
    brush.fill("M-3 4Q2 1 7 4L5 25H-1Z", STOCKING.alpha(0.3));
    brush.fill("M-7-3Q0-9 8-3L5 2L3-1L0 4L-2-1L-5 2Z", UNDERSIDE);
    brush.fill("M-8.5 29Q1 22 10 29Q11 38 1 38Q-9 38-8.5 29Z", STOCKING);
    brush.fill("M-5.5 28q4 0 4 4q-4 0-4-4ZM8 28q-3.5 0-3.5 4q3.5 0 3.5-4Z", SHADOW);
    brush.line("M-6 34.5Q1 37 8 34.5", 0.7, SHADOW);
    brush.fill("M-12 10q6-2 7.5 4q-6 2-7.5-4ZM12.5 9.5q-4.5-1-5 4.5q4.5 1 5-4.5Z", STOCKING);
    brush.fill("M-12.5 9.5q6.5-1.5 7.2 4q-5.5 1-7.2-4ZM13 9q-5-.5-5 4.6q4.3 .4 5-4.6Z", SHADOW);
    brush.line("M-7.4 11.2h.1M10.5 11.2h.1", 1.0, PLUMAGE);
    brush.line("M-11 21Q0 19 9.5 22", 1.3, THATCH);
}

fn plough(brush: &mut Brush) {
    brush.line("M-85-2Q-92-30-110-50M-92-22Q-80-36-69-34", 3.4, TIMBER);
    brush.fill("M-92 0L-87-11Q-80-4-73 0Z", DUSK.mix(STOCKING, 0.4));
    brush.line("M-69-34Q-10-36 38-66", 1.2, THATCH);
    brush.line("M39-84Q35-72 39-62", 4.6, TIMBER);
    brush.line("M39.5-84Q35.5-72 39.5-62", 2.4, THATCH);
    brush.line("M39-62Q42-46 50-36", 1.0, THATCH);
}

fn farmer(brush: &mut Brush) {
    brush.line("M-5-30L-9-17L-16-2M8-32L14-20L12-2", 5.4, SKIN.mix(TIMBER, 0.3));
    brush.fill("M-11-52H9Q17-38 18-24L9-21L0-38L-4-19L-14-22Z", SHADOW.mix(DUSK, 0.3));
    brush.line("M-13-21L-5-19M10-22L17-24", 3.0, VIOLET);
    brush.line("M12-76L22-68L34-73", 4.2, SKIN.mix(TIMBER, 0.3));
    brush.line("M34-73Q30-96 44-110", 0.9, TIMBER);
    brush.line("M6-82L8-88", 5.0, SKIN.mix(TIMBER, 0.3));
    brush.fill("M-13-46Q-12-74 1-83Q12-84 17-72L12-66L10-45Q0-42-13-46Z", DUSK);
    brush.line("M-12-50Q0-46 10-49l3 8", 2.4, CORAL);
    brush.line("M9-64L17-56L30-54", 4.4, SKIN);
    brush.line("M31-54h.1M34-73h.1", 5.8, SKIN);
    brush.line("M3-76L10-63", 7.5, DUSK.mix(VIOLET, 0.5));
    brush.fill("M2-97H16L16.5-92L18.5-89L16.5-88Q16-82 10-83Q2-85 2-97Z", SKIN);
    brush.fill("M1-97H7L5-87Q1-89 1-97Z", SHADOW);
    brush.line("M13.3-91.6v.7", 1.4, SHADOW);
    brush.line("M12.5-86.5q1.5 1 3.3 .3M7-94Q7-85 11-83", 0.6, TIMBER);
    brush.fill("M-15-95L8-113L33-95Q8-92-15-95Z", SUNLIGHT);
    brush.fill("M-15-95L8-113L3-93.5Z", THATCH);
    brush.line("M-15-95L8-113L33-95Q8-92-15-95M-7-101Q8-99 24-101M0-107Q8-106 16-107", 0.6, TIMBER);
}
