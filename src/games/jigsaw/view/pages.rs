//! The jigsaw's settings, its card on Home, and the counts on offer for a picture.

use std::cell::Cell;
use std::rc::Rc;

use huarong_core::play::Puzzle;
use huarong_view::show::{read_as, shown_as};
use huarong_view::ui::{self, Cuts, Jigsaw, JigsawPreferences, JigsawSettings};
use huarong_view::{Context, PageInput, Pages, Scope, forward};

use super::lid::Lid;
use crate::jigsaw::rules::{Grid, JigsawPuzzle, Settings, TableColour};

const TABLES: [(TableColour, ui::TableColour); 6] = [
    (TableColour::Theme, ui::TableColour::Theme),
    (TableColour::White, ui::TableColour::White),
    (TableColour::Linen, ui::TableColour::Linen),
    (TableColour::Felt, ui::TableColour::Felt),
    (TableColour::Slate, ui::TableColour::Slate),
    (TableColour::Night, ui::TableColour::Night),
];

#[derive(Default)]
pub struct JigsawPages {
    /// Where the player left the lid, while another game is being played.
    pub lid: Rc<Cell<Lid>>,
}

impl Pages for JigsawPages {
    fn new(cx: &mut Scope<Self>) -> Self {
        cx.global::<JigsawSettings>().on_store(forward!(cx, chosen => store_settings(cx, &chosen)));
        cx.global::<Jigsaw>().on_grid(|count, aspect| {
            let grid = Grid::fit(count as u16, aspect);
            Cuts { columns: grid.columns().into(), rows: grid.rows().into(), ..Cuts::default() }
        });
        show_settings(cx);
        Self::default()
    }

    fn show(&mut self, cx: &mut Scope<Self>) {
        let (session, shown) = (cx.session(), cx.global::<Jigsaw>());
        shown.set_finished(session.summary().pictures_of(JigsawPuzzle::KIND).count() as i32);
        shown.set_shelved(session.shelf(JigsawPuzzle::KIND).len() as i32);
    }

    fn input(&mut self, cx: &mut Scope<Self>, input: PageInput) {
        if let PageInput::Reloaded = input {
            show_settings(cx);
        }
    }
}

fn show_settings(cx: &Context) {
    let Settings { ghost, table, lid, tray_width, tray_slot } =
        *cx.session().of::<JigsawPuzzle>().settings();
    cx.global::<JigsawSettings>().set_chosen(JigsawPreferences {
        ghost,
        table: shown_as(TABLES, table),
        lid,
        tray_width: tray_width.into(),
        tray_slot: tray_slot.into(),
    });
}

fn store_settings(cx: &mut Context, chosen: &JigsawPreferences) {
    let settings = Settings {
        ghost: chosen.ghost,
        table: read_as(TABLES, chosen.table),
        lid: chosen.lid,
        tray_width: chosen.tray_width as u16,
        tray_slot: chosen.tray_slot as u8,
    };
    cx.change(|session, _| session.change_own_settings::<JigsawPuzzle>(settings));
    show_settings(cx);
}
