//! Seek's setting, and the map with its choice of level.

use std::ops::RangeInclusive;

use huarong_core::session::Session;
use huarong_view::show::{model, record_row};
use huarong_view::ui::{Levels, Place, SeekPreferences, SeekSettings, Tally};
use huarong_view::{Context, PageInput, Pages, Scope, bind, forward};

use super::twists;
use crate::seek::rules::{Chapter, LEVELS, SeekMode, SeekPuzzle, Settings, Variant};

pub struct SeekPages {
    variant: Variant,
    /// The chapter that the player has picked on the map since coming to it.
    picked: Option<Chapter>,
}

impl Pages for SeekPages {
    fn show(&mut self, cx: &mut Scope<Self>) {
        let (shown, session, variant) = (cx.global::<Levels>(), cx.session(), self.variant);
        let mode = |level| variant.at(level).into();
        let place = |chapter: Chapter| Place {
            twist: twists::shown(chapter.twist()),
            tally: tally(session, chapter.levels(), variant),
            unfinished: chapter.levels().any(|level| session.is_unfinished(&mode(level))),
        };
        let next = next(session, variant, self.picked);
        let chapter = Chapter::of(next);
        let is_won = |&level: &u8| {
            Variant::OF_LEVELS
                .into_iter()
                .any(|variant| tally(session, level..=level, variant).won > 0)
        };
        shown.set_won(LEVELS.filter(is_won).count() as i32);
        shown.set_way(variant as i32);
        shown.set_places(model(Chapter::ALL.map(place)));
        shown.set_chapter(chapter as i32);
        shown.set_rows(model(chapter.levels().map(|level| record_row(cx, &mode(level)))));
        shown.set_next(record_row(cx, &mode(next)));
        shown.set_endless(record_row(cx, &SeekMode::ENDLESS.into()));
    }

    fn input(&mut self, cx: &mut Scope<Self>, input: PageInput) {
        match input {
            // A round is a short countdown, so a launch leaves it paused.
            PageInput::Launched(launch) if cx.session().of::<SeekPuzzle>().current().is_some() => {
                cx.change(|session, _| session.hold_clock(launch));
            }
            PageInput::Reloaded => show_settings(cx),
            PageInput::Left => self.picked = None,
            _ => {}
        }
    }

    fn new(cx: &mut Scope<Self>) -> Self {
        cx.global::<SeekSettings>().on_store(forward!(cx, chosen => {
            let settings = Settings { belt_stopped: chosen.belt_stopped };
            cx.change(|session, _| session.change_own_settings::<SeekPuzzle>(settings))
        }));
        show_settings(cx);
        let shown = cx.global::<Levels>();
        shown.on_choose_way(bind!(cx, |pages, way| {
            pages.variant = Variant::OF_LEVELS[way as usize];
            pages.show(cx);
        }));
        shown.on_pick(bind!(cx, |pages, chapter| {
            pages.picked = Chapter::ALL.get(chapter as usize).copied();
            pages.show(cx);
        }));
        let latest = cx.session().of::<SeekPuzzle>().latest();
        let variant =
            latest.map(|mode| mode.variant).filter(|&variant| variant != Variant::Endless);
        Self { variant: variant.unwrap_or(Variant::Classic), picked: None }
    }
}

fn show_settings(cx: &Context) {
    let Settings { belt_stopped } = *cx.session().of::<SeekPuzzle>().settings();
    cx.global::<SeekSettings>().set_chosen(SeekPreferences { belt_stopped });
}

/// The level to offer: the latest that was played, or the one after it once that is won, or else
/// the first that never was. If the player has `picked` another chapter, it is the first level left to win there.
fn next(session: &Session, variant: Variant, picked: Option<Chapter>) -> u8 {
    let latest = session.of::<SeekPuzzle>().latest();
    let current = latest.filter(|mode| mode.variant == variant);
    let is_done = |mode: SeekMode| {
        session.summary().record(&mode.into()).finished() > 0
            && !session.is_unfinished(&mode.into())
    };
    let onward = current.and_then(|it| if is_done(it) { it.next_level() } else { Some(it) });
    let level = onward.unwrap_or_else(|| SeekMode::first_open(session.summary(), variant)).level;
    match picked.map(Chapter::levels) {
        Some(levels) if !levels.contains(&level) => {
            levels.clone().find(|&it| !is_done(variant.at(it))).unwrap_or(*levels.start())
        }
        _ => level,
    }
}

/// How the player has done at these `levels`.
pub fn tally(session: &Session, levels: RangeInclusive<u8>, variant: Variant) -> Tally {
    let records = levels.map(|it| session.summary().record(&variant.at(it).into()));
    records.fold(Tally::default(), |sum, record| Tally {
        levels: sum.levels + 1,
        won: sum.won + i32::from(record.finished() > 0),
        stars: sum.stars + i32::from(record.stars),
    })
}
