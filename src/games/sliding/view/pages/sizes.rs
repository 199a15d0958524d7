//! The boards that are not on the ladder: custom sizes, the speed modes, the goals and unfinished games.

use std::collections::BTreeSet;

use huarong_core::play::{Mode, Puzzle, Scoring};
use huarong_core::session::Session;
use huarong_view::Context;
use huarong_view::show::{model, record_row};
use huarong_view::ui::{RecordRow, SizeEntry, Sizes};
use slint::Model;

use super::variant;
use crate::sliding::rules::ladder::STRENGTHS;
use crate::sliding::rules::{Board, Level, Size, SlidingMode, SlidingPuzzle, Variant};
use crate::sliding::view::tiles;

pub fn connect(cx: &Context) {
    let shown = cx.global::<Sizes>();
    shown.set_min_side(*Size::SIDES.start() as i32);
    shown.set_max_side(*Size::SIDES.end() as i32);
    shown.on_find(|records, mode| {
        let is_it = |record: &RecordRow| {
            (&record.mode.size, &record.mode.variant) == (&mode.size, &mode.variant)
        };
        records.iter().find(is_it).unwrap_or_default()
    });
    shown.on_preview(|columns, rows, name| {
        let board = Size::new(columns as usize, rows as usize)
            .map(|size| Board::at_goal(size, variant(&name).goal()));
        model(board.iter().flat_map(|board| tiles::rows(board, None, None)))
    });
}

/// The other boards are the custom sizes played at this `strength`, and the unfinished games of other kinds.
pub fn show(cx: &Context, strength: Variant) {
    let (session, shown) = (cx.session(), cx.global::<Sizes>());
    let is_other = |&mode: &SlidingMode| match STRENGTHS.contains(&mode.variant) {
        true => Level::of(mode).is_none() && mode == strength.dealt_at(mode.size),
        false => session.is_unfinished(&mode.into()) && mode.scoring() != Scoring::Hidden,
    };
    shown.set_others(entries(cx, played(session).filter(is_other)));
    shown.set_played(model(played(session).map(|mode| record_row(cx, &mode.into()))));
    shown.set_pictures_finished(session.summary().pictures_of(SlidingPuzzle::KIND).count() as i32);
}

/// Every mode that has a record or an unfinished game.
fn played(session: &Session) -> impl Iterator<Item = SlidingMode> {
    let solved = session.summary().records_of::<SlidingPuzzle>().map(|(mode, _)| mode);
    solved.chain(session.of::<SlidingPuzzle>().unfinished().map(|(mode, _)| mode))
}

fn entries(cx: &Context, modes: impl Iterator<Item = SlidingMode>) -> slint::ModelRc<SizeEntry> {
    let entry = |mode: SlidingMode| SizeEntry {
        record: record_row(cx, &mode.into()),
        columns: mode.size.width() as i32,
        rows: mode.size.height() as i32,
    };
    model(modes.collect::<BTreeSet<_>>().into_iter().map(entry))
}
