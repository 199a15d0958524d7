//! The jigsaw on the stage. The camera's unit is the table's.

mod geometry;
mod hand;
mod keys;
mod painter;
mod picture;
mod pointer;
mod state;
mod tray;
mod zoom;

use std::rc::Rc;

use geometry::{cell, frame, named, whole};
use hand::Hand;
use slint::Image;
use state::JigsawView;

use super::rules::{KIND, PRESETS, Pose, Table};
use crate::input::{Act, Bounds, Point};
use crate::play::GameKind;
use crate::view::show::area;
use crate::view::stage::{Stage, StageGame};
use crate::view::ui::{self, Jigsaw, StageKey, ThumbnailMeasures};
use crate::view::{Context, View, bind};

/// Counts below the presets, for small children.
const FEW: [u16; 3] = [4, 6, 9];

pub fn all(cx: &Context) -> Vec<Box<dyn View>> {
    vec![Box::new(JigsawView::new(cx)), Box::new(HomeCard)]
}

struct HomeCard;

impl View for HomeCard {
    fn show_records(&mut self, cx: &Context) {
        let finished = cx.session().summary().pictures_of(&KIND).count();
        cx.global::<Jigsaw>().set_finished(finished as i32);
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
        self.sharpening = false;
        (self.table, self.grab, self.hand, self.sprite) = Default::default();
        (self.chosen, self.hinted, self.whole, self.previewing) = Default::default();
        (self.tray.pictures, self.tray.edges_only) = Default::default();
        self.tray.model.clear();
        cx.global::<Jigsaw>().set_hand(Image::default());
        cx.global::<Jigsaw>().set_whole(Image::default());
    }

    fn show(&mut self, cx: &Context) {
        let Some(table) = cx.session().game().position::<Table>() else { return };
        self.table = Some(Rc::new(table.clone()));
        self.chosen.take_if(|piece| table.is_placed(*piece));
        self.hinted.take_if(|piece| table.is_placed(*piece));
        self.previewing &= !table.is_solved();
        let shown = cx.global::<Jigsaw>();
        shown.set_placed(table.placed().into());
        shown.set_columns(table.grid().columns().into());
        shown.set_count(table.grid().count().into());
        shown.set_previewing(self.previewing);
        shown.set_edges_only(self.tray.edges_only);
        shown.set_carrying(self.hand.is_some());
    }

    fn measure(&mut self, cx: &Context, view: Bounds, dock: Bounds) {
        if let Some(table) = &self.table {
            zoom::measure(cx, &mut self.stage.view, table, view);
            self.tray.measure(&mut self.stage.dock, table, dock, cx.density());
        }
    }

    fn draw(&mut self, cx: &Context) {
        let Some(table) = self.table.clone() else { return };
        self.show_rings(cx, &table);
        self.show_hand(cx, &table);
        self.paint_table(cx, &table);
        let held = self.hand.map(|hand| hand.piece);
        let missing = self.tray.show(cx, self.stage.dock.camera, &table, held);
        if !missing.is_empty() {
            self.paint_tray(cx, missing);
        }
        self.paint_whole(cx, &table);
    }

    fn back(&mut self, cx: &mut Context) -> bool {
        self.previewing.then(|| self.toggle(cx, |view| &mut view.previewing)).is_some()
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
        shown.on_toggle_edges(bind!(cx, |view| view.toggle(cx, |it| &mut it.tray.edges_only)));
        shown.on_toggle_preview(bind!(cx, |view| view.toggle(cx, |it| &mut it.previewing)));
        shown.on_take(bind!(cx, |view, column, row| view.take_up(cx, column, row)));
        shown.on_put(bind!(cx, |view, column, row| view.try_in(cx, column, row)));
        shown.on_zoom(bind!(cx, |view, growth| view.zoom(cx, Some(growth))));
        shown.on_fit(bind!(cx, |view| view.zoom(cx, None)));
        shown.on_next_count(|count, above| {
            let mut counts = FEW.into_iter().chain(PRESETS).map(i32::from);
            if above { counts.find(|&it| it > count) } else { counts.rfind(|&it| it < count) }
                .unwrap_or(0)
        });
        view
    }

    fn toggle(&mut self, cx: &mut Context, aid: fn(&mut Self) -> &mut bool) {
        *aid(self) ^= true;
        cx.ui.invoke_reset_focus();
        self.let_go(cx);
        self.refresh(cx);
    }

    /// Zooms about the middle of the view, or given `None` shows everything.
    fn zoom(&mut self, cx: &Context, growth: Option<f32>) {
        let (Some(table), scroll) = (&self.table, &mut self.stage.view) else { return };
        let middle = scroll.camera.view.middle();
        match growth {
            Some(growth) => zoom::by(cx, scroll, table, growth, middle, middle),
            None => zoom::fit(cx, scroll, table),
        }
        self.redraw(cx);
    }

    fn show_rings(&mut self, cx: &Context, table: &Table) {
        let (shown, stage, camera) =
            (cx.global::<Jigsaw>(), cx.global::<ui::Stage>(), self.stage.view.camera);
        let [chosen, lying] =
            [self.chosen, self.hinted].map(|it| it.filter(|_| self.hand.is_none()));
        let goal = self.hinted.map(|piece| area(camera.to_view(cell(table, piece, Pose::HOME))));
        let mut ring = |piece| self.locate(piece).map(|(scroll, place)| scroll.ring(place));
        stage.set_cursor(chosen.and_then(&mut ring).unwrap_or_default());
        stage.set_hint(lying.and_then(ring).unwrap_or_default());
        stage.set_goal(goal.unwrap_or_default());
        shown.set_frame(area(camera.to_view(frame(table))));
        shown.set_taken(chosen.is_some());
        shown.set_chosen(chosen.map(|piece| named(table, piece)).unwrap_or_default());
    }

    fn show_hand(&mut self, cx: &Context, table: &Table) {
        let (shown, camera) = (cx.global::<Jigsaw>(), self.stage.view.camera);
        let steered = self.hand.filter(|hand| hand.is_steered()).map(|hand| hand.centre(camera));
        let over = steered.filter(|&at| frame(table).holds(at)).map(|at| {
            let ([x, y], [width, height]) = (whole(at), table.grid().cell());
            named(table, (y / height) as u16 * table.grid().columns() + (x / width) as u16)
        });
        shown.set_carrying(self.hand.is_some());
        shown.set_over(over.unwrap_or_default());
        let Some((look, bounds)) = self.sprite else { return };
        if let Some(hand) = self.hand.filter(|hand| hand.piece == look.piece) {
            self.sprite_pose = Some(Hand { turn: look.turn, ..hand }.pose(camera, table));
        }
        if let Some(pose) = self.sprite_pose {
            let lying =
                Bounds { x: bounds.x + pose.x as f32, y: bounds.y + pose.y as f32, ..bounds };
            shown.set_hand_area(area(camera.to_view(lying)));
        }
    }
}
