//! Where the leaves lie.

use huarong_core::dice::Dice;

use crate::seek::rules::prompt::Prompt;
use crate::seek::rules::scene::{SCREENS, Scene, Thing};

/// A heap covers the things whose middles are within this many cells of its own.
const REACH: f32 = 2.1;

/// The things under each heap, of which a screen has up to `each`. Its first hides an answer.
pub fn rake(scene: &Scene, prompts: &[Prompt], each: usize, dice: &mut Dice) -> Vec<Vec<u16>> {
    let mut heaps = Vec::new();
    for screen in 0..SCREENS {
        let here = scene.indexed().filter(|&(_, it)| scene.screen_of(it) == screen);
        let mut bare = dice.shuffled(here);
        let answer = bare.iter().find(|(_, it)| prompts.iter().any(|by| by.fits(it.item)));
        let mut middles: Vec<Thing> = Vec::new();
        // Heaps keep apart, so that each can be told from the next.
        for &(_, thing) in answer.into_iter().chain(&bare) {
            if middles.len() < each && middles.iter().all(|&it| apart(it, thing) > 2.0 * REACH) {
                middles.push(thing);
            }
        }
        bare.sort_unstable_by_key(|&(index, _)| index);
        heaps.extend(middles.into_iter().map(|middle| {
            bare.iter().filter(|(_, it)| apart(*it, middle) <= REACH).map(|it| it.0).collect()
        }));
    }
    heaps
}

/// The cells between the middles of two things.
fn apart(one: Thing, other: Thing) -> f32 {
    let middle = |start: u16, length: u16| f32::from(2 * start + length) / 2.0;
    let across = middle(one.column, one.width) - middle(other.column, other.width);
    across.hypot(middle(one.row, one.height) - middle(other.row, other.height))
}
