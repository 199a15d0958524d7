//! The map, and the choice of level on it.

use std::ops::RangeInclusive;

use super::twists;
use crate::games::seek::rules::{Chapter, KIND, SeekKey};
use crate::session::Session;
use crate::view::show::{model, record_row};
use crate::view::ui::{Levels, Place, Screen, Tally};
use crate::view::{Context, Event, View, bind};

pub struct LevelsView {
    untimed: bool,
    /// The chapter that the player has picked on the map since coming to it.
    picked: Option<Chapter>,
}

impl View for LevelsView {
    fn show_records(&mut self, cx: &Context) {
        let (shown, session, timed) = (cx.global::<Levels>(), cx.session(), !self.untimed);
        let key = |level| SeekKey::new(level, timed).into();
        let place = |chapter: Chapter| Place {
            twist: twists::shown(chapter.twist()),
            tally: tally(session, chapter.levels(), timed),
            unfinished: chapter.levels().any(|level| session.is_unfinished(&key(level))),
        };
        let next = next(session, timed);
        let chapter = self.picked.unwrap_or(Chapter::of(next));
        shown.set_untimed(self.untimed);
        shown.set_places(model(Chapter::ALL.map(place)));
        shown.set_chapter(chapter as i32);
        shown.set_rows(model(chapter.levels().map(|level| record_row(session, &key(level)))));
        shown.set_next(record_row(session, &key(next)));
        shown.set_endless(record_row(session, &SeekKey::ENDLESS.into()));
    }

    fn hear(&mut self, event: &Event, _: &mut Context) {
        if matches!(event, Event::Left(Screen::Levels)) {
            self.picked = None;
        }
    }
}

impl LevelsView {
    pub fn new(cx: &Context) -> Self {
        let shown = cx.global::<Levels>();
        shown.on_show_untimed(bind!(cx, |view, untimed| {
            view.untimed = untimed;
            view.show_records(cx);
        }));
        shown.on_pick(bind!(cx, |view, chapter| {
            view.picked = Chapter::ALL.get(chapter as usize).copied();
            view.show_records(cx);
        }));
        let latest = cx.session().latest(&KIND).and_then(|key| key.get::<SeekKey>());
        let untimed = latest.is_some_and(|it| *it == SeekKey::new(it.level, false));
        Self { untimed, picked: None }
    }
}

/// The level to offer: the latest that was played, or the one after it once that is won, or else
/// the first that never was.
fn next(session: &Session, timed: bool) -> u8 {
    let latest = session.latest(&KIND).and_then(|key| key.get::<SeekKey>());
    let current = latest.filter(|it| **it == SeekKey::new(it.level, timed));
    let is_done = |it: SeekKey| {
        session.summary().record(&it.into()).solves > 0 && !session.is_unfinished(&it.into())
    };
    let onward = current.and_then(|&it| if is_done(it) { it.next_level() } else { Some(it) });
    onward.unwrap_or_else(|| SeekKey::first_open(session.summary(), timed)).level
}

/// How the player has done at these `levels`.
pub fn tally(session: &Session, levels: RangeInclusive<u8>, timed: bool) -> Tally {
    let records = levels.map(|it| session.summary().record(&SeekKey::new(it, timed).into()));
    records.fold(Tally::default(), |sum, record| Tally {
        levels: sum.levels + 1,
        won: sum.won + i32::from(record.solves > 0),
        stars: sum.stars + i32::from(record.stars),
    })
}
