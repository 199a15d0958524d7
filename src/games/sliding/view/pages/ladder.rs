//! The levels with their paintings, and the sets of tiles that stars earn.

use huarong_view::show::{model, record_row};
use huarong_view::ui::{Ladder, LevelEntry, Tiles};
use huarong_view::{Context, Pages, actions, bind};

use super::{Cx, path_stop, variant, variant_name};
use crate::sliding::rules::ladder::{self, STRENGTHS, TILE_SET_STARS};
use crate::sliding::rules::{Level, Size, SlidingPuzzle, Variant, path};

pub struct LadderPage {
    pub strength: Variant,
}

impl LadderPage {
    pub fn new(cx: &Cx) -> Self {
        let shown = cx.global::<Ladder>();
        shown.on_choose_strength(bind!(cx, |pages, name| {
            pages.ladder.strength = variant(&name);
            pages.show(cx);
        }));
        shown.on_climb(bind!(cx, |pages| pages.ladder.climb(cx)));
        cx.global::<Tiles>().set_needed(model(TILE_SET_STARS.map(|stars| stars as i32)));
        show_stars(cx);
        let played = cx.session().of::<SlidingPuzzle>().current().map(|(mode, _)| mode.variant);
        Self { strength: played.filter(|it| STRENGTHS.contains(it)).unwrap_or_default() }
    }

    pub fn show(&self, cx: &Context) {
        let (summary, shown) = (cx.session().summary(), cx.global::<Ladder>());
        let entry = |level: Level| LevelEntry {
            record: record_row(cx, &level.at(self.strength).into()),
            side: level.side() as i32,
            painting: level.painting().into(),
            won: level.wins(summary) > 0,
            passed: level.passes(summary) > 0,
        };
        let won = Level::all().filter(|level| level.wins(summary) > 0);
        shown.set_strength(variant_name(self.strength));
        shown.set_levels(model(Level::all().map(entry)));
        shown.set_paintings(won.clone().count() as i32);
        shown.set_top_painting(won.map(Level::painting).next_back().unwrap_or_default().into());
        shown.set_top(Level::highest(summary).map(entry).unwrap_or_default());
        let next = Level::next(self.strength, summary);
        shown.set_next(entry(next));
        // Whoever has begun the level has chosen to do without its drills.
        let is_begun = cx.session().is_unfinished(&next.at(self.strength).into());
        let stop = if is_begun {
            next.at(self.strength)
        } else {
            path::towards(next.at(self.strength), summary)
        };
        shown.set_stop(path_stop(stop));
        show_stars(cx);
    }

    /// Goes up a level at the same strength, by way of any drills that it needs. The 2×2 has no
    /// strength, so it leads to the chosen one.
    fn climb(&self, cx: &mut Context) {
        let Some((mode, _)) = cx.session().of::<SlidingPuzzle>().current() else { return };
        let strength = if mode.size == Size::SMALLEST { self.strength } else { mode.variant };
        if let Some(above) = Level::offering(mode).and_then(Level::above).map(|it| it.at(strength))
        {
            let next = path::towards(above, cx.session().summary());
            actions::switch(cx, |session, now| session.open(next.into(), now));
        }
    }
}

pub fn show_stars(cx: &Context) {
    cx.global::<Tiles>().set_stars(ladder::stars(cx.session().summary()) as i32);
}
