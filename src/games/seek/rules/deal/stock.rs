//! The things that fill a scene without answering anything.

use std::collections::HashSet;

use crate::dice::Dice;
use crate::games::seek::rules::chapter::{Chapter, Twist};
use crate::games::seek::rules::footprint::Shape;
use crate::games::seek::rules::item::{Item, Items};

/// One thing in this many is a guest from outside the chapter, so that not all can be guessed.
const GUEST_ODDS: usize = 12;
/// The most times that a picture comes in a scene.
const COPIES: usize = 4;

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
        items.retain(|item| !unique || kinds.insert(item.name().english));
        let decks = |own: bool| {
            Shape::ALL.map(|shape| {
                let belongs = |it: &&Item| home.contains(it) == own;
                let deck = items.iter().filter(|it| it.footprint().shape() == shape);
                deck.filter(belongs).copied().collect::<Vec<_>>()
            })
        };
        let mut repeated = |deck: Vec<Item>| {
            let copies = if unique { 1 } else { COPIES };
            (0..copies).flat_map(|_| dice.shuffled(deck.iter().copied())).collect()
        };
        Self { own: decks(true).map(&mut repeated), guests: decks(false).map(&mut repeated) }
    }

    pub fn draw(&mut self, shape: Shape, dice: &mut Dice) -> Item {
        let (own, guests) = (&mut self.own[shape as usize], &mut self.guests[shape as usize]);
        let [first, second] =
            if dice.below(GUEST_ODDS) == 0 { [guests, own] } else { [own, guests] };
        let suited = first.pop().or_else(|| second.pop());
        let any = || self.own.iter_mut().chain(&mut self.guests).find_map(Vec::pop);
        suited
            .or_else(any)
            .expect("prompts bar far less of the catalogue than would starve a scene")
    }
}
