//! Fingers, the mouse and its wheel.

use super::geometry::{cell, whole};
use super::hand::{Hand, Hold};
use super::state::{Grab, JigsawView};
use super::zoom;
use crate::games::jigsaw::rules::{Spot, Table, UNIT};
use crate::input::{Act, Point};
use crate::view::Context;

/// A finger may miss a piece by this much.
const FORGIVENESS: f32 = 10.0;
/// A piece smaller than a fingertip is carried this far above it.
const FINGERTIP: f32 = 48.0;

impl JigsawView {
    pub fn point(&mut self, cx: &mut Context, table: &Table, act: Act, mouse: bool) {
        let stage = &mut self.stage;
        match (act, self.grab, self.hand) {
            (Act::Press(at), ..) => self.press(table, at, mouse),
            (Act::Cancel, ..) => {
                self.grab = Grab::Nothing;
                self.hold(None);
            }
            (Act::Pinch(it), ..) => zoom::by(cx, &mut stage.view, table, it.growth, it.from, it.to),
            (Act::Tap(_), Grab::Loose(piece) | Grab::Tray { piece: Some(piece), .. }, _) => {
                self.turn(cx, table, piece);
            }
            (Act::Drag { to, .. }, _, Some(hand)) if !hand.is_steered() => {
                self.hold(hand.pointed_at(to));
            }
            (Act::Drag { from, to }, Grab::Table, _) => stage.view.pan(to - from),
            (Act::Drag { from, to }, Grab::Loose(piece), _) => {
                self.lift(table, piece, from, to, mouse)
            }
            (Act::Drag { from, to }, Grab::Tray { piece, scrolling }, _) => {
                let (along, across) = self.tray.split(to - from);
                let pulled = (!scrolling && across.abs() > 0.6 * along.abs())
                    || stage.view.camera.view.holds(to);
                if let Some(piece) = piece.filter(|_| pulled) {
                    return self.lift(table, piece, from, to, mouse);
                }
                self.grab = Grab::Tray { piece, scrolling: true };
                stage.dock.pan(to - from);
            }
            (Act::Release { at, .. }, _, Some(hand)) => self.release(cx, table, hand, at),
            (Act::Release { speed, .. }, Grab::Table, _) => stage.view.fling(speed),
            (Act::Release { speed, .. }, Grab::Tray { .. }, _) => stage.dock.fling(speed),
            _ => {}
        }
    }

    pub fn roll(&mut self, cx: &Context, table: &Table, at: Point, travel: Point) {
        if self.stage.dock.camera.view.holds(at) {
            let along = travel.x + travel.y;
            self.stage.dock.send(Point { x: along, y: along } * 1.5);
        } else {
            let growth = (travel.y / 300.0).clamp(-1.0, 1.0).exp2();
            zoom::by(cx, &mut self.stage.view, table, growth, at, at + Point { y: 0.0, ..travel });
        }
    }

    fn press(&mut self, table: &Table, at: Point, mouse: bool) {
        let camera = self.stage.view.camera;
        self.stage.view.stop();
        self.stage.dock.stop();
        self.chosen = None;
        self.hold(None);
        self.grab = if camera.view.holds(at) {
            let forgiveness = if mouse { 2.0 } else { FORGIVENESS } / camera.scale;
            let piece = table.pick(whole(camera.to_world(at)), forgiveness as i32);
            piece.map_or(Grab::Table, Grab::Loose)
        } else {
            let piece = self.tray.piece_at(self.stage.dock.camera, table, at);
            Grab::Tray { piece, scrolling: false }
        };
    }

    fn lift(&mut self, table: &Table, piece: u16, from: Point, at: Point, mouse: bool) {
        let camera = self.stage.view.camera;
        let centre = table.pose(piece).map(|pose| cell(table, piece, pose).middle());
        let mut grip = centre.map_or(Point::default(), |centre| camera.to_world(from) - centre);
        if !mouse && camera.scale * (UNIT as f32) < FINGERTIP {
            grip.y += FINGERTIP / camera.scale;
        }
        let (turn, hold) = (table.spot(piece).turn(), Hold::Pointer { at, grip });
        self.hold(Some(Hand { piece, turn, hold }));
    }

    fn release(&mut self, cx: &mut Context, table: &Table, hand: Hand, at: Point) {
        let (Some(hand), camera) = (hand.pointed_at(at), self.stage.view.camera) else { return };
        // A piece carried above the finger can be on the table while the finger is not.
        let on_table = camera.view.holds(at)
            || (table.pose(hand.piece).is_none() && camera.seen().holds(hand.centre(camera)));
        let to = if on_table || table.group(hand.piece).len() > 1 {
            Spot::Table(hand.pose(camera, table))
        } else {
            let index = self.tray.index_at(self.stage.dock.camera, table, at);
            Spot::Tray { index, turn: hand.turn }
        };
        self.put_down(cx, table, hand.piece, to);
    }
}
