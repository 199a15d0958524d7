//! The boards that are not on the ladder: custom sizes, the speed modes and unfinished games.

use std::collections::BTreeSet;

use super::figures;
use super::ladder::LadderView;
use crate::games::sliding::rules::{KIND, Level, Size, SlidingKey, Variant};
use crate::play::Key;
use crate::session::Session;
use crate::view::show::{model, record_row};
use crate::view::ui::{SizeEntry, Sizes};
use crate::view::{Context, View, bind};

pub struct SizesView {
    speed_mode: Variant,
}

impl View for SizesView {
    fn show_records(&mut self, cx: &Context) {
        let (session, shown, mode) = (cx.session(), cx.global::<Sizes>(), self.speed_mode);
        let squares = Level::all().filter_map(|level| level.at(mode).get().copied());
        let sizes = squares.chain(played(session)).filter(|key| key.variant == mode);
        shown.set_speed_mode(figures::variant_name(mode));
        shown.set_speed_sizes(entries(session, sizes));
        shown.set_pictures_finished(session.summary().pictures_of(&KIND).count() as i32);
        cx.call(|ladder: &mut LadderView, cx| show_others(cx, ladder.strength()));
    }
}

impl SizesView {
    pub fn new(cx: &Context) -> Self {
        let shown = cx.global::<Sizes>();
        shown.set_min_side(*Size::SIDES.start() as i32);
        shown.set_max_side(*Size::SIDES.end() as i32);
        shown.on_choose_speed_mode(bind!(cx, |view, name| {
            view.speed_mode = figures::variant(&name);
            view.show_records(cx);
        }));
        Self { speed_mode: Variant::Relay }
    }
}

/// The custom sizes played at this `strength`, and the unfinished games that have no list of sizes.
fn show_others(cx: &Context, strength: Variant) {
    let session = cx.session();
    let wanted = |&key: &SlidingKey| match key.variant.has_size_ladder() {
        true => Level::of(key).is_none() && Key::from(key) == strength.dealt_at(key.size),
        false => session.is_unfinished(&key.into()) && key.drill().is_none(),
    };
    cx.global::<Sizes>().set_others(entries(session, played(session).filter(wanted)));
}

/// Every key that has a record or an unfinished game.
fn played(session: &Session) -> impl Iterator<Item = SlidingKey> {
    let keys = session.summary().records.keys().chain(session.unfinished().map(|(key, _)| key));
    keys.filter_map(Key::get).copied()
}

fn entries(session: &Session, keys: impl Iterator<Item = SlidingKey>) -> slint::ModelRc<SizeEntry> {
    let entry = |key: SlidingKey| SizeEntry {
        record: record_row(session, &key.into()),
        columns: key.size.width() as i32,
        rows: key.size.height() as i32,
    };
    model(keys.collect::<BTreeSet<_>>().into_iter().map(entry))
}
