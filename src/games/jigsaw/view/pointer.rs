//! Fingers, the mouse and its wheel.

use std::time::Duration;

use huarong_core::input::{Act, Bounds, Point};
use huarong_view::platform::Cue;
use huarong_view::show::bounds;
use huarong_view::stage::{StageGame, WHEEL_OCTAVE};
use huarong_view::{actions, bind};
use slint::TimerMode;

use super::Cx;
use super::geometry::{cell, frame, whole};
use super::hand::Hold;
use super::state::{Grab, JigsawController};
use crate::jigsaw::rules::{TRAYS, Table, UNIT};

/// A finger may miss a piece by this much, and the mouse by this much.
const FORGIVENESS: [f32; 2] = [10.0, 2.0];
/// A piece smaller than a fingertip is carried this far above it.
const FINGERTIP: f32 = 48.0;
/// A press that rests this long begins a box.
const HOLD: Duration = Duration::from_millis(450);

impl JigsawController {
    pub fn point(&mut self, cx: &mut Cx, table: &Table, act: Act, mouse: bool) {
        self.holding.stop();
        let view = self.stage.view.camera.view;
        match (act, self.grab) {
            (Act::Press(at), _) => self.press(cx, table, at, mouse),
            (Act::Cancel, grab) => {
                // A second finger on the lid goes on to zoom it.
                self.grab = if matches!(grab, Grab::Lid) { grab } else { Grab::Nothing };
                self.empty_hand();
            }
            (Act::Pinch(it), Grab::Lid) => self.lid.pull(view, it.growth, it.from, it.to),
            (Act::Pinch(it), _) => self.zoom_by(cx, table, it.growth, it.from, it.to),
            (Act::Drag { from, to }, _) => self.drag(table, from, to, mouse),
            (Act::Tap(at), _) => self.tap(cx, table, at),
            (Act::Release { at, speed }, grab) => {
                match grab {
                    _ if self.hand.is_some() => self.release(cx, table, at),
                    Grab::Box { .. } => self.select_box(table),
                    Grab::Table => self.stage.view.fling(speed),
                    Grab::Tray { .. } => self.stage.dock.fling(speed),
                    _ => {}
                }
                self.grab = Grab::Nothing;
            }
        }
    }

    pub fn roll(&mut self, cx: &Cx, table: &Table, at: Point, travel: Point) {
        let growth = (travel.y / WHEEL_OCTAVE).clamp(-1.0, 1.0).exp2();
        if self.is_by_the_trays(at) {
            let along = travel.x + travel.y;
            self.stage.dock.send(Point { x: along, y: along } * 1.5);
        } else if self.is_on_lid(at) {
            self.lid.pull(self.stage.view.camera.view, growth, at, at);
        } else {
            self.zoom_by(cx, table, growth, at, at + Point { y: 0.0, ..travel });
        }
    }

    /// A right click turns what is carried, or else the piece under it.
    pub fn turn_at(&mut self, cx: &mut Cx, table: &Table, at: Point) {
        let held = self.hand.as_ref().map(|hand| hand.piece());
        if let Some(piece) = held.or_else(|| self.piece_at(table, at, true)) {
            self.turn(cx, table, piece);
        }
    }

    /// The tray whose tab is at `at`.
    pub fn tab_at(&self, at: Point) -> Option<u8> {
        let tabs = bounds(&self.measures.tabs);
        tabs.holds(at).then_some(((at.x - tabs.x) / tabs.width * TRAYS as f32) as u8)
    }

    /// The box that is being drawn, in the tray's units or the table's, and whether in the tray's.
    pub fn drawn_box(&self) -> Option<(Bounds, bool)> {
        let Grab::Box { in_tray, anchor, to, .. } = self.grab else { return None };
        let camera = if in_tray { self.stage.dock.camera } else { self.stage.view.camera };
        Some((Bounds::between(anchor, camera.to_world(camera.view.nearest(to))), in_tray))
    }

    fn is_on_lid(&self, at: Point) -> bool {
        let view = self.stage.view.camera.view;
        view.holds(at) && self.lid.bounds(view).is_some_and(|lid| lid.holds(at))
    }

    fn piece_at(&self, table: &Table, at: Point, mouse: bool) -> Option<u16> {
        let (camera, dock) = (self.stage.view.camera, self.stage.dock.camera);
        if dock.view.holds(at) {
            return self.tray.piece_at(dock, at);
        }
        let forgiveness = (FORGIVENESS[usize::from(mouse)] / camera.scale) as i32;
        let is_open = camera.view.holds(at) && !self.is_on_lid(at);
        is_open.then(|| table.pick(whole(camera.to_world(at)), forgiveness))?
    }

    fn press(&mut self, cx: &Cx, table: &Table, at: Point, mouse: bool) {
        self.stage.view.stop();
        self.stage.dock.stop();
        self.chosen = None;
        self.empty_hand();
        let piece = self.piece_at(table, at, mouse);
        self.grab = match piece {
            _ if self.is_on_lid(at) => return self.grab = Grab::Lid,
            _ if self.stage.dock.camera.view.holds(at) => Grab::Tray { piece, scrolling: false },
            Some(piece) => Grab::Loose(piece),
            None => Grab::Table,
        };
        if self.shifted {
            self.begin_box(at, piece);
        } else if piece.is_none_or(|it| table.pose(it).is_none() && !self.selected.contains(&it)) {
            let held = bind!(cx, |game| {
                game.begin_box(at, piece);
                actions::cue(cx, Cue::Slide);
                game.redraw(cx);
            });
            self.holding.start(TimerMode::SingleShot, HOLD, held);
        }
    }

    fn begin_box(&mut self, at: Point, piece: Option<u16>) {
        let in_tray = self.stage.dock.camera.view.holds(at);
        let camera = if in_tray { self.stage.dock.camera } else { self.stage.view.camera };
        self.grab = Grab::Box { in_tray, piece, anchor: camera.to_world(at), to: at };
    }

    fn select_box(&mut self, table: &Table) {
        match self.drawn_box() {
            Some((part, true)) => self.selected.extend(self.tray.pieces_in(part)),
            Some((part, false)) => {
                let [[left, top], [right, bottom]] = part.corners().map(whole);
                self.selected.extend(table.groups_within([left, top, right, bottom]).concat());
                self.stage.patches.outdate();
            }
            None => {}
        }
    }

    /// Goes to the part of the picture that was tapped. With all of the frame in view, enlarges the lid instead.
    fn tap_lid(&mut self, table: &Table, at: Point) {
        let camera = self.stage.view.camera;
        let Some(map) = self.lid.as_map(camera, frame(table)) else {
            return self.lid.toggle_size();
        };
        self.lid.shrink();
        self.stage.view.send((camera.focus - map.to_world(at)) * camera.scale);
    }

    fn tap(&mut self, cx: &mut Cx, table: &Table, at: Point) {
        match std::mem::take(&mut self.grab) {
            Grab::Lid => self.tap_lid(table, at),
            Grab::Box { piece: Some(piece), .. } => self.toggle_selected(table, piece),
            Grab::Loose(piece) | Grab::Tray { piece: Some(piece), .. } => {
                if table.turning() {
                    self.turn(cx, table, piece);
                } else if !self.selected.is_empty() {
                    self.toggle_selected(table, piece);
                }
            }
            _ => _ = self.deselect(),
        }
    }

    fn drag(&mut self, table: &Table, from: Point, to: Point, mouse: bool) {
        if let Some(hand) = &mut self.hand {
            return hand.point_at(to);
        }
        let (view, has_left_tray) = (self.stage.view.camera.view, !self.is_by_the_trays(to));
        match self.grab {
            Grab::Table => self.stage.view.pan(to - from),
            Grab::Lid => self.lid.pull(view, 1.0, from, to),
            Grab::Loose(piece) => self.pull_out(table, piece, from, to, mouse),
            // A finger that rested on a piece while the eye searched still means to carry it.
            Grab::Box { in_tray: true, piece: Some(piece), .. }
                if !self.shifted && (has_left_tray || self.tab_at(to).is_some()) =>
            {
                self.pull_out(table, piece, from, to, mouse);
            }
            Grab::Box { in_tray, piece, anchor, .. } => {
                self.grab = Grab::Box { in_tray, piece, anchor, to };
            }
            Grab::Tray { piece, scrolling } => {
                let (along, across) = self.tray.split(to - from);
                let pulled = (!scrolling && across.abs() > 0.6 * along.abs())
                    || (mouse && self.measures.upright)
                    || has_left_tray;
                if let Some(piece) = piece.filter(|_| pulled) {
                    return self.pull_out(table, piece, from, to, mouse);
                }
                self.grab = Grab::Tray { piece, scrolling: true };
                self.stage.dock.pan(to - from);
            }
            Grab::Nothing => {}
        }
    }

    fn pull_out(&mut self, table: &Table, piece: u16, from: Point, at: Point, mouse: bool) {
        let camera = self.stage.view.camera;
        let centre = table.pose(piece).map(|pose| cell(table, piece, pose).middle());
        let mut grip = centre.map_or(Point::default(), |centre| camera.to_world(from) - centre);
        if !mouse && camera.scale * (UNIT as f32) < FINGERTIP {
            grip.y += FINGERTIP / camera.scale;
        }
        self.grab = Grab::Nothing;
        self.lift(table, piece, Hold::Pointer { at, grip });
    }

    fn release(&mut self, cx: &mut Cx, table: &Table, at: Point) {
        let (camera, tab, by_trays) =
            (self.stage.view.camera, self.tab_at(at), self.is_by_the_trays(at));
        let Some(hand) = self.hand.as_mut().filter(|hand| !hand.is_steered()) else { return };
        hand.point_at(at);
        if let Some(tray) = tab {
            return self.stow(cx, table, tray, table.tray(tray).len() as u16);
        }
        // A piece carried above the finger can be on the table while the finger is not.
        let is_over_table = camera.seen().holds(hand.centre(camera));
        let comes_back = table.pose(hand.piece()).is_some();
        if by_trays && (comes_back || !is_over_table) && table.is_single(hand.piece()) {
            let index = self.tray.index_at(self.stage.dock.camera, table, at);
            return self.stow(cx, table, self.tray.open, index);
        }
        // Whatever is let go beyond the view lands at its edge, and so in sight.
        let centre = camera.to_window(hand.centre(camera));
        if !camera.view.holds(at) || table.is_single(hand.piece()) {
            hand.point_at(at + camera.view.nearest(centre) - centre);
        }
        self.lay(cx, table);
    }
}
