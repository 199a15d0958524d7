//! The jigsaw on the stage. The camera's unit is the table's.

mod arrange;
mod geometry;
mod hand;
mod keys;
mod lid;
mod marks;
mod painter;
mod panning;
mod picture;
mod pointer;
mod state;
mod tray;
mod zoom;

use std::rc::Rc;

use slint::Image;
use state::JigsawView;

use super::rules::{Grid, KIND, Table};
use crate::input::{Act, Bounds, Point};
use crate::play::GameKind;
use crate::session::Session;
use crate::view::show::point;
use crate::view::stage::{Stage, StageGame};
use crate::view::ui::{Jigsaw, StageKey, ThumbnailMeasures};
use crate::view::{Context, View, bind};

pub fn all(cx: &Context) -> Vec<Box<dyn View>> {
    vec![Box::new(JigsawView::new(cx)), Box::new(HomeCard)]
}

struct HomeCard;

impl View for HomeCard {
    fn show_records(&mut self, cx: &Context) {
        let (session, shown) = (cx.session(), cx.global::<Jigsaw>());
        shown.set_finished(session.summary().pictures_of(&KIND).count() as i32);
        shown.set_shelved(session.shelf(&KIND).len() as i32);
    }
}

impl StageGame for JigsawView {
    const KIND: &'static GameKind = &KIND;

    fn stage(&mut self) -> &mut Stage {
        &mut self.stage
    }

    fn reset(&mut self, cx: &Context) {
        self.painter.clear();
        self.sharpener.cancel();
        self.tray.reset();
        (self.sharpening, self.fitted, self.edge, self.holding) = Default::default();
        (self.table, self.grab, self.hand, self.sprite, self.selected) = Default::default();
        (self.chosen, self.hinted, self.whole, self.awaits_whole) = Default::default();
        self.lid.shrink();
        cx.global::<Jigsaw>().set_hand(Image::default());
        cx.global::<Jigsaw>().set_whole(Image::default());
    }

    fn show(&mut self, cx: &Context) {
        let Some(table) = cx.session().game().position::<Table>() else { return };
        self.table = Some(Rc::new(table.clone()));
        self.chosen.take_if(|piece| table.is_placed(*piece));
        self.hinted.take_if(|piece| table.is_placed(*piece));
        self.edge.used = table.used();
        self.lid.follow(table, cx.session().settings().lid && !table.is_solved());
        self.tray.list(table);
        self.mend_selection(table);
        self.show_trays(cx, table);
        let shown = cx.global::<Jigsaw>();
        shown.set_placed(table.placed().into());
        shown.set_columns(table.grid().columns().into());
        shown.set_count(table.grid().count().into());
        shown.set_carrying(self.hand.is_some());
    }

    fn measure(&mut self, cx: &Context, view: Bounds, dock: Bounds) {
        if let Some(table) = self.table.clone() {
            self.measure_table(&table, view);
            self.tray.measure(&mut self.stage.dock, dock, &self.measures, cx.density());
        }
    }

    fn draw(&mut self, cx: &Context) {
        let Some(table) = self.table.clone() else { return };
        self.show_rings(cx, &table);
        self.show_hand(cx, &table);
        self.show_selection(cx);
        self.show_lid(cx);
        self.watch_edge(cx);
        self.paint_table(cx, &table);
        self.paint_tray(cx, &table);
        self.paint_whole(cx, &table);
    }

    fn back(&mut self, cx: &mut Context) -> bool {
        let taken = self.lid.shrink() || self.deselect();
        self.redraw(cx);
        taken
    }

    fn abandon(&mut self, _cx: &mut Context) {
        self.stage.patches.abandon();
        self.tray.deliver(std::iter::empty());
        self.awaits_whole = false;
    }

    fn paint_thumbnail(&mut self, cx: &Context, room: ThumbnailMeasures) {
        self.paint_frame(cx, &room);
    }

    fn act(&mut self, cx: &mut Context, act: Act, mouse: bool) {
        self.table.clone().inspect(|table| self.point(cx, table, act, mouse));
    }

    fn wheel(&mut self, cx: &Context, at: Point, travel: Point) {
        self.table.clone().inspect(|table| self.roll(cx, table, at, travel));
    }

    fn key(&mut self, cx: &mut Context, key: StageKey, step: Point) {
        self.table.clone().inspect(|table| self.strike(cx, table, key, step));
    }
}

impl JigsawView {
    fn new(cx: &Context) -> Self {
        let (view, shown) = (Self::default(), cx.global::<Jigsaw>());
        shown.set_tray(view.tray.model.clone().into());
        shown.on_measured(bind!(cx, |view, measures| {
            view.measures = measures;
            view.refresh(cx);
        }));
        shown.on_shift(bind!(cx, |view, down| view.shifted = down));
        shown.on_toggle_edges(bind!(cx, |view| view.toggle_edges(cx)));
        shown.on_take(bind!(cx, |view, column, row| view.take_up(cx, column, row)));
        shown.on_put(bind!(cx, |view, column, row| view.try_in(cx, column, row)));
        shown.on_zoom(bind!(cx, |view, growth| view.zoom(cx, Some(growth))));
        shown.on_fit(bind!(cx, |view| view.zoom(cx, None)));
        shown.on_turn_at(bind!(cx, |view, at| {
            view.command(cx, |view, cx, table| view.turn_at(cx, table, point(at)))
        }));
        shown.on_select(bind!(cx, |view| {
            view.command(cx, |view, _, table| view.select_chosen(table))
        }));
        shown.on_arrange(bind!(cx, |view, how| {
            view.command(cx, |view, cx, table| view.arrange(cx, table, how))
        }));
        shown.on_choose_tray(bind!(cx, |view, tray| {
            view.command(cx, |view, cx, table| view.choose_tray(cx, table, tray as u8))
        }));
        shown.on_scroll_tray(bind!(cx, |view, share| {
            view.tray.scroll_to(&mut view.stage.dock, share);
            view.redraw(cx);
        }));
        shown.on_handle_lid(bind!(cx, |view, action| view.handle_lid(cx, action)));
        shown.on_grid(|count, aspect| {
            let grid = Grid::fit(count as u16, aspect);
            format!("{}×{}", grid.columns(), grid.rows()).into()
        });
        view
    }

    /// Does what a button or a key asks of the table. On a hidden one it only ends the pause.
    fn command(&mut self, cx: &mut Context, action: impl FnOnce(&mut Self, &mut Context, &Table)) {
        if cx.session().is_paused() {
            return cx.change(Session::resume);
        }
        if let Some(table) = self.table.clone().filter(|_| cx.is_playable()) {
            action(self, cx, &table);
            cx.call(|view: &mut Self, cx| view.redraw(cx));
        }
    }
}
