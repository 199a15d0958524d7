//! The things that fill a scene without answering anything.

use std::collections::HashSet;

use huarong_core::dice::Dice;

use crate::seek::rules::chapter::{Chapter, Twist};
use crate::seek::rules::footprint::Shape;
use crate::seek::rules::item::{Item, Items};
use crate::seek::rules::scene::{SCREENS, Thing};

/// One thing in this many is a guest from outside the chapter, so that not all can be guessed.
const GUEST_ODDS: usize = 12;

/// Decks by shape. None repeats a picture until all of its others have been drawn.
pub struct Stock {
    own: [Vec<Item>; Shape::ALL.len()],
    guests: [Vec<Item>; Shape::ALL.len()],
}

impl Stock {
    pub fn new(chapter: Chapter, barred: &Items, dice: &mut Dice) -> Self {
        let home = chapter.items();
        let mut items = dice.shuffled(Item::all().filter(|item| !barred.contains(item)));
        items.sort_by_key(|item| !home.contains(item));
        // Two of a kind would pass for a pair.
        let unique = chapter.twist() == Some(Twist::Pairs);
        let mut kinds = HashSet::new();
        items.retain(|item| !unique || kinds.insert(item.name()));
        let decks = |own: bool| {
            Shape::ALL.map(|shape| {
                let belongs = |it: &&Item| home.contains(it) == own;
                let deck = items.iter().filter(|it| it.footprint().shape() == shape);
                deck.filter(belongs).copied().collect::<Vec<_>>()
            })
        };
        let mut repeated = |deck: Vec<Item>| {
            let copies = if unique { 1 } else { SCREENS };
            (0..copies).flat_map(|_| dice.shuffled(deck.iter().copied())).collect()
        };
        Self { own: decks(true).map(&mut repeated), guests: decks(false).map(&mut repeated) }
    }

    /// An item that is not on its screen yet, `beside` which it will lie.
    pub fn draw(&mut self, shape: Shape, beside: &[Thing], dice: &mut Dice) -> Item {
        let take = |deck: &mut Vec<Item>| {
            let at = deck.iter().rposition(|&item| beside.iter().all(|it| it.item != item))?;
            Some(deck.remove(at))
        };
        let mut suited = [&mut self.own[shape as usize], &mut self.guests[shape as usize]];
        if dice.below(GUEST_ODDS) == 0 {
            suited.reverse();
        }
        let suited = suited.into_iter().find_map(take);
        let any = || self.own.iter_mut().chain(&mut self.guests).find_map(take);
        suited.or_else(any).expect("prompts bar far too little of the catalogue to starve a scene")
    }
}
