//! The things that fill a scene without answering anything.

use std::collections::HashSet;

use huarong_core::dice::Dice;

use crate::seek::rules::chapter::Chapter;
use crate::seek::rules::footprint::Shape;
use crate::seek::rules::item::{Item, Items};

/// One thing in this many is a guest even while the chapter has its own, so that not all can be guessed.
const GUEST_ODDS: usize = 12;

/// Decks by shape. They hold one picture of each kind, since two would pass for twins.
pub struct Stock {
    own: [Vec<Item>; Shape::ALL.len()],
    guests: [Vec<Item>; Shape::ALL.len()],
}

impl Stock {
    pub fn new(chapter: Chapter, barred: &Items, dice: &mut Dice) -> Self {
        let mut kinds = HashSet::new();
        let [own, guests] = [chapter.items(), chapter.guests()].map(|items| {
            let mut open = dice.shuffled(items.difference(barred).copied());
            open.retain(|item| kinds.insert(item.name()));
            Shape::ALL.map(|shape| {
                open.iter().copied().filter(|item| item.footprint().shape() == shape).collect()
            })
        });
        Self { own, guests }
    }

    /// An item of this `shape`, if any is left.
    pub fn draw(&mut self, shape: Shape, dice: &mut Dice) -> Option<Item> {
        let mut decks = [&mut self.own[shape as usize], &mut self.guests[shape as usize]];
        if dice.below(GUEST_ODDS) == 0 {
            decks.reverse();
        }
        decks.into_iter().find_map(Vec::pop)
    }
}
