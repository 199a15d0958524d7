//! The list of the player's own layouts.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use chrono::{DateTime, FixedOffset};
use huarong_core::play::{GameId, Play};
use huarong_core::progress::{Outcome, PastGame};
use huarong_core::store::Archive;
use huarong_view::show::model;
use huarong_view::ui::{KlotskiMessages, MyLayouts, OwnLayout};
use huarong_view::{Context, Effect, Job, Worker, actions, bind};
use serde::{Deserialize, Serialize};

use super::{PagesCx, text};
use crate::klotski::opening;
use crate::klotski::paint::layout_name;
use crate::klotski::rules::{KlotskiMode, KlotskiPuzzle, Layout};

const PAGE: &str = "mine";

#[derive(Default)]
pub struct OwnLayouts {
    reader: Worker,
    /// What the history says of each layout, by its text.
    played: BTreeMap<String, Own>,
    rows: Vec<Own>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Own {
    pub layout: Layout,
    pub fewest: u32,
    /// The player's fewest steps without help.
    pub best: Option<u32>,
    solved: bool,
    /// The steps of its unfinished game.
    steps: u32,
    played: Option<DateTime<FixedOffset>>,
    /// Whether it has a game, or its last game was solved. Format 2 kept no game for a solved layout.
    is_listed: bool,
}

impl Own {
    fn of(play: Play<KlotskiPuzzle>, played: Option<DateTime<FixedOffset>>) -> Self {
        let (layout, fewest) = (play.start().clone(), play.options.par.unwrap_or(0));
        Self { layout, fewest, best: None, solved: false, steps: 0, played, is_listed: true }
    }

    /// Adds what is known of the same layout's `earlier` games.
    fn after(self, earlier: Option<Self>) -> Self {
        let Some(earlier) = earlier else { return self };
        let best = self.best.into_iter().chain(earlier.best).min();
        let (solved, played) = (self.solved || earlier.solved, self.played.max(earlier.played));
        Self { best, solved, played, ..self }
    }
}

/// Reads what the history says of each of the player's own layouts, apart from the game that is `left_out`.
pub fn read_played(archive: &Archive, left_out: Option<GameId>) -> BTreeMap<String, Own> {
    let own = |past: &PastGame, play: Play<KlotskiPuzzle>| {
        (Some(past.game) != left_out).then(|| Own {
            best: (past.is_finished() && past.is_attempt()).then_some(past.moves),
            solved: past.is_finished(),
            is_listed: past.outcome == Outcome::Solved,
            ..Own::of(play, Some(past.ended))
        })
    };
    merged(BTreeMap::new(), archive.gather_plays(KlotskiMode::Given, own))
}

fn merged(
    mut known: BTreeMap<String, Own>,
    later: impl IntoIterator<Item = Own>,
) -> BTreeMap<String, Own> {
    for own in later {
        let text = own.layout.to_string();
        let earlier = known.remove(&text);
        known.insert(text, own.after(earlier));
    }
    known
}

impl OwnLayouts {
    pub fn new(cx: &PagesCx) -> Self {
        let shown = cx.global::<MyLayouts>();
        shown.on_play(bind!(cx, |pages, row| pages.own.row(row).map(|own| {
            actions::enter(cx, |session, now| {
                opening::layout(session, &own.layout, own.fewest, now)
            })
        })));
        shown.on_edit(bind!(cx, |pages, row| pages
            .own
            .row(row)
            .map(|own| pages.editor.revise(cx, own))));
        shown.on_copy(bind!(cx, |pages, row| pages
            .own
            .row(row)
            .map(|own| text::copy(cx, &own.layout))));
        shown.on_delete(bind!(cx, |pages, row| pages.own.row(row).map(|own| {
            pages.own.delete(cx, &own);
            cx.emit(Effect::Refresh);
            cx.toast(cx.global::<KlotskiMessages>().invoke_deleted());
        })));
        Self::default()
    }

    /// Lists the layouts at once, and again when the history has been read.
    pub fn show(&mut self, cx: &mut PagesCx) {
        if !cx.shows_page::<KlotskiPuzzle>(PAGE) {
            return;
        }
        self.list(cx);
        cx.save();
        self.reader.cancel();
        self.reader.run(
            cx,
            Job::new((), |tools, ()| read_played(&tools.archive, None)).reading_history(),
            |pages, cx, played| {
                pages.own.played = played;
                pages.own.list(cx);
            },
        );
    }

    pub fn delete(&mut self, cx: &mut Context, own: &Own) {
        self.played.remove(&own.layout.to_string());
        cx.change(|session, now| opening::delete(session, &own.layout, own.fewest, now));
    }

    fn list(&mut self, cx: &Context) {
        let slots = cx.session().of::<KlotskiPuzzle>().slots_at(KlotskiMode::Given);
        let games = slots.into_iter().map(|(_, slot, play)| Own {
            steps: if play.is_over() { 0 } else { play.moves() },
            ..Own::of(play, slot.played)
        });
        let all = merged(self.played.clone(), games).into_values();
        self.rows = all.filter(|own| own.is_listed).collect();
        self.rows.sort_by_key(|own| Reverse(own.played));
        cx.global::<MyLayouts>().set_rows(model(self.rows.iter().map(|own| OwnLayout {
            picture: layout_name(&own.layout).into(),
            fewest: own.fewest as i32,
            best: own.best.unwrap_or(0) as i32,
            solved: own.solved,
            steps: own.steps as i32,
        })));
    }

    fn row(&self, index: i32) -> Option<Own> {
        self.rows.get(index as usize).cloned()
    }
}
