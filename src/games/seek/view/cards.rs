//! The cards that say what to find.

use std::time::Duration;

use huarong_view::bind;
use huarong_view::show::update;
use huarong_view::ui::{Asking, PromptView, Seek};
use slint::TimerMode;

use super::Cx;
use super::state::{SeekController, clock_ms, name};
use crate::seek::paint::{outline_of, picture_of, sketch_of};
use crate::seek::rules::{Round, Subject, Variant};

impl SeekController {
    pub fn show_cards(&self, cx: &Cx) {
        let round = cx.position();
        let held = self.met.iter().map(|(card, _)| card.clone()).enumerate();
        let cards = held.map(|(slot, held)| held.or_else(|| card(cx, round, slot)));
        update(&self.prompts, cards.map(Option::unwrap_or_default).collect());
    }

    /// Keeps the met card in `slot`, if there is one, for as long as a thing takes to fly to it.
    pub fn await_landing(&self, cx: &Cx, slot: usize) {
        let flight = Duration::from_millis(cx.global::<Seek>().invoke_flight() as u64);
        let landed = bind!(cx, |game| {
            game.met[slot].0 = None;
            game.show_cards(cx);
        });
        self.met[slot].1.start(TimerMode::SingleShot, flight, landed);
    }
}

/// The card in `slot`, as the rules have it.
pub fn card(cx: &Cx, round: &Round, slot: usize) -> Option<PromptView> {
    let index = round.slots()[slot]?;
    let (prompt, peeked) = (&round.prompts()[index], round.peeked(slot));
    let (sketch, has_pictures) = (peeked.map(sketch_of), cx.mode().variant == Variant::Pictures);
    let (asking, words, picture) = match prompt.subject {
        Subject::Picture(item) => (Asking::Name, Some(item.name()), Some(picture_of(item))),
        Subject::Silhouette(item) => match peeked {
            Some(_) => (Asking::Name, Some(item.name()), Some(picture_of(item))),
            None => (Asking::Outline, Some(item.name()), Some(outline_of(item))),
        },
        Subject::Kind(item) => (Asking::Name, Some(item.name()), sketch),
        Subject::Riddle(riddle) => (Asking::Riddle, Some(riddle.words()), sketch),
        Subject::Pairs if has_pictures => (Asking::Pairs, None, round.answer(slot).map(picture_of)),
        Subject::Pairs => (Asking::Pairs, None, sketch),
    };
    let is_open = cx.session().slot().is_running();
    Some(PromptView {
        asking,
        words: words.map(name).unwrap_or_default(),
        picture: picture.unwrap_or_default().into(),
        peeked: peeked.map(|item| name(item.name())).unwrap_or_default(),
        can_peek: is_open && !has_pictures && round.can_peek(slot, clock_ms(cx)),
        found: round.found_for(index).into(),
        count: prompt.count.into(),
    })
}
