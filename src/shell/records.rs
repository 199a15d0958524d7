//! Each game's records and totals, for the page of progress.

use huarong_core::play::{AnyMode, GameKind, Scoring};
use huarong_core::progress::streak;
use huarong_view::Context;
use huarong_view::show::{model, record_row};
use huarong_view::ui::{GameRecords, Records, Screen};

pub fn show(cx: &Context) {
    if cx.screen != Screen::Records {
        return;
    }
    let (shown, summary) = (cx.global::<Records>(), cx.session().summary());
    let solves = summary.records.iter().filter(|(mode, _)| is_counted(mode));
    shown.set_games(model(cx.kinds().filter_map(|kind| records(cx, kind))));
    shown.set_solves(count(solves.map(|(_, record)| u64::from(record.finished())).sum()));
    shown.set_streak(streak::current(&summary.active, cx.now().date.date_naive()) as i32);
}

fn records(cx: &Context, kind: &GameKind) -> Option<GameRecords> {
    let summary = cx.session().summary();
    let mut records = summary.by_size(kind);
    records.retain(|(mode, _)| is_counted(mode));
    // The rows are shown in reverse: any endless mode first, and then the others from the largest down.
    records.sort_by_key(|(mode, _)| mode.is_endless());
    (!records.is_empty()).then(|| GameRecords {
        game: kind.name.into(),
        rows: model(records.iter().rev().map(|(mode, _)| record_row(cx, mode))),
        stars: records.iter().map(|(_, record)| i32::from(record.stars)).sum(),
        minutes: count(summary.played_ms.get(kind.name).map_or(0, |ms| ms.div_ceil(60_000))),
    })
}

fn is_counted(mode: &AnyMode) -> bool {
    !matches!(mode.scoring(), Scoring::Listed | Scoring::Hidden)
}

fn count(sum: u64) -> i32 {
    sum.try_into().unwrap_or(i32::MAX)
}
