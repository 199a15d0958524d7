//! How the shell and the stage drive the jigsaw.

use std::rc::Rc;

use huarong_core::input::{Act, Bounds, Point};
use huarong_core::session::Session;
use huarong_view::show::point;
use huarong_view::stage::{self, Stage, StageGame};
use huarong_view::ui::{Dialog, Jigsaw, StageKey, ThumbnailMeasures};
use huarong_view::{Context, Controller, Effect, GameClock, Input, Surface, actions, bind};
use slint::Image;

use super::Cx;
use super::pages::JigsawPages;
use super::state::JigsawController;
use crate::jigsaw::rules::{JigsawPuzzle, Table};

impl Controller for JigsawController {
    type Puzzle = JigsawPuzzle;

    fn open(cx: &mut Cx, pages: &JigsawPages) -> Self {
        let (clock, lid, kept_lid) = (GameClock::new(cx), pages.lid.take(), pages.lid.clone());
        let (game, shown) =
            (Self { clock, lid, kept_lid, ..Self::default() }, cx.global::<Jigsaw>());
        stage::connect(cx);
        shown.set_tray(game.tray.model.clone().into());
        shown.on_measured(bind!(cx, |game, measures| {
            game.measures = measures;
            game.refresh(cx);
        }));
        shown.on_shift(bind!(cx, |game, down| game.shifted = down));
        shown.on_toggle_edges(bind!(cx, |game| game.toggle_edges(cx)));
        shown.on_take(bind!(cx, |game, column, row| game.take_up(cx, column, row)));
        shown.on_put(bind!(cx, |game, column, row| game.try_in(cx, column, row)));
        shown.on_zoom(bind!(cx, |game, growth| game.zoom(cx, Some(growth))));
        shown.on_fit(bind!(cx, |game| game.zoom(cx, None)));
        shown.on_turn_at(bind!(cx, |game, at| {
            game.command(cx, |game, cx, table| game.turn_at(cx, table, point(at)))
        }));
        shown.on_select(bind!(cx, |game| {
            game.command(cx, |game, _, table| game.select_chosen(table))
        }));
        shown.on_arrange(bind!(cx, |game, how| {
            game.command(cx, |game, cx, table| game.arrange(cx, table, how))
        }));
        shown.on_choose_tray(bind!(cx, |game, tray| {
            game.command(cx, |game, cx, table| game.choose_tray(cx, table, tray as u8))
        }));
        shown.on_scroll_tray(bind!(cx, |game, share| {
            game.tray.scroll_to(&mut game.stage.dock, share);
            game.redraw(cx);
        }));
        shown.on_handle_piece(bind!(cx, |game, action| {
            game.command(cx, |game, cx, table| game.handle_piece(cx, table, action))
        }));
        shown.on_handle_lid(bind!(cx, |game, action| game.handle_lid(cx, action)));
        shown.on_start_again(bind!(cx, |_| {
            cx.close_dialog();
            actions::new_game(cx);
        }));
        game
    }

    fn show(&mut self, cx: &mut Cx) {
        self.catch_up(cx);
        self.clock.show(cx);
    }

    fn input(&mut self, cx: &mut Cx, input: Input) {
        if matches!(input, Input::Back | Input::ScreenChanged | Input::Suspend) {
            self.save_view(cx);
        }
        match input {
            Input::Pointer(sample) => self.feed(cx, sample),
            Input::Back if self.lid.shrink() || self.deselect() => self.redraw(cx),
            Input::Back => cx.emit(Effect::Back),
            // Hours of work may be on the table. Nothing stays in the hand under the question.
            Input::NewGame if cx.play().is_under_way() => {
                actions::switch(cx, |_, _| ());
                cx.emit(Effect::Dialog(Dialog::GameQuestion));
            }
            Input::NewGame => actions::new_game(cx),
            Input::Interrupt | Input::LetGo => self.let_go(cx),
            Input::ScreenChanged => self.stage.forget_measures(cx),
            Input::Hidden => {
                self.free_pictures(cx);
                self.stage.close(cx);
                self.abandon(cx);
            }
            Input::Suspend | Input::PhotosChanged | Input::Reloaded => {}
        }
    }

    fn surface(&mut self, cx: &Cx) -> Surface {
        self.stage_surface(cx)
    }

    fn close(&mut self, cx: &Context) {
        self.stage.close(cx);
        self.kept_lid.set(std::mem::take(&mut self.lid));
        self.tray.reset();
        clear_pictures(cx);
    }
}

impl StageGame for JigsawController {
    fn stage(&mut self) -> &mut Stage {
        &mut self.stage
    }

    fn reset(&mut self, cx: &Cx) {
        self.free_pictures(cx);
        self.tray.reset();
        (self.fitted, self.edge, self.holding, self.chosen, self.hinted) = Default::default();
        (self.table, self.grab, self.hand, self.selected) = Default::default();
        self.lid.shrink();
        (self.viewed, self.restored) = Default::default();
    }

    fn show_position(&mut self, cx: &Cx) {
        let table = cx.position();
        self.table = Some(Rc::new(table.clone()));
        self.chosen.take_if(|piece| table.is_placed(*piece));
        self.hinted.take_if(|piece| table.is_placed(*piece));
        self.edge.used = table.used();
        self.lid.follow(table, cx.own_settings().lid && !table.is_solved());
        self.tray.list(table);
        self.mend_selection(table);
        self.show_trays(cx, table);
        let shown = cx.global::<Jigsaw>();
        shown.set_done(table.joined().into());
        shown.set_columns(table.grid().columns().into());
        shown.set_count(table.grid().count().into());
        shown.set_carrying(self.hand.is_some());
    }

    fn measure(&mut self, cx: &Cx, view: Bounds, dock: Bounds) {
        if let Some(table) = self.table.clone() {
            self.measure_table(cx, &table, view);
            self.tray.measure(&mut self.stage.dock, dock, &self.measures, cx.density());
        }
    }

    fn draw(&mut self, cx: &Cx) {
        let Some(table) = self.table.clone() else { return };
        self.show_rings(cx, &table);
        self.show_hand(cx, &table);
        self.show_selection(cx);
        self.show_lid(cx, &table);
        self.watch_edge(cx);
        self.watch_view(cx);
        self.paint_table(cx, &table);
        self.paint_tray(cx, &table);
        self.paint_whole(cx, &table);
    }

    fn abandon(&mut self, _cx: &mut Cx) {
        self.stage.patches.abandon();
        self.tray.deliver(std::iter::empty());
        self.awaits_whole = false;
    }

    fn paint_thumbnail(&mut self, cx: &Cx, room: ThumbnailMeasures) {
        self.paint_frame(cx, &room);
    }

    fn act(&mut self, cx: &mut Cx, act: Act, mouse: bool) {
        self.table.clone().inspect(|table| self.point(cx, table, act, mouse));
    }

    fn wheel(&mut self, cx: &Cx, at: Point, travel: Point, _control: bool) {
        self.table.clone().inspect(|table| self.roll(cx, table, at, travel));
    }

    fn key(&mut self, cx: &mut Cx, key: StageKey, step: Point) {
        self.table.clone().inspect(|table| self.strike(cx, table, key, step));
    }
}

impl JigsawController {
    fn free_pictures(&mut self, cx: &Context) {
        self.painter.clear();
        self.sharpener.clear();
        (self.sharpening, self.sprite, self.whole, self.awaits_whole) = Default::default();
        clear_pictures(cx);
    }

    /// Does what a button or a key asks of the table. On a hidden one it only ends the pause.
    fn command(&mut self, cx: &mut Cx, action: impl FnOnce(&mut Self, &mut Cx, &Table)) {
        if cx.session().is_paused() {
            return cx.change(Session::resume);
        }
        if let Some(table) = self.table.clone().filter(|_| cx.is_playable()) {
            action(self, cx, &table);
            self.follow_input(cx);
        }
    }
}

fn clear_pictures(cx: &Context) {
    cx.global::<Jigsaw>().set_hand(Image::default());
    cx.global::<Jigsaw>().set_whole(Image::default());
}
