//! A whole person, facing right with the feet at the origin, and about 145 units tall.

use std::f32::consts::PI;

use super::super::kit::{Colour, Ink, Point, Shape, Sheet, lerp, polar};
use super::face::{Age, Face};
use super::palette::{AMBER, CREAM, INDIGO, NIGHT, RED, WOOD, edge, outlined};
use super::poses::{Arm, Hand, Pose};

const NEAR_SHOULDER: Point = (-10.5, -108.0);
const FAR_SHOULDER: Point = (9.5, -108.0);
const WAIST: Point = (0.0, -70.0);

#[derive(Clone, Copy, PartialEq)]
pub enum Garb {
    Jacket,
    Stripes,
    Apron,
    Dress,
    Gown,
}

#[derive(Clone, Copy)]
pub struct Person {
    pub face: Face,
    /// The cut, its cloth and its trimming.
    pub clothes: (Garb, Colour, Colour),
    pub pose: &'static Pose,
}

impl Person {
    /// A negative `size` faces left.
    pub fn place(&self, sheet: &mut Sheet, feet: Point, size: f32) {
        sheet.placed(feet, 0.0, (size, size.abs()), |sheet| {
            if let Some(legs) = self.pose.legs {
                sheet.fill(&Shape::ellipse((0.0, -1.0), 28.0, 6.0), NIGHT.alpha(0.4));
                for leg in legs {
                    self.leg(sheet, leg);
                }
            }
            sheet.placed(WAIST, self.pose.lean, (1.0, 1.0), |sheet| {
                sheet.placed((-WAIST.0, -WAIST.1), 0.0, (1.0, 1.0), |sheet| self.upper_body(sheet));
            });
        });
    }

    fn upper_body(&self, sheet: &mut Sheet) {
        let Pose { near, far, nod, holding, .. } = *self.pose;
        let size = if self.face.age == Age::Child { 1.55 } else { 1.14 };
        let head = |sheet: &mut Sheet, paint: fn(&Face, &mut Sheet)| {
            sheet.placed((1.0, -119.0), nod, (size, size), |sheet| {
                sheet.placed((0.0, -10.0), 0.0, (1.0, 1.0), |sheet| paint(&self.face, sheet));
            });
        };
        head(sheet, Face::paint_behind);
        self.arm(sheet, FAR_SHOULDER, far, 0.2);
        self.torso(sheet);
        head(sheet, Face::paint);
        self.arm(sheet, NEAR_SHOULDER, near, 0.0);
        holding(sheet);
        self.hand(sheet, far);
        self.hand(sheet, near);
    }

    fn leg(&self, sheet: &mut Sheet, [hip, knee, ankle]: [Point; 3]) {
        let (garb, cloth, trim) = self.clothes;
        let trousers = INDIGO.mix(cloth, 0.2).shade(-0.25);
        if matches!(garb, Garb::Jacket | Garb::Apron) {
            limb(sheet, &[(hip, 7.6), (knee, 5.6), (ankle, 4.2)], trousers);
        } else if garb == Garb::Gown {
            limb(sheet, &[(lerp(knee, ankle, 0.4), 3.4), (ankle, 2.5)], self.face.skin);
        } else {
            limb(
                sheet,
                &[(hip, 6.0), (knee, 4.2), (lerp(knee, ankle, 0.35), 4.2), (ankle, 2.5)],
                self.face.skin,
            );
        }
        if garb == Garb::Stripes {
            limb(sheet, &[(hip, 7.6), (lerp(hip, knee, 0.75), 6.2)], trousers);
        }
        // The heel lifts as the foot trails.
        let tip = (knee.0 - ankle.0 - 4.0).max(0.0) * 2.6;
        sheet.placed(ankle, tip, (1.0, 1.0), |sheet| {
            let shoe = Shape::svg("M-4 0Q0 2 3.5-.5Q11 2 11.5 6H-4.5Z");
            outlined(sheet, &shoe, trim.mix(WOOD, 0.55));
            sheet.stroke(&Shape::svg("M-4.2 6H11.2"), 1.3, CREAM);
        });
    }

    fn torso(&self, sheet: &mut Sheet) {
        let (garb, cloth, trim) = self.clothes;
        let outline = Shape::svg(match garb {
            Garb::Dress => {
                "M-4-116Q-13-114-13.5-106L-9.5-85Q-18-64-23-38Q-16-32-9-34Q0-29 8-34\
                 Q16-32 23-38Q17-64 9-85Q15-98 12.5-106Q12-114 5-116Z"
            }
            Garb::Gown => {
                "M-4-116Q-13-114-13.5-106L-10-85C-17-68-13-50-14-18Q1-13 15-18\
                 C14-50 16-68 9.5-85Q15-98 12.5-106Q12-114 5-116Z"
            }
            _ => "M-4-116Q-14-114-15-106L-13-84L-15-61Q0-56 15-61L13.5-84L14-106Q13-114 5-116Z",
        });
        let stops = [(0.0, cloth.mix(NIGHT, 0.35)), (0.5, cloth), (1.0, cloth.mix(AMBER, 0.3))];
        sheet.fill(&outline, Ink::linear((-18.0, 0.0), (18.0, 0.0), &stops));
        sheet.stroke(&outline, 0.6, edge(cloth));
        self.trimming(sheet);
        let neck = Shape::svg("M-3.2-122V-115.5Q2-108 5-115.5V-122Z");
        sheet.fill(&neck, self.face.skin.mix(WOOD, 0.2));
        sheet.stroke(&Shape::svg("M-4.2-115.5Q2-107 5.8-115.5"), 1.8, trim);
    }

    fn trimming(&self, sheet: &mut Sheet) {
        let (garb, cloth, trim) = self.clothes;
        let mut sew = |seam, width, colour| sheet.stroke(&Shape::svg(seam), width, colour);
        match garb {
            Garb::Jacket => {
                sew("M2.5-111L3.5-59M-11-74h9v8q-4.5 2-9 0ZM7-74h5.5v8H7Z", 0.7, edge(cloth));
                sew("M-1-104h7M-1-96h7.5M-.5-88h7.5M-.5-80h7.5M-14-62Q0-57.5 14-62", 1.4, trim);
            }
            Garb::Stripes => sew(
                "M-13-105q13 4 25.5 0M-12.5-97q12 4 25 0M-12-89q12 4 24 0M-12-81q12 4 24.5 0\
                 M-12.5-73q12 4 25.5 0M-13-65q13 4 26.5 0",
                2.8,
                trim,
            ),
            Garb::Apron => {
                sew("M-5-102L-5-115M9-102L7-115M-13-82H13", 1.8, trim);
                outlined(
                    sheet,
                    &Shape::svg("M-6-103H10Q10-88 13.5-82L15-48Q2-44-12-48L-11-82Q-6-88-6-103Z"),
                    trim,
                );
                outlined(sheet, &Shape::svg("M-3-94H8v6q-5.5 4-11 0Z"), trim.mix(cloth, 0.5));
            }
            Garb::Dress => {
                sew("M-5-80L-9-35M5-80L8-35", 0.6, edge(cloth).alpha(0.5));
                sew("M-8.5-85Q0-83 8-85M-21.5-40Q-16-35-9-37Q0-32 8-37Q16-35 21.5-40", 2.8, trim);
                for row in 0..5 {
                    for spot in 0..4 - row % 2 {
                        let across = spot as f32 - 1.5 + (row % 2) as f32 / 2.0;
                        sheet.dot(
                            (across * (6.0 + row as f32 * 1.3), row as f32 * 7.5 - 76.0),
                            1.3,
                            trim,
                        );
                    }
                }
            }
            Garb::Gown => {
                sew("M2-111Q3-104 11.5-102M-13.5-19Q1-14 14.5-19M8-17V-42", 1.4, trim);
                for sprig in 0..8 {
                    let at = ([-4.0, 5.0, -7.0, 7.0][sprig % 4], sprig as f32 * 10.0 - 99.0);
                    for petal in 0..5 {
                        sheet.dot(polar(at, petal as f32 * 1.257, 2.1), 1.4, trim);
                    }
                    sheet.dot(at, 0.9, RED);
                }
            }
        }
    }

    fn arm(&self, sheet: &mut Sheet, shoulder: Point, (elbow, wrist, _): Arm, shadow: f32) {
        let (garb, cloth, trim) = self.clothes;
        let cloth = cloth.mix(WOOD, shadow);
        if garb == Garb::Jacket {
            let cuff = lerp(elbow, wrist, 0.84);
            limb(sheet, &[(cuff, 3.6), (lerp(elbow, wrist, 0.93), 3.4)], trim);
            limb(sheet, &[(shoulder, 5.2), (elbow, 4.4), (lerp(elbow, wrist, 0.76), 3.7)], cloth);
        } else {
            limb(
                sheet,
                &[(shoulder, 4.0), (elbow, 3.4), (wrist, 2.3)],
                self.face.skin.mix(WOOD, shadow * 0.5),
            );
            limb(sheet, &[(shoulder, 5.2), (lerp(shoulder, elbow, 0.4), 4.8)], cloth);
        }
    }

    fn hand(&self, sheet: &mut Sheet, (elbow, wrist, hand): Arm) {
        let (outline, fingers) = match hand {
            Hand::Open => (
                "M0-2.2L2.5-3L5-6q1.8 0 1 1.8L5.2-2.6L10-2.6q1.5 1 .5 1.6q1.2 1-.2 1.8\
                 q.4 1.2-1.2 1.4Q8 3.6 4 3L0 2.2",
                "M6.5-1H10.4M6.5 .7H10M6 2.1H9",
            ),
            Hand::Closed => (
                "M0-2.2Q3-4.6 6-3.4Q8.2-2 7.6 1Q7 3.8 3.5 3.4L0 2.2",
                "M2.5-1.8L6-1.6M5 0H7.6M4.6 1.7H7.2",
            ),
            Hand::Pointing => (
                "M0-2.2Q2.5-4 5.5-3.2H12q1.4 1 0 1.9H7.4Q8 3.6 3.5 3.3L0 2.2",
                "M2.5-1.2L6-.8M5 .6H7.3M4.6 2H6.8",
            ),
        };
        let skin = self.face.skin;
        sheet.placed(wrist, heading(elbow, wrist).to_degrees(), (1.05, 1.05), |sheet| {
            sheet.dot((0.3, 0.0), 2.2, skin);
            outlined(sheet, &Shape::svg(outline), skin);
            sheet.stroke(&Shape::svg(fingers), 0.4, edge(skin));
        });
    }
}

fn heading(from: Point, to: Point) -> f32 {
    (to.1 - from.1).atan2(to.0 - from.0)
}

/// Tapering bones between joints, each with its radius. Outlines go under, so that none crosses a
/// joint.
fn limb(sheet: &mut Sheet, joints: &[(Point, f32)], colour: Colour) {
    for (swell, colour) in [(0.4, edge(colour)), (-0.2, colour)] {
        for bone in joints.windows(2) {
            let along = heading(bone[0].0, bone[1].0);
            let cap = |(centre, radius): (Point, f32), facing: f32| {
                (-5..=5).map(move |step| {
                    polar(centre, facing + step as f32 * PI / 10.0, radius + swell)
                })
            };
            let outline: Vec<_> = cap(bone[0], along + PI).chain(cap(bone[1], along)).collect();
            sheet.fill(&Shape::polygon(&outline), colour);
        }
    }
}
