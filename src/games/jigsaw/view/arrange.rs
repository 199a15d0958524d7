//! Working on many pieces at once: the trays, sorting, spreading and sweeping.

use huarong_view::show::model;
use huarong_view::stage::StageGame;
use huarong_view::ui::{Arrangement, Jigsaw, LidAction};

use super::Cx;
use super::state::JigsawController;
use crate::jigsaw::rules::{Move, TRAYS, Table};

impl JigsawController {
    pub fn show_trays(&self, cx: &Cx, table: &Table) {
        let (shown, trays) = (cx.global::<Jigsaw>(), 0..TRAYS as u8);
        shown.set_held(model(trays.map(|tray| table.tray(tray).len() as i32)));
        shown.set_open_tray(self.tray.open.into());
        shown.set_edges_only(self.tray.edges_only);
        shown.set_waiting(self.tray.waiting.len() as i32);
        shown.set_can_sweep(!table.sweeping(0).0.is_empty());
    }

    /// Puts what is carried or selected in `tray`. With neither, opens it.
    pub fn choose_tray(&mut self, cx: &mut Cx, table: &Table, tray: u8) {
        if self.hand.is_some() || !self.selected.is_empty() {
            self.chosen = None;
            return self.stow(cx, table, tray, table.tray(tray).len() as u16);
        }
        self.let_go(cx);
        self.open_tray(tray);
        self.chosen.take_if(|piece| table.pose(*piece).is_none());
        self.refresh(cx);
    }

    pub fn open_tray(&mut self, tray: u8) {
        if std::mem::replace(&mut self.tray.open, tray) != tray {
            self.tray.edges_only = false;
            self.tray.scroll_to(&mut self.stage.dock, 0.0);
        }
    }

    pub fn toggle_edges(&mut self, cx: &mut Cx) {
        let is_wanted = !self.tray.edges_only;
        self.tray.edges_only = is_wanted;
        self.let_go(cx);
        self.tray.scroll_to(&mut self.stage.dock, 0.0);
        self.refresh(cx);
        if is_wanted && !self.tray.edges_only {
            cx.toast(cx.global::<Jigsaw>().invoke_no_edges());
        }
    }

    pub fn arrange(&mut self, cx: &mut Cx, table: &Table, how: Arrangement) {
        let tray = self.tray.open;
        self.let_go(cx);
        self.deselect();
        match how {
            Arrangement::Shape => self.sort(cx, table, table.sorting_by_shape(tray)),
            Arrangement::Colour => {
                self.paint(
                    cx,
                    (),
                    |tools, (source, ())| source.pieces(tools).colours(),
                    move |game, cx, colours| {
                        if let Some(table) = game.table.clone().filter(|_| cx.is_playable()) {
                            // A drag that began meanwhile goes on.
                            let held = (game.hand.take(), game.grab);
                            game.sort(cx, &table, table.sorting_by_colour(tray, &colours));
                            (game.hand, game.grab) = held;
                            game.redraw(cx);
                        }
                    },
                );
            }
            Arrangement::Sweep => self.make(cx, table, table.sweeping(tray)),
            Arrangement::Spread => {
                let made = table.spreading(&self.tray.waiting);
                let left = (self.tray.waiting.len() - made.0.len()) as i32;
                self.make(cx, table, made);
                if left > 0 {
                    cx.toast(cx.global::<Jigsaw>().invoke_no_room(left));
                }
                cx.global::<Jigsaw>().set_tray_raised(false);
                self.catch_up(cx);
                self.zoom(cx, None);
            }
        }
    }

    /// Lays the hand on the table. The lid makes way if that would hide a piece.
    pub fn lay(&mut self, cx: &mut Cx, table: &Table) {
        let camera = self.stage.view.camera;
        let Some(made) = self.hand.as_ref().map(|hand| hand.laying(camera, table)) else { return };
        // They were selected to be taken out, and a tap on a tab must not put them away again.
        if made.0.iter().any(|put| table.pose(put.piece).is_none()) {
            self.selected.clear();
        }
        let hidden = self.lid.hidden(camera);
        self.make(cx, table, made);
        self.catch_up(cx);
        if self.lid.hidden(camera) > hidden {
            self.lid.step_aside(camera);
        }
    }

    pub fn handle_lid(&mut self, cx: &Cx, action: LidAction) {
        let camera = self.stage.view.camera;
        match action {
            LidAction::Resize => self.lid.toggle_size(),
            LidAction::NextCorner => self.lid.go_to_next_corner(),
            LidAction::StepAside => {
                if !self.lid.step_aside(camera) {
                    self.zoom(cx, None);
                }
            }
        }
        self.redraw(cx);
    }

    fn sort(&mut self, cx: &mut Cx, table: &Table, made: Move) {
        self.tray.scroll_to(&mut self.stage.dock, 0.0);
        self.make(cx, table, made);
    }
}
