//! The sliding puzzle's settings, to and from the markup.

use huarong_view::show::{read_as, shown_as};
use huarong_view::ui::{self, SlidingPreferences, SlidingSettings};
use huarong_view::{Context, forward};

use crate::sliding::rules::{Colouring, Settings, SlidingPuzzle, TileSet};

const COLOURINGS: [(Colouring, ui::Colouring); 4] = [
    (Colouring::Plain, ui::Colouring::Plain),
    (Colouring::Rows, ui::Colouring::Rows),
    (Colouring::Fringe, ui::Colouring::Fringe),
    (Colouring::Halves, ui::Colouring::Halves),
];
const TILE_SETS: [(TileSet, ui::TileSet); 4] = [
    (TileSet::Ivory, ui::TileSet::Ivory),
    (TileSet::Boxwood, ui::TileSet::Boxwood),
    (TileSet::Jade, ui::TileSet::Jade),
    (TileSet::Porcelain, ui::TileSet::Porcelain),
];

pub fn connect(cx: &Context) {
    cx.global::<SlidingSettings>().on_store(forward!(cx, chosen => store(cx, &chosen)));
    show(cx);
}

/// The settings, without those for speed while speed-solving is switched off.
pub fn in_effect(cx: &Context) -> Settings {
    let settings = *cx.session().of::<SlidingPuzzle>().settings();
    if cx.session().settings().speed_solving { settings } else { settings.without_speed() }
}

pub fn show(cx: &Context) {
    let settings = cx.session().of::<SlidingPuzzle>().settings();
    cx.global::<SlidingSettings>().set_chosen(SlidingPreferences {
        gap_in_corner: settings.gap_in_corner,
        colouring: shown_as(COLOURINGS, settings.colouring),
        slide_ms: settings.slide_ms.into(),
        hover: settings.hover,
        inverted_keys: settings.inverted_keys,
        inspection: settings.inspection,
        follow_gap: settings.follow_gap,
        board_percent: settings.board_percent.into(),
        tile_set: shown_as(TILE_SETS, settings.tile_set),
    });
}

fn store(cx: &mut Context, chosen: &SlidingPreferences) {
    let settings = Settings {
        gap_in_corner: chosen.gap_in_corner,
        colouring: read_as(COLOURINGS, chosen.colouring),
        slide_ms: chosen.slide_ms as u16,
        hover: chosen.hover,
        inverted_keys: chosen.inverted_keys,
        inspection: chosen.inspection,
        follow_gap: chosen.follow_gap,
        board_percent: chosen.board_percent as u8,
        tile_set: read_as(TILE_SETS, chosen.tile_set),
    };
    cx.change(|session, _| {
        let moves_gap =
            session.of::<SlidingPuzzle>().settings().gap_in_corner != settings.gap_in_corner;
        session.change_own_settings::<SlidingPuzzle>(settings);
        session.deal_again::<SlidingPuzzle>(|mode| moves_gap && mode.variant.has_size_ladder());
    });
}
