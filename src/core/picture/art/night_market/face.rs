//! Heads, turned three-quarters to the right and about 24 units tall.

use super::super::kit::{Colour, Shape, Sheet, hex, polar};
use super::palette::{AMBER, CREAM, NIGHT, RED, ROSE, TEAL, WOOD, outlined};

pub const SKINS: [Colour; 4] = [hex(0xf9cfa6), hex(0xeeb183), hex(0xd38f60), hex(0x9e6140)];
pub const BLACK: Colour = hex(0x221628);
pub const CHESTNUT: Colour = hex(0x64301f);
const SILVER: Colour = hex(0xe2dde6);
const LIPS: Colour = hex(0x8c2230);

#[derive(Clone, Copy, PartialEq)]
pub enum Age {
    Child,
    Adult,
    Elder,
}

#[derive(Clone, Copy)]
pub enum Hair {
    Short,
    Curls,
    Bob,
    Long,
    Bun,
    Pigtails,
    Balding,
}

#[derive(Clone, Copy)]
pub enum Mood {
    Smiling,
    Laughing,
    Amazed,
    Savouring,
}

#[derive(Clone, Copy)]
pub enum Extra {
    StrawHat,
    Cap,
    Headband,
    Flower,
    Glasses,
    Moustache,
    Beard,
}

#[derive(Clone, Copy)]
pub struct Face {
    pub age: Age,
    pub skin: Colour,
    pub hair: (Hair, Colour),
    pub mood: Mood,
    pub extras: &'static [Extra],
}

impl Face {
    fn hair_colour(&self) -> Colour {
        if self.age == Age::Elder { SILVER } else { self.hair.1 }
    }

    /// The hair that falls behind the neck and shoulders.
    pub fn paint_behind(&self, sheet: &mut Sheet) {
        let outline = match self.hair.0 {
            Hair::Short | Hair::Balding => return,
            Hair::Curls => {
                for curl in 0..9 {
                    let at = polar((-0.5, -4.0), 2.5 + curl as f32 * 0.46, 11.0);
                    outlined(sheet, &Shape::circle(at, 4.6), self.hair_colour());
                }
                return;
            }
            Hair::Bob => "M-11-8Q-16 4-13 12Q0 16 12 11Q14 2 11-8Z",
            Hair::Long => "M-11-8C-16 6-14 14-21 30Q-8 38 13 26C15 14 13 4 11-8Z",
            Hair::Bun => "M-9-8a6.5 6.5 0 1 1 .1 0Z",
            Hair::Pigtails => {
                "M-9-9C-21-14-22 2-19 11C-13 7-14-2-9-4ZM9-10C20-15 22 0 19 9C13 5 14-3 9-5Z"
            }
        };
        outlined(sheet, &Shape::svg(outline), self.hair_colour());
    }

    pub fn paint(&self, sheet: &mut Sheet) {
        let head = "M-9.5-3C-10-15 10-15 10-3C11 3 9.5 8 6 10.5Q3 12.4 0 11.4\
                    C-6 9.5-9.5 4-9.5-3Z";
        outlined(sheet, &Shape::svg(head), self.skin);
        let jaw = "M-9.4-3C-9.4 4-6 9.4 0 11.3Q-7 5-6.5-5Z";
        sheet.fill(&Shape::svg(jaw), WOOD.alpha(0.16));
        let flush = RED.mix(ROSE, 0.5).alpha(if self.age == Age::Child { 0.45 } else { 0.28 });
        sheet.fill(&Shape::ellipse((-2.8, 4.4), 2.5, 1.7), flush);
        sheet.fill(&Shape::ellipse((8.2, 4.0), 1.4, 1.6), flush);
        let crease = self.skin.mix(LIPS, 0.55);
        sheet.stroke(&Shape::svg("M3.9 1.2Q6 3.8 3.4 4.2"), 0.6, crease);
        if self.age == Age::Elder {
            let wrinkles = "M-2-6.6Q3-7.8 7.5-6.6M-3.8 0l-1.6-.6m1.7 1.6l-1.5 .7\
                            M.6 4Q-1.4 5.6-1 8M6.6 4.2Q7.8 5.6 7.2 7.4";
            sheet.stroke(&Shape::svg(wrinkles), 0.4, crease);
        }
        self.eyes(sheet);
        self.mouth(sheet);
        self.fringe(sheet);
        for &extra in self.extras {
            self.wear(sheet, extra);
        }
    }

    fn eyes(&self, sheet: &mut Sheet) {
        let raised = if matches!(self.mood, Mood::Amazed) { -0.9 } else { 0.0 };
        for (x, width) in [(-0.9, 1.0), (6.9, -0.82)] {
            sheet.placed((x, -0.2), 0.0, (width, 1.0), |sheet| {
                let brow = [(-2.4, -3.0), (-0.3, -3.9), (1.8, -3.6)].map(|(x, y)| (x, y + raised));
                sheet.stroke(&Shape::curve(&brow), 0.75, self.hair_colour().shade(-0.25));
                let lid = match self.mood {
                    Mood::Laughing => "M-2.1 .7Q0-2 2.1 .7",
                    Mood::Savouring => "M-2.1-.1Q0 1.9 2.1-.1",
                    Mood::Smiling | Mood::Amazed => {
                        let glance = 0.4 * width.signum();
                        sheet.fill(&Shape::ellipse((0.0, 0.1), 2.1, 1.6), CREAM.shade(0.7));
                        sheet.dot((glance, 0.1 + raised * 0.3), 1.4, BLACK);
                        sheet.dot((glance * 2.0, -0.5), 0.45, CREAM);
                        "M-2.5-.1Q0-2.8 2.1-.3"
                    }
                };
                sheet.stroke(&Shape::svg(lid), 0.75, BLACK);
            });
        }
    }

    fn mouth(&self, sheet: &mut Sheet) {
        match self.mood {
            Mood::Smiling => sheet.fill(&Shape::svg("M0 6.1Q3.4 7.6 6.2 6Q3.4 10.4 0 6.1Z"), LIPS),
            Mood::Laughing => {
                sheet.fill(&Shape::svg("M0 5.8Q3 6.4 6.4 5.7C6 11 .8 11 0 5.8Z"), LIPS);
                sheet.stroke(&Shape::svg("M1.2 6.7Q3.2 7.1 5.3 6.6"), 0.9, CREAM);
                sheet.fill(&Shape::ellipse((3.2, 8.9), 1.5, 0.7), ROSE);
            }
            Mood::Amazed | Mood::Savouring => {
                sheet.fill(&Shape::ellipse((3.4, 7.6), 1.7, 1.9), LIPS);
                sheet.fill(&Shape::ellipse((3.4, 8.6), 1.0, 0.6), ROSE);
            }
        }
    }

    fn fringe(&self, sheet: &mut Sheet) {
        let outline = match self.hair.0 {
            Hair::Short => {
                "M-9 5C-16-8-8-17 2-15.5Q9-17.5 13-12Q12-8 10.3-4.5L9-8Q2-5.5-4.5-8\
                 Q-5-3-6.8 1.5Z"
            }
            Hair::Curls => "M-9 3C-17-18 14-22 11-6q-3 1-4-2q-3 2.5-5-.3q-3 2.5-5.5 0Q-6-6-6.8 1Z",
            Hair::Bob | Hair::Pigtails => {
                "M-10 5C-19-19 16-22 11-2L9.5-5.4L5-5L4-8L3-5L-4.8-5Q-5.5 0-7.5 4Z"
            }
            Hair::Long | Hair::Bun => "M-10 4C-18-20 17-21 10.7-1Q9.5-7 5-9.5Q1-4-6-2.5L-7.5 3Z",
            Hair::Balding => "M-9 5Q-13.5-3-8-9.5Q-5-6-6.6 1ZM8.6-8.5Q12-6 10.2-1.5Z",
        };
        let colour = self.hair_colour();
        outlined(sheet, &Shape::svg(outline), colour);
        if !matches!(self.hair.0, Hair::Balding) {
            let sheen = "M-9-6Q-7-11.5-1-12.6M-6.5-7Q-4-10 0-10.6";
            sheet.stroke(&Shape::svg(sheen), 0.6, colour.mix(ROSE.mix(AMBER, 0.5), 0.4));
        }
        if !matches!(self.hair.0, Hair::Bob | Hair::Long) {
            outlined(sheet, &Shape::ellipse((-8.4, 2.0), 2.0, 2.8), self.skin);
        }
    }

    fn wear(&self, sheet: &mut Sheet, extra: Extra) {
        let mut piece = |outline, colour| outlined(sheet, &Shape::svg(outline), colour);
        match extra {
            Extra::StrawHat => {
                piece("M-24-5L-1-24L24-8Q2-4.5-24-5Z", AMBER);
                let weave = "M-15-5.2L-1-24L-6-5.4M4-6L-1-24L14-6.8M-16-11.5Q0-10 15.5-13.4";
                sheet.stroke(&Shape::svg(weave), 0.5, WOOD.alpha(0.6));
            }
            Extra::Cap => {
                piece("M-11.5-4C-13-20 11-21 11-7.5Z", TEAL);
                piece("M0-6.5Q10-11 20-6.5Q12-4.5 0-6.5Z", AMBER);
            }
            Extra::Headband => {
                piece("M-11-5l-8 1l3 3.5ZM-11-6l-6-6l-2 4.5Z", RED);
                piece("M-11.5-7.5Q0-12.5 11.2-10L10.8-6.2Q0-8.5-11.5-3.5Z", RED);
            }
            Extra::Flower => {
                for petal in 0..5 {
                    sheet.dot(polar((-8.5, -7.5), petal as f32 * 1.257, 2.4), 1.9, CREAM);
                }
                sheet.dot((-8.5, -7.5), 1.4, RED);
            }
            Extra::Glasses => {
                let frames = "M2.4 0a3.3 3.1 0 1 0 0 .1H4.2a2.9 3.1 0 1 0 0-.1M-4.2-.5L-8-1";
                sheet.stroke(&Shape::svg(frames), 0.6, NIGHT.mix(WOOD, 0.6));
            }
            Extra::Moustache => {
                piece(
                    "M3.5 4.8Q0 3.8-1.6 7Q1.5 6.8 3.5 5.7Q5.5 6.6 7.8 6.5Q6.5 3.8 3.5 4.8Z",
                    self.hair_colour(),
                );
            }
            Extra::Beard => {
                piece("M-1.5 9.5Q3 11.5 7 9Q7 16 3.5 22Q-1 16-1.5 9.5Z", self.hair_colour())
            }
        }
    }
}
