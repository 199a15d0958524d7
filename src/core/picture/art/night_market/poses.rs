//! What people are doing: where their limbs go and what they hold, in a figure's own units.

use super::super::kit::{Colour, Point, Shape, Sheet, polar};
use super::face::SKINS;
use super::palette::{
    AMBER, CREAM, ICE, INDIGO, LIME, NIGHT, ORANGE, RED, ROSE, TEAL, WOOD, fruit, lantern,
    outlined, steam,
};

#[derive(Clone, Copy)]
pub enum Hand {
    Open,
    Closed,
    Pointing,
}

/// The elbow, the wrist and the hand.
pub type Arm = (Point, Point, Hand);
/// The hip, knee and ankle of the far leg, then of the near one.
type Legs = [[Point; 3]; 2];

pub struct Pose {
    pub near: Arm,
    pub far: Arm,
    /// None where something hides them.
    pub legs: Option<Legs>,
    /// Degrees forward, of the back and of the head.
    pub lean: f32,
    pub nod: f32,
    pub holding: fn(&mut Sheet),
}

const STANDING: Legs =
    [[(6., -65.), (8., -36.), (7., -8.)], [(-6., -65.), (-6., -35.), (-9., -6.)]];
const WALKING: Legs =
    [[(5., -65.), (13., -37.), (16., -7.)], [(-5., -65.), (-7., -36.), (-20., -11.)]];
const HANGING: Arm = ((-16.0, -86.0), (-14.0, -66.0), Hand::Open);
const ON_HIP: Arm = ((-26.0, -90.0), (-15.0, -77.0), Hand::Closed);
const RAISED: Arm = ((28.0, -119.0), (42.0, -135.0), Hand::Pointing);
const OFFERING: Arm = ((19.0, -88.0), (34.0, -99.0), Hand::Closed);

pub const STROLLING: Pose = Pose {
    near: ((-18.0, -87.0), (-20.0, -67.0), Hand::Open),
    far: ((15.0, -86.0), (26.0, -70.0), Hand::Open),
    legs: Some(WALKING),
    lean: 1.0,
    nod: 0.0,
    holding: |_| {},
};
pub const SHOPPING: Pose =
    Pose { near: ((-17.0, -86.0), (-18.0, -67.0), Hand::Closed), holding: groceries, ..STROLLING };
pub const POINTING: Pose =
    Pose { near: ON_HIP, far: RAISED, legs: Some(STANDING), lean: -3.0, nod: -14.0, ..STROLLING };
pub const WAVING: Pose = Pose {
    near: HANGING,
    far: ((28.0, -106.0), (33.0, -126.0), Hand::Open),
    nod: -5.0,
    ..STROLLING
};
pub const SLURPING: Pose = Pose {
    near: ((-20.0, -91.0), (-12.0, -108.0), Hand::Closed),
    far: ((24.0, -88.0), (19.0, -88.0), Hand::Open),
    legs: Some(STANDING),
    lean: 3.0,
    nod: 6.0,
    holding: noodles,
};
pub const SNACKING: Pose = Pose {
    near: ON_HIP,
    far: OFFERING,
    legs: Some(STANDING),
    nod: -4.0,
    holding: candied_haws,
    ..STROLLING
};
pub const FANNING: Pose = Pose { near: HANGING, holding: fan, nod: 5.0, ..SNACKING };
pub const LIGHTING_THE_WAY: Pose = Pose { far: OFFERING, holding: lantern_on_a_stick, ..STROLLING };
pub const WITH_A_BALLOON: Pose = Pose { far: OFFERING, nod: -10.0, holding: balloon, ..STROLLING };
pub const WITH_A_PINWHEEL: Pose = Pose { near: HANGING, holding: pinwheel, ..SNACKING };
pub const WITH_A_CANE: Pose = Pose {
    near: ((-20.0, -89.0), (-9.0, -77.0), Hand::Closed),
    far: ((17.0, -88.0), (29.0, -79.0), Hand::Closed),
    legs: Some(STANDING),
    lean: 8.0,
    nod: -4.0,
    holding: |sheet| sheet.stroke(&Shape::svg("M27-74Q33-82 36-73L43-6"), 2.6, WOOD.shade(-0.3)),
};
pub const PORTERING: Pose = Pose {
    near: ((-22.0, -89.0), (-37.0, -92.0), Hand::Closed),
    far: ((23.0, -92.0), (28.0, -108.0), Hand::Closed),
    lean: 2.0,
    holding: yoke,
    ..STROLLING
};
pub const SERVING: Pose = Pose {
    near: ((-10.0, -85.0), (9.0, -79.0), Hand::Open),
    far: ((18.0, -86.0), (33.0, -80.0), Hand::Open),
    lean: -3.0,
    holding: steamers,
    ..STROLLING
};
/// With a [`RIDING`] child on the shoulders.
pub const GIVING_A_RIDE: Pose = Pose {
    near: ((-24.0, -88.0), (-16.0, -97.0), Hand::Closed),
    far: ((25.0, -88.0), (19.0, -97.0), Hand::Closed),
    legs: Some(STANDING),
    lean: 0.0,
    nod: -7.0,
    holding: dangling_legs,
};
pub const RIDING: Pose =
    Pose { near: ((-22.0, -92.0), (-10.0, -82.0), Hand::Open), legs: None, lean: 0.0, ..POINTING };
pub const FRYING: Pose = Pose {
    near: ((-8.0, -86.0), (12.0, -85.0), Hand::Closed),
    far: ((27.0, -101.0), (39.0, -114.0), Hand::Closed),
    legs: None,
    lean: 3.0,
    nod: 5.0,
    holding: wok,
};
pub const LADLING: Pose = Pose { near: ON_HIP, far: OFFERING, holding: ladle, ..FRYING };
pub const PUNTING: Pose = Pose {
    near: ((-14.0, -87.0), (1.0, -79.0), Hand::Closed),
    far: ((25.0, -97.0), (25.0, -113.0), Hand::Closed),
    legs: Some(STANDING),
    lean: 5.0,
    nod: -3.0,
    holding: |sheet| sheet.stroke(&Shape::svg("M46-158L-50 34"), 3.2, WOOD.mix(AMBER, 0.55)),
};

fn piece(sheet: &mut Sheet, outline: &str, colour: Colour) {
    outlined(sheet, &Shape::svg(outline), colour);
}

fn groceries(sheet: &mut Sheet) {
    piece(sheet, "M-25-50L-34-68L-29-66L-28-72L-21-50Z", LIME);
    outlined(sheet, &Shape::circle((-13.0, -52.0), 4.5), ORANGE);
    sheet.stroke(&Shape::svg("M-26-50Q-18-76-10-50"), 1.2, WOOD);
    piece(sheet, "M-31-51H-5L-7-28H-29Z", CREAM.mix(AMBER, 0.5));
    sheet.stroke(&Shape::circle((-18.0, -40.0), 4.5), 2.0, RED);
}

fn noodles(sheet: &mut Sheet) {
    sheet.fill(&Shape::ellipse((13.0, -100.0), 12.5, 3.2), AMBER);
    let strands = Shape::svg("M4-121Q7-112 8-100M5-121Q10-113 11-100M6-121Q12-115 14-100");
    sheet.stroke(&strands, 1.7, ORANGE);
    sheet.stroke(&strands, 1.0, CREAM);
    sheet.stroke(&Shape::svg("M-17-112L14-116M-16-115L14-114"), 1.0, RED.shade(-0.3));
    sheet.dot((19.0, -101.0), 2.2, LIME);
    piece(sheet, "M0-100Q13-96 26-100Q25-90 18-88H8Q1-90 0-100Z", CREAM.shade(0.5));
    sheet.stroke(&Shape::svg("M2.5-96Q13-92.5 23.5-96"), 1.6, TEAL);
    steam(sheet, (22.0, -104.0), 0.45);
}

fn candied_haws(sheet: &mut Sheet) {
    sheet.stroke(&Shape::svg("M38-95L33-146"), 1.2, CREAM);
    for haw in 0..5 {
        let (x, y) = (36.3 - haw as f32 * 0.65, -112.0 - haw as f32 * 6.8);
        outlined(sheet, &Shape::circle((x, y), 3.9), RED);
        sheet.dot((x + 1.2, y - 1.3), 1.1, CREAM);
    }
}

fn fan(sheet: &mut Sheet) {
    let pivot = (37.0, -102.0);
    for fold in 0..8 {
        let [from, to] = [fold, fold + 1].map(|rib| polar(pivot, rib as f32 * 0.26 - 2.5, 22.0));
        outlined(sheet, &Shape::polygon(&[pivot, from, to]), [CREAM, ROSE][fold % 2]);
    }
}

fn lantern_on_a_stick(sheet: &mut Sheet) {
    sheet.stroke(&Shape::svg("M33-97Q46-126 64-128V-114"), 1.8, WOOD.shade(-0.3));
    lantern(sheet, (64.0, -101.0), 13.0, RED);
}

fn balloon(sheet: &mut Sheet) {
    sheet.stroke(&Shape::svg("M37-100Q46-130 42-166"), 0.9, CREAM);
    piece(sheet, "M42-168C16-184 26-210 42-210S68-184 42-168l3 4h-6Z", ICE);
    sheet.stroke(&Shape::svg("M32-193Q33-202 40-204"), 2.4, CREAM);
}

fn pinwheel(sheet: &mut Sheet) {
    sheet.stroke(&Shape::svg("M36-94L44-136"), 1.6, CREAM);
    for (vane, colour) in [RED, AMBER, ICE, ROSE, LIME, CREAM].into_iter().enumerate() {
        sheet.placed((44.0, -136.0), vane as f32 * 60.0, (1.0, 1.0), |sheet| {
            piece(sheet, "M0 0Q2-12 14-13Q14-1 0 0Z", colour);
        });
    }
}

fn yoke(sheet: &mut Sheet) {
    for (x, y, colour) in [(-46.0, -108.0, LIME), (48.0, -111.0, ORANGE)] {
        let ropes = [(x - 19.0, -44.0), (x, y), (x + 19.0, -44.0)];
        sheet.stroke(&Shape::line(&ropes), 1.0, CREAM);
        sheet.placed((x, -44.0), 0.0, (0.7, 0.8), |sheet| fruit(sheet, (0.0, 0.0), colour));
    }
    // Broken where it passes behind the neck.
    let pole = Shape::svg("M-53-107Q-28-113-6-115M9-115Q32-114 55-110");
    sheet.stroke(&pole, 3.8, WOOD);
    sheet.stroke(&pole, 2.4, AMBER);
}

fn steamers(sheet: &mut Sheet) {
    for x in [21.0, 37.0, 29.0] {
        outlined(sheet, &Shape::circle((x, -108.0), 5.0), CREAM.shade(0.5));
        sheet.stroke(&Shape::line(&[(x - 2.0, -110.0), (x, -112.5), (x + 2.0, -110.0)]), 0.5, WOOD);
    }
    for y in [-90.0, -98.5, -107.0] {
        outlined(sheet, &Shape::rect(14.0, y, 30.0, 8.5), AMBER.mix(WOOD, 0.15));
        sheet.fill(&Shape::rect(14.0, y + 3.4, 30.0, 1.7), WOOD.alpha(0.5));
    }
    steam(sheet, (30.0, -116.0), 0.5);
}

fn dangling_legs(sheet: &mut Sheet) {
    for side in [-1.0, 1.0] {
        sheet.placed((1.0, 0.0), 0.0, (side, 1.0), |sheet| {
            piece(sheet, "M11-114H18L16.5-97H12Z", SKINS[1]);
            piece(sheet, "M11.5-131Q21-124 19.5-113Q14-110 9.5-114Q12-122 11.5-131Z", INDIGO);
            piece(sheet, "M11.5-98H17Q21-92 17-90H12Z", CREAM);
        });
    }
}

fn wok(sheet: &mut Sheet) {
    for (tongue, x) in [42.0, 76.0, 50.0, 68.0, 59.0].into_iter().enumerate() {
        sheet.placed((x, -69.0), (x - 59.0) * 1.5, (1.0, 1.2 - tongue as f32 * 0.1), |sheet| {
            sheet.fill(&Shape::svg("M-5 0C-10-9 0-12 0-23C8-13 9-7 5 0Z"), RED.mix(ORANGE, 0.5));
            sheet.fill(&Shape::svg("M-3 0C-5-6 0-7 1-13Q6-5 3 0Z"), CREAM);
        });
    }
    sheet.stroke(&Shape::svg("M14-85L36-89"), 3.2, NIGHT);
    piece(sheet, "M34-91L84-94Q78-76 60-76T34-91Z", NIGHT.shade(0.14));
    sheet.stroke(&Shape::svg("M34-91L84-94M66-80Q75-82 79-89"), 1.2, ICE);
    sheet.stroke(&Shape::svg("M39-121L54-99l6 3"), 2.0, NIGHT.shade(0.2));
    for morsel in 0..22 {
        let arc = morsel as f32 * 0.16;
        let at = polar((68.0, -102.0), 0.6 - arc, 10.0 + (morsel * 7 % 5) as f32 * 2.4);
        sheet.placed((at.0, at.1 - arc * 2.0), morsel as f32 * 67.0, (1.0, 1.0), |sheet| {
            piece(sheet, "M-3 0Q0-3.5 3 0Q0 2-3 0Z", [LIME, RED, CREAM, ROSE][morsel % 4]);
        });
    }
}

fn ladle(sheet: &mut Sheet) {
    sheet.stroke(&Shape::svg("M35-107L44-88"), 1.8, CREAM);
    piece(sheet, "M42-89H54Q48-79 42-89Z", CREAM);
}
