//! The boards that are not on the ladder: custom sizes, the speed modes and unfinished games.

use std::collections::BTreeSet;

use huarong_core::play::{Mode, Puzzle, Scoring};
use huarong_core::session::Session;
use huarong_view::show::{model, record_row};
use huarong_view::ui::{SizeEntry, Sizes};
use huarong_view::{Context, bind};

use super::{Cx, variant, variant_name};
use crate::sliding::rules::{Level, Size, SlidingMode, SlidingPuzzle, Variant};

pub struct SizeLists {
    speed_mode: Variant,
}

impl SizeLists {
    pub fn new(cx: &Cx) -> Self {
        let shown = cx.global::<Sizes>();
        shown.set_min_side(*Size::SIDES.start() as i32);
        shown.set_max_side(*Size::SIDES.end() as i32);
        shown.on_choose_speed_mode(bind!(cx, |pages, name| {
            pages.sizes.speed_mode = variant(&name);
            pages.sizes.show(cx);
        }));
        Self { speed_mode: Variant::Relay }
    }

    pub fn show(&self, cx: &Context) {
        let (session, shown, variant) = (cx.session(), cx.global::<Sizes>(), self.speed_mode);
        let squares = Level::all().map(|level| level.at(variant));
        let sizes = squares.chain(played(session)).filter(|mode| mode.variant == variant);
        shown.set_speed_mode(variant_name(variant));
        shown.set_speed_sizes(entries(cx, sizes));
        shown.set_pictures_finished(
            session.summary().pictures_of(SlidingPuzzle::KIND).count() as i32
        );
    }
}

/// The custom sizes played at this `strength`, and the unfinished games that have no list of sizes.
pub fn show_others(cx: &Context, strength: Variant) {
    let session = cx.session();
    let wanted = |&mode: &SlidingMode| match mode.variant.has_size_ladder() {
        true => Level::of(mode).is_none() && mode == strength.dealt_at(mode.size),
        false => session.is_unfinished(&mode.into()) && mode.scoring() != Scoring::Hidden,
    };
    cx.global::<Sizes>().set_others(entries(cx, played(session).filter(wanted)));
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
