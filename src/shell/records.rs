//! The records of every game, and their totals.

use huarong_core::play::{GameKind, Scoring};
use huarong_core::progress::streak;
use huarong_view::Context;
use huarong_view::show::{model, record_row};
use huarong_view::ui::{RecordRow, RecordTable, Records, Totals};

pub fn show(cx: &Context) {
    let (shown, today) = (cx.global::<Records>(), cx.now().date.date_naive());
    let totals: Vec<Totals> = cx.kinds().map(|kind| totals(cx, kind)).collect();
    shown.set_tables(model(cx.kinds().flat_map(|kind| tables(cx, kind))));
    shown.set_solves(totals.iter().map(|it| it.solves).fold(0, i32::saturating_add));
    shown.set_totals(model(totals));
    shown.set_streak(streak::current(&cx.session().summary().active, today) as i32);
}

fn tables(cx: &Context, kind: &GameKind) -> Vec<RecordTable> {
    let records = cx.session().summary().by_size(kind);
    let all: Vec<RecordRow> = records.iter().map(|(mode, _)| record_row(cx, mode)).collect();
    let table = |variant: &&str| {
        let mut rows = all.iter().filter(|row| row.mode.variant == *variant).cloned().peekable();
        rows.peek().is_some().then(|| RecordTable { rows: model(rows) })
    };
    kind.variants.iter().filter_map(table).collect()
}

fn totals(cx: &Context, kind: &GameKind) -> Totals {
    let summary = cx.session().summary();
    let is_counted = |scoring| !matches!(scoring, Scoring::Listed | Scoring::Hidden);
    let records = summary
        .records
        .iter()
        .filter(|(mode, _)| mode.kind() == kind && is_counted(mode.scoring()));
    let count = |sum: u64| sum.try_into().unwrap_or(i32::MAX);
    Totals {
        game: kind.name.into(),
        stars: records.clone().map(|(_, record)| i32::from(record.stars)).sum(),
        solves: count(records.map(|(_, record)| u64::from(record.finished())).sum()),
        minutes: count(summary.played_ms.get(kind.name).map_or(0, |ms| ms.div_ceil(60_000))),
    }
}
