//! Who is at the market, and where they stand.

use super::super::kit::{Chance, Colour, Point, Sheet};
use super::face::Age::{Adult, Child, Elder};
use super::face::Extra::{Beard, Cap, Flower, Glasses, Headband, Moustache, StrawHat};
use super::face::Hair::{Balding, Bob, Bun, Curls, Long, Pigtails, Short};
use super::face::Mood::{Amazed, Laughing, Savouring, Smiling};
use super::face::{Age, BLACK, CHESTNUT, Extra, Face, Hair, Mood, SKINS};
use super::figure::Garb::{Apron, Dress, Gown, Jacket, Stripes};
use super::figure::{Garb, Person};
use super::palette::{AMBER, CREAM, ICE, INDIGO, LIME, PLUM, RED, ROSE, TEAL, receding};
use super::poses::{self, Pose};

const fn face(
    age: Age,
    skin: usize,
    hair: (Hair, Colour),
    mood: Mood,
    extras: &'static [Extra],
) -> Face {
    Face { age, skin: SKINS[skin], hair, mood, extras }
}

const fn person(face: Face, clothes: (Garb, Colour, Colour), pose: &'static Pose) -> Person {
    Person { face, clothes, pose }
}

pub const COOK: Person = person(
    face(Adult, 1, (Bun, CHESTNUT), Laughing, &[Headband]),
    (Apron, ROSE, CREAM),
    &poses::FRYING,
);
pub const SOUP_SELLERS: [Person; 2] = [
    person(face(Adult, 2, (Bob, BLACK), Smiling, &[]), (Apron, TEAL, CREAM), &poses::LADLING),
    person(
        face(Elder, 1, (Balding, BLACK), Smiling, &[Moustache]),
        (Apron, CREAM, RED),
        &poses::LADLING,
    ),
];
/// Far to near.
pub const BOATMEN: [Person; 3] = [
    person(
        face(Adult, 1, (Short, BLACK), Smiling, &[StrawHat]),
        (Jacket, TEAL, CREAM),
        &poses::PUNTING,
    ),
    person(
        face(Adult, 0, (Long, BLACK), Laughing, &[Flower]),
        (Jacket, ROSE, CREAM),
        &poses::PUNTING,
    ),
    person(
        face(Elder, 2, (Short, BLACK), Smiling, &[Beard, Moustache, StrawHat]),
        (Jacket, TEAL, AMBER),
        &poses::PUNTING,
    ),
];

/// Far to near, each with where the feet are and a size. The last few are cut by the frame, which
/// puts the viewer among them.
const SHOPPERS: [(Point, f32, Person); 15] = [
    (
        (470., 792.),
        0.68,
        person(face(Adult, 0, (Bob, BLACK), Laughing, &[]), (Dress, CREAM, RED), &poses::WAVING),
    ),
    (
        (590., 806.),
        0.72,
        person(
            face(Adult, 3, (Curls, BLACK), Amazed, &[]),
            (Jacket, TEAL, CREAM),
            &poses::POINTING,
        ),
    ),
    (
        (548., 794.),
        0.68,
        person(
            face(Adult, 1, (Long, CHESTNUT), Smiling, &[]),
            (Dress, ROSE, CREAM),
            &poses::SHOPPING,
        ),
    ),
    (
        (418., 842.),
        -0.78,
        person(
            face(Adult, 0, (Long, BLACK), Smiling, &[Flower]),
            (Gown, RED, AMBER),
            &poses::FANNING,
        ),
    ),
    (
        (508., 872.),
        -0.86,
        person(
            face(Adult, 2, (Short, BLACK), Smiling, &[Moustache]),
            (Apron, INDIGO, CREAM),
            &poses::SERVING,
        ),
    ),
    (
        (620., 888.),
        -0.58,
        person(
            face(Child, 3, (Curls, BLACK), Laughing, &[]),
            (Stripes, LIME, CREAM),
            &poses::WAVING,
        ),
    ),
    (
        (360., 950.),
        1.06,
        person(
            face(Adult, 2, (Short, BLACK), Smiling, &[StrawHat]),
            (Jacket, PLUM, AMBER),
            &poses::PORTERING,
        ),
    ),
    (
        (562., 880.),
        0.72,
        person(
            face(Child, 1, (Short, BLACK), Laughing, &[Cap]),
            (Stripes, AMBER, CREAM),
            &poses::RIDING,
        ),
    ),
    (
        (562., 978.),
        1.12,
        person(
            face(Adult, 1, (Short, CHESTNUT), Smiling, &[]),
            (Stripes, RED, CREAM),
            &poses::GIVING_A_RIDE,
        ),
    ),
    (
        (622., 996.),
        0.68,
        person(
            face(Child, 0, (Pigtails, BLACK), Smiling, &[Flower]),
            (Dress, ICE, CREAM),
            &poses::WITH_A_BALLOON,
        ),
    ),
    (
        (462., 1004.),
        1.08,
        person(
            face(Elder, 0, (Bun, BLACK), Laughing, &[Glasses]),
            (Gown, TEAL, CREAM),
            &poses::WITH_A_CANE,
        ),
    ),
    (
        (42., 1104.),
        1.55,
        person(
            face(Adult, 1, (Short, BLACK), Savouring, &[]),
            (Jacket, RED, AMBER),
            &poses::SLURPING,
        ),
    ),
    (
        (178., 1116.),
        -1.55,
        person(
            face(Adult, 0, (Long, BLACK), Smiling, &[Flower]),
            (Gown, CREAM, ROSE),
            &poses::SNACKING,
        ),
    ),
    (
        (246., 1086.),
        1.02,
        person(
            face(Child, 2, (Bob, CHESTNUT), Laughing, &[]),
            (Dress, TEAL, AMBER),
            &poses::WITH_A_PINWHEEL,
        ),
    ),
    (
        (408., 1088.),
        -0.98,
        person(
            face(Child, 1, (Pigtails, BLACK), Smiling, &[]),
            (Jacket, ROSE, CREAM),
            &poses::LIGHTING_THE_WAY,
        ),
    ),
];

pub fn paint(sheet: &mut Sheet, chance: &mut Chance) {
    for index in 0..32 {
        let size = 0.13 * 1.052_f32.powi(index);
        // Stepping by the golden ratio keeps neighbours from hiding each other.
        let across = 70.0 - (index as f32 * 0.618).fract() * 270.0;
        let scale = size * chance.between(0.85, 1.0) * chance.pick(&[-1.0, 1.0]);
        passer_by(chance).place(sheet, receding(across, size), scale);
    }
    for (feet, size, shopper) in SHOPPERS {
        shopper.place(sheet, feet, size);
    }
}

fn passer_by(chance: &mut Chance) -> Person {
    let (hair, garb, extras): (_, _, &[Extra]) = chance.pick(&[
        (Short, Jacket, &[StrawHat][..]),
        (Short, Stripes, &[Cap]),
        (Short, Jacket, &[Glasses]),
        (Curls, Stripes, &[]),
        (Bob, Dress, &[]),
        (Long, Dress, &[]),
        (Bun, Gown, &[Flower]),
    ]);
    let age = if chance.happens(0.15) { Elder } else { Adult };
    let hair = (hair, chance.pick(&[BLACK, BLACK, CHESTNUT]));
    let mood = chance.pick(&[Smiling, Smiling, Laughing, Amazed]);
    let cloth = chance.pick(&[TEAL, RED, INDIGO, PLUM, ROSE, ICE, TEAL]);
    Person {
        face: Face { age, skin: chance.pick(&SKINS), hair, mood, extras },
        clothes: (garb, cloth, chance.pick(&[CREAM, AMBER])),
        pose: chance.pick(&[
            &poses::STROLLING,
            &poses::SHOPPING,
            &poses::WAVING,
            &poses::POINTING,
            &poses::SNACKING,
        ]),
    }
}
