//! The levels with their paintings, and the sets of tiles that stars earn.

use super::figures;
use crate::games::sliding::rules::ladder::{self, STRENGTHS, TILE_SET_STARS};
use crate::games::sliding::rules::{Level, Size, SlidingKey, Variant};
use crate::view::show::{model, record_row};
use crate::view::ui::{Ladder, LevelEntry, Tiles};
use crate::view::{Context, Event, View, actions, bind};

pub struct LadderView {
    strength: Variant,
    /// The stars that the player had while the current game was still going.
    stars_before: u32,
    stars: u32,
}

impl View for LadderView {
    fn show_game(&mut self, cx: &Context) {
        if !cx.session().game().is_won() {
            self.stars_before = self.stars;
            cx.global::<Tiles>().set_just_earned(0);
        }
    }

    fn show_records(&mut self, cx: &Context) {
        let (session, summary, shown) =
            (cx.session(), cx.session().summary(), cx.global::<Ladder>());
        let entry = |level: Level| LevelEntry {
            record: record_row(session, &level.at(self.strength)),
            side: level.side() as i32,
            painting: level.painting().into(),
            passed: level.solves(summary) > 0,
        };
        let passed = Level::all().filter(|level| level.solves(summary) > 0);
        shown.set_strength(figures::variant_name(self.strength));
        shown.set_levels(model(Level::all().map(entry)));
        shown.set_passed(passed.clone().count() as i32);
        shown.set_top(passed.map(entry).next_back().unwrap_or_default());
        shown.set_next(entry(Level::next(summary)));
        self.count_stars(cx);
    }

    fn hear(&mut self, event: &Event, cx: &mut Context) {
        if let Event::Reloaded = event {
            self.stars_before = u32::MAX;
            self.count_stars(cx);
        }
    }
}

impl LadderView {
    pub fn new(cx: &Context) -> Self {
        let shown = cx.global::<Ladder>();
        shown.on_choose_strength(bind!(cx, |view, name| {
            view.strength = figures::variant(&name);
            cx.show_records();
        }));
        shown.on_climb(bind!(cx, |view| view.climb(cx)));
        cx.global::<Tiles>().set_needed(model(TILE_SET_STARS.map(|stars| stars as i32)));
        let played = figures::key(cx.session()).map(|key| key.variant);
        let strength = played.filter(|it| STRENGTHS.contains(it)).unwrap_or_default();
        let mut view = Self { strength, stars_before: u32::MAX, stars: 0 };
        view.count_stars(cx);
        view
    }

    pub fn strength(&self) -> Variant {
        self.strength
    }

    fn count_stars(&mut self, cx: &Context) {
        self.stars = ladder::stars(cx.session().summary());
        let new = |&needed: &u32| self.stars_before < needed && needed <= self.stars;
        let earned = TILE_SET_STARS.iter().rposition(new).filter(|_| cx.session().game().is_won());
        cx.global::<Tiles>().set_stars(self.stars as i32);
        cx.global::<Tiles>().set_just_earned(earned.unwrap_or(0) as i32);
    }

    /// Goes up a level at the same strength. The 2×2 has none, so it leads to the chosen one.
    fn climb(&self, cx: &mut Context) {
        let Some(key @ SlidingKey { size, variant }) = figures::key(cx.session()) else { return };
        let strength = if size == Size::SMALLEST { self.strength } else { variant };
        if let Some(above) = Level::of(key).and_then(Level::above) {
            actions::switch(cx, |session, now| session.open(above.at(strength), now));
        }
    }
}
