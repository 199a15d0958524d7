//! Choosing what to ask for, so that no fair tap can be called wrong.

use std::collections::HashSet;

use huarong_core::dice::Dice;

use crate::seek::rules::catalogue::LEAFY;
use crate::seek::rules::chapter::{Chapter, Twist};
use crate::seek::rules::item::{Item, Items};
use crate::seek::rules::plan::Plan;
use crate::seek::rules::prompt::{Prompt, Subject};
use crate::seek::rules::riddle::Riddle;
use crate::seek::rules::scene::SCREENS;

/// A riddle must leave this share of the chapter's own items to fill the scene with.
const KEPT_PERCENT: usize = 55;

/// A prompt, and the things to hide for it.
pub struct Ask {
    pub subject: Subject,
    count: usize,
    pub answers: Vec<Item>,
}

impl Ask {
    pub fn prompt(&self) -> Prompt {
        let answers = self.answers.iter().copied().collect();
        Prompt { subject: self.subject, count: self.count as u8, answers }
    }
}

pub struct Asks {
    /// In the order that they come on show.
    pub asks: Vec<Ask>,
    /// What answers one of them, or could be taken to.
    pub barred: Items,
    own: Items,
}

impl Asks {
    pub fn choose(plan: Plan, dice: &mut Dice) -> Self {
        let chapter = plan.chapter();
        let leafy = if chapter.twist() == Some(Twist::Leaves) { LEAFY } else { "" };
        let leafy: Items = Item::listed(leafy).collect();
        let mut this = Self { asks: Vec::new(), barred: leafy.clone(), own: chapter.items() };
        // Riddles go first, as one kind already chosen would rule out many of them.
        for riddle in dice.shuffled(Riddle::all()) {
            if this.asks.len() < plan.riddles && !riddle.answers().any(|it| leafy.contains(&it)) {
                this.try_riddle(riddle, plan.spares, dice);
            }
        }
        let mut own = dice.shuffled(this.own.iter().copied()).into_iter();
        let has_pairs = chapter.twist() == Some(Twist::Pairs);
        if has_pairs {
            let answers = own.by_ref().filter(|&it| this.claim(it)).take(SCREENS.into()).collect();
            this.asks.push(Ask { subject: Subject::Pairs, count: plan.pairs.into(), answers });
        }
        for item in own {
            let subject = match chapter.twist() {
                Some(Twist::Silhouettes) if !item.is_shapely() => continue,
                Some(Twist::Silhouettes) => Subject::Silhouette(item),
                _ if chapter == Chapter::Kitchen => Subject::Picture(item),
                _ => Subject::Kind(item),
            };
            if this.asks.len() < plan.prompts && this.claim(item) {
                let count = 1 + dice.below(plan.most_of_a_kind);
                this.asks.push(Ask { subject, count, answers: vec![item; count] });
            }
        }
        dice.shuffle(&mut this.asks);
        // Twins are the twist, so their card is on show from the start.
        this.asks.sort_by_key(|ask| ask.subject != Subject::Pairs);
        this
    }

    fn try_riddle(&mut self, riddle: Riddle, spares: usize, dice: &mut Dice) {
        let count = 2 + dice.below(2);
        let open = riddle.answers().filter(|it| !self.barred.contains(it));
        let (own, guests): (Vec<_>, Vec<_>) = open.partition(|it| self.own.contains(it));
        // A riddle suits a chapter if that has enough answers of its own.
        if own.len() < count {
            return;
        }
        let doubted: Items = riddle.answers().chain(riddle.arguable()).collect();
        let kept = self.own.iter().filter(|it| !self.barred.contains(it) && !doubted.contains(it));
        if self.has_asked_for(&doubted) || kept.count() * 100 < self.own.len() * KEPT_PERCENT {
            return;
        }
        let mut kinds = HashSet::new();
        let open = [own, guests].map(|it| dice.shuffled(it)).into_iter().flatten();
        let free = open.filter(|&it| self.is_free(it) && kinds.insert(it.name()));
        let answers: Vec<_> = free.take(count + spares).collect();
        if answers.len() >= count {
            self.barred.extend(answers.iter().flat_map(|it| it.lookalikes()).chain(doubted));
            self.asks.push(Ask { subject: Subject::Riddle(riddle), count, answers });
        }
    }

    /// Takes `item` as an answer and bars its look-alikes, if it is free.
    fn claim(&mut self, item: Item) -> bool {
        self.is_free(item).then(|| self.barred.extend(item.lookalikes())).is_some()
    }

    /// Whether neither `item` nor any answer so far could be taken for the other.
    fn is_free(&self, item: Item) -> bool {
        !self.barred.contains(&item) && !self.has_asked_for(&item.lookalikes())
    }

    fn has_asked_for(&self, items: &Items) -> bool {
        self.asks.iter().flat_map(|ask| &ask.answers).any(|it| items.contains(it))
    }
}
