//! Progress by size, as home and the choice of size show it.

use std::collections::BTreeSet;

use crate::games::sliding::rules::{KIND, LEVELS, Size, SlidingKey, Variant};
use crate::play::Key;
use crate::view::show::{model, record_row};
use crate::view::ui::{SizeEntry, Sizes};
use crate::view::{Context, View, bind};

#[derive(Default)]
pub struct SizesView {
    variant: Variant,
}

impl View for SizesView {
    fn show_records(&mut self, cx: &Context) {
        let (session, shown) = (cx.session(), cx.global::<Sizes>());
        let (summary, variant) = (session.summary(), self.variant);
        let entry = |key: SlidingKey| SizeEntry {
            record: record_row(session, &key.into()),
            columns: key.size.width() as i32,
            rows: key.size.height() as i32,
        };
        let ladder = |variant| {
            let sizes = LEVELS.flat_map(|side| Size::new(side, side));
            let keys = sizes.map(move |size| SlidingKey { size, variant });
            keys.filter(move |&key| variant.dealt_at(key.size) == key.into())
        };
        let solved = summary.records.keys().filter_map(Key::get::<SlidingKey>);
        let unfinished = session.unfinished().filter_map(|(key, _)| key.get::<SlidingKey>());
        // Unfinished games of another ladder's variant are found under that ladder.
        let unfinished =
            unfinished.filter(|it| it.variant == variant || !it.variant.has_size_ladder());
        let played = solved.filter(|key| key.variant == variant).chain(unfinished).copied();
        let others: BTreeSet<_> =
            played.filter(|&key| ladder(variant).all(|it| it != key)).collect();
        shown.set_variant(variant.at(Size::STARTER).variant().into());
        shown.set_levels(model(ladder(Variant::Classic).map(entry)));
        shown.set_ladder(model(ladder(variant).map(entry)));
        shown.set_others(model(others.into_iter().map(entry)));
        shown.set_highest_level(SlidingKey::highest_level(summary).unwrap_or(0) as i32);
        shown.set_pictures_finished(summary.pictures_of(&KIND).count() as i32);
    }
}

impl SizesView {
    pub fn new(cx: &Context) -> Self {
        let shown = cx.global::<Sizes>();
        shown.set_min_side(*Size::SIDES.start() as i32);
        shown.set_max_side(*Size::SIDES.end() as i32);
        shown.on_show_variant(bind!(cx, |view, name| {
            view.variant = serde_json::from_value(String::from(name).into()).unwrap_or_default();
            view.show_records(cx);
        }));
        Self::default()
    }
}
