//! How the player stands at each size, on Home and at the head of the progress. It all comes from the summary.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use huarong_core::play::{Mode, Scoring};
use huarong_core::progress::{Summary, usual_text};
use huarong_view::Context;
use huarong_view::show::{model, text, usual};
use huarong_view::ui::{Screen, Standing, Standings};

use crate::sliding::rules::{Size, SlidingMode, SlidingPuzzle, rank};

/// The picture of the ranks has room for this many sizes.
const PICTURED: usize = 9;

pub fn show(cx: &Context) {
    let (summary, shown) = (cx.session().summary(), cx.global::<Standings>());
    if !matches!(cx.screen, Screen::Home | Screen::Records | Screen::Detail) {
        return;
    }
    let mut sizes = BTreeMap::<(usize, Size), Vec<SlidingMode>>::new();
    for (mode, _) in
        summary.records_of::<SlidingPuzzle>().filter(|(mode, _)| mode.scoring() == Scoring::Ranked)
    {
        sizes.entry((mode.size.cells(), mode.size)).or_default().push(mode);
    }
    let modes: Vec<_> = sizes.into_values().filter_map(|modes| foremost(modes, summary)).collect();
    let all: Vec<_> = modes.iter().map(|&mode| standing(cx, mode)).collect();
    let news = |&index: &usize| {
        let form = summary.form(&modes[index].into());
        (form.usual().is_some(), form.ended_ms)
    };
    shown.set_latest(
        (0..modes.len()).max_by_key(news).map(|index| all[index].clone()).unwrap_or_default(),
    );
    let mut pictured: Vec<_> = (0..all.len()).collect();
    pictured.sort_by_key(|&index| Reverse((all[index].rank, all[index].usual.solves)));
    pictured.truncate(PICTURED);
    pictured.sort_unstable();
    shown.set_pictured(model(pictured.into_iter().map(|index| all[index].clone())));
    shown.set_sizes(model(all));
}

/// The way of playing that stands for its size: one with a usual time, that counts for a rank, and has most solves.
fn foremost(modes: Vec<SlidingMode>, summary: &Summary) -> Option<SlidingMode> {
    modes.into_iter().rev().max_by_key(|&mode| {
        let form = summary.form(&mode.into());
        (form.usual().is_some(), rank::counts(mode), form.solves)
    })
}

fn standing(cx: &Context, mode: SlidingMode) -> Standing {
    let (summary, ranked) = (cx.session().summary(), rank::counts(mode));
    let reached = rank::reached(mode.size, summary);
    let (now, target) = (
        summary.form(&mode.into()).usual().filter(|_| ranked),
        rank::target(mode.size, reached + 1),
    );
    let share = |(now, target): (u64, u64)| {
        let from = rank::target(mode.size, reached).unwrap_or(2 * target) as f32;
        ((from - now as f32) / (from - target as f32)).clamp(0.0, 1.0)
    };
    Standing {
        usual: usual(cx, &mode.into()),
        rank: reached.into(),
        ranked,
        target: text(target.map(usual_text)),
        share: if target.is_none() { 1.0 } else { now.zip(target).map_or(0.0, share) },
    }
}
