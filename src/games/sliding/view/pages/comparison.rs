//! All sizes side by side, at the head of the records.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use huarong_core::progress::Summary;
use huarong_view::show::{game_mode, model};
use huarong_view::ui::{Comparison, ComparisonRow, Screen};
use huarong_view::{Context, Worker, bind};

use super::{Cx, variant, variant_name};
use crate::sliding::rules::ladder::STRENGTHS;
use crate::sliding::rules::{Level, SlidingMode, SlidingPuzzle, Variant};

#[derive(Default)]
pub struct SizeComparison {
    reader: Worker,
    /// Until the player chooses, the one with the most solves is shown.
    strength: Option<Variant>,
    /// The recent time, and moves against par.
    recent: BTreeMap<SlidingMode, (Option<Duration>, Option<f64>)>,
}

impl SizeComparison {
    pub fn new(cx: &Cx) -> Self {
        cx.global::<Comparison>().on_choose_strength(bind!(cx, |pages, name| {
            pages.comparison.strength = Some(variant(&name));
            pages.comparison.show(cx);
        }));
        Self::default()
    }

    /// Shows what is known, and has the recent times read again.
    pub fn refresh(&self, cx: &mut Cx) {
        if cx.screen == Screen::Records {
            self.show(cx);
            self.read(cx);
        }
    }

    fn read(&self, cx: &mut Cx) {
        cx.save();
        let archive = cx.session().archive();
        let read = move |(): &mut ()| {
            let all = archive.recent_solves::<SlidingPuzzle>(is_shuffle).into_iter();
            all.map(|(mode, recent)| (mode, (recent.recent_time(), recent.trend().against_par)))
                .collect()
        };
        self.reader.cancel();
        self.reader.run(cx, read, |pages, cx, recent| {
            pages.comparison.recent = recent;
            pages.comparison.show(cx);
        });
    }

    fn show(&self, cx: &Context) {
        let (summary, shown) = (cx.session().summary(), cx.global::<Comparison>());
        let solves = |&strength: &Variant| {
            let modes = solved(summary).filter(|mode| mode.variant == strength);
            modes.map(|mode| u64::from(summary.record(&mode.into()).solves)).sum::<u64>()
        };
        let strength =
            self.strength.or(STRENGTHS.into_iter().max_by_key(solves)).unwrap_or_default();
        let levels = Level::all().map(|level| level.at(strength));
        let modes = levels.chain(solved(summary).filter(|mode| mode.variant == strength));
        let modes: BTreeSet<_> = modes.map(|mode| (mode.size.cells(), mode)).collect();
        let rows: Vec<_> = modes.into_iter().map(|(_, mode)| self.row(summary, mode)).collect();
        let most = |figure: fn(&ComparisonRow) -> f32| rows.iter().map(figure).fold(0.0, f32::max);
        shown.set_slowest(most(|row| row.best.max(row.recent)));
        shown.set_most_against_par(most(|row| row.against_par));
        shown.set_has_solves(solved(summary).next().is_some());
        shown.set_has_strengths(solved(summary).any(|mode| mode.variant != Variant::Classic));
        shown.set_strength(variant_name(strength));
        shown.set_rows(model(rows));
    }

    fn row(&self, summary: &Summary, mode: SlidingMode) -> ComparisonRow {
        let tiles = (mode.size.cells() - 1) as f32;
        let per_tile = |time: Option<Duration>| time.map_or(0.0, |it| it.as_secs_f32() / tiles);
        let record = summary.record(&mode.into());
        let (recent, against_par) = self.recent.get(&mode).copied().unwrap_or_default();
        ComparisonRow {
            mode: game_mode(&mode.into()),
            timed: record.best_time_ms.is_some(),
            stars: record.stars.into(),
            best: per_tile(record.best_time()),
            recent: per_tile(recent),
            against_par: against_par.unwrap_or(0.0) as f32,
        }
    }
}

fn is_shuffle(mode: &SlidingMode) -> bool {
    STRENGTHS.contains(&mode.variant)
}

fn solved(summary: &Summary) -> impl Iterator<Item = SlidingMode> {
    summary.records_of::<SlidingPuzzle>().map(|(mode, _)| mode).filter(is_shuffle)
}
