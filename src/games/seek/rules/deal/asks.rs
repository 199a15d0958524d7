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
    guests: Items,
}

impl Asks {
    /// Exactly what `plan` asks for, unless the first choices have ruled out too much.
    pub fn choose(plan: Plan, dice: &mut Dice) -> Option<Self> {
        let (chapter, twist) = (plan.chapter(), plan.chapter().twist());
        let barred = Item::listed(if twist == Some(Twist::Leaves) { LEAFY } else { "" }).collect();
        let mut this =
            Self { asks: Vec::new(), barred, own: chapter.items(), guests: chapter.guests() };
        // Riddles go first, as one kind already chosen would rule out many of them.
        for riddle in
            dice.shuffled(Riddle::all().filter(|&riddle| !is_like_a_twist(riddle, chapter)))
        {
            if this.asks.len() < plan.riddles {
                this.try_riddle(riddle, plan, dice);
            }
        }
        (this.asks.len() == plan.riddles).then_some(())?;
        let mut own = dice.shuffled(this.own.iter().copied()).into_iter();
        if twist == Some(Twist::Pairs) {
            let answers = own.by_ref().filter(|&it| this.claim(it)).take(SCREENS.into()).collect();
            this.asks.push(Ask { subject: Subject::Pairs, count: plan.pairs.into(), answers });
        }
        for item in own {
            let subject = match twist {
                _ if plan.pictures => Subject::Picture(item),
                Some(Twist::Silhouettes) if !item.is_shapely() => continue,
                Some(Twist::Silhouettes) => Subject::Silhouette(item),
                _ => Subject::Kind(item),
            };
            if this.asks.len() < plan.prompts && this.claim(item) {
                this.asks.push(Ask { subject, count: 1, answers: vec![item] });
            }
        }
        dice.shuffle(&mut this.asks);
        // Twins are the twist, so their card is on show from the start.
        this.asks.sort_by_key(|ask| ask.subject != Subject::Pairs);
        (this.asks.len() == plan.prompts).then_some(this)
    }

    fn try_riddle(&mut self, riddle: Riddle, plan: Plan, dice: &mut Dice) {
        let (count, hidden) = (plan.riddle_finds, plan.riddle_finds + plan.spares);
        let [own, guests] = [&self.own, &self.guests].map(|suited| {
            riddle
                .answers()
                .filter(|it| suited.contains(it) && !self.barred.contains(it))
                .collect::<Vec<_>>()
        });
        // A riddle suits a chapter if that has some answers of its own.
        if own.len() < 2 {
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
        let answers: Vec<_> = free.take(hidden).collect();
        if answers.len() == hidden {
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

/// Whether `riddle` could be taken for the twist of `chapter`. Twins have a card of their own, so a riddle
/// that is like theirs misleads in any chapter.
fn is_like_a_twist(riddle: Riddle, chapter: Chapter) -> bool {
    let mut twists = chapter.twist().into_iter().chain([Twist::Pairs]);
    twists.any(|twist| twist.echoes().contains(&riddle.id()))
}
