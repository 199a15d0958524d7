//! All sizes side by side, at the head of the records.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::figures;
use crate::games::sliding::rules::ladder::STRENGTHS;
use crate::games::sliding::rules::{Level, SlidingKey, Variant};
use crate::play::Key;
use crate::progress::{Form, Summary};
use crate::view::show::{game_key, model};
use crate::view::ui::{Comparison, ComparisonRow, Screen};
use crate::view::{Context, Event, View, Worker, bind};

#[derive(Default)]
pub struct ComparisonView {
    reader: Worker,
    /// Until the player chooses, the one with the most solves is shown.
    strength: Option<Variant>,
    /// The recent time, and moves against par.
    recent: BTreeMap<Key, (Option<Duration>, Option<f64>)>,
}

impl View for ComparisonView {
    fn show_records(&mut self, cx: &Context) {
        if cx.screen == Screen::Records {
            self.show(cx);
            cx.call(Self::read);
        }
    }

    fn hear(&mut self, event: &Event, _: &mut Context) {
        if let Event::Left(Screen::Records) = event {
            self.reader.cancel();
        }
    }
}

impl ComparisonView {
    pub fn new(cx: &Context) -> Self {
        cx.global::<Comparison>().on_choose_strength(bind!(cx, |view, name| {
            view.strength = Some(figures::variant(&name));
            view.show(cx);
        }));
        Self::default()
    }

    fn read(&mut self, cx: &mut Context) {
        cx.save();
        let archive = cx.session().archive();
        let read = move |(): &mut ()| {
            let forms = archive.forms(|key| key.get().is_some_and(is_shuffle));
            let recent = |form: Form| (form.recent_time(), form.trend().against_par);
            forms.into_iter().map(|(key, form)| (key, recent(form))).collect()
        };
        self.reader.cancel();
        self.reader.run(cx, read, |view: &mut Self, cx, recent| {
            view.recent = recent;
            view.show(cx);
        });
    }

    fn show(&self, cx: &Context) {
        let (summary, shown) = (cx.session().summary(), cx.global::<Comparison>());
        let solves = |&strength: &Variant| {
            let keys = solved(summary).filter(|key| key.variant == strength);
            keys.map(|key| u64::from(summary.record(&key.into()).solves)).sum::<u64>()
        };
        let strength =
            self.strength.or(STRENGTHS.into_iter().max_by_key(solves)).unwrap_or_default();
        let levels = Level::all().filter_map(|level| level.at(strength).get().copied());
        let keys = levels.chain(solved(summary).filter(|key| key.variant == strength));
        let keys: BTreeSet<_> = keys.map(|key| (key.size.cells(), key)).collect();
        let rows: Vec<_> = keys.into_iter().map(|(_, key)| self.row(summary, key)).collect();
        let most = |figure: fn(&ComparisonRow) -> f32| rows.iter().map(figure).fold(0.0, f32::max);
        shown.set_slowest(most(|row| row.best.max(row.recent)));
        shown.set_most_against_par(most(|row| row.against_par));
        shown.set_has_solves(solved(summary).next().is_some());
        shown.set_has_strengths(solved(summary).any(|key| key.variant != Variant::Classic));
        shown.set_strength(figures::variant_name(strength));
        shown.set_rows(model(rows));
    }

    fn row(&self, summary: &Summary, key: SlidingKey) -> ComparisonRow {
        let tiles = (key.size.cells() - 1) as f32;
        let per_tile = |time: Option<Duration>| time.map_or(0.0, |it| it.as_secs_f32() / tiles);
        let (key, record) = (Key::from(key), summary.record(&key.into()));
        let (recent, against_par) = self.recent.get(&key).copied().unwrap_or_default();
        ComparisonRow {
            key: game_key(&key),
            timed: record.best_time_ms.is_some(),
            stars: record.stars.into(),
            best: per_tile(record.best_time()),
            recent: per_tile(recent),
            against_par: against_par.unwrap_or(0.0) as f32,
        }
    }
}

fn is_shuffle(key: &SlidingKey) -> bool {
    STRENGTHS.contains(&key.variant)
}

fn solved(summary: &Summary) -> impl Iterator<Item = SlidingKey> {
    summary.records.keys().filter_map(Key::get).copied().filter(is_shuffle)
}
