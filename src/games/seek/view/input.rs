//! Scrolling the scene and tapping its things, by finger, mouse, keyboard or screen reader.

use huarong_core::input::{Act, Point};
use huarong_view::ui::StageKey;

use super::Cx;
use super::moves::middle_of_cell;
use super::state::{SeekController, place_near, thing_at, things};
use super::torch::Torch;
use crate::seek::rules::{Move, Round, Thing};

/// A tap may miss a thing by this much.
const FORGIVENESS: f32 = 10.0;
/// A glide with further than this to go is still moving to the eye.
const MOVING: f32 = 24.0;
/// A tap this share of a cell from a hidden thing may be meant for its leaves.
const LEAF_REACH: f32 = 0.25;

impl SeekController {
    pub fn point(&mut self, cx: &mut Cx, act: Act, mouse: bool) {
        let (view, dark, cell) = (&mut self.stage.view, Self::is_dark(cx), self.zoom.fitted);
        match act {
            Act::Press(_) => (self.cursor, self.catching) = (None, view.stop() > MOVING),
            // The beam follows the mouse wherever that goes, but a finger has to drag it.
            Act::Drag { from, to } if dark && !mouse => {
                view.camera = self.torch.drag(view.camera, cell, to - from);
            }
            Act::Drag { from, to } => {
                view.pan(to - from);
                self.torch = Torch::At(to);
            }
            Act::Pinch(pull) => self.zoom_by(cx, pull.growth, pull.from, pull.to),
            Act::Release { speed, .. } if mouse || !dark => view.fling(speed),
            Act::Tap(at) if dark && !self.torch.lights(view.camera, cell, at) => {
                self.torch = Torch::At(at)
            }
            Act::Tap(at) if !self.catching && view.camera.view.holds(at) => {
                if let Some(index) = self.tapped(cx.position(), at) {
                    self.tap(cx, index);
                }
            }
            Act::Tap(_) | Act::Release { .. } | Act::Cancel => {}
        }
    }

    pub fn strike(&mut self, cx: &mut Cx, key: StageKey, step: Point) {
        let (round, camera) = (cx.position(), self.stage.view.camera);
        self.belt.wait(cx.platform.now());
        let chosen = self.cursor.and_then(|at| Some((at, thing_at(round, at)?)));
        // Once the cursor is out of view, and no glide is bringing it in, it starts again in the middle.
        let reach = if self.stage.is_moving() { 4.0 } else { 0.5 };
        match (key, chosen.filter(|&(at, _)| camera.seen().grown(reach).holds(at))) {
            (StageKey::Hint, _) => self.make(cx, Move::Hint),
            (StageKey::Confirm, Some((_, index))) => self.tap(cx, index),
            (StageKey::Step, Some((at, index))) => {
                let ahead = (1..4).map(|cells| at + step * cells as f32);
                let mut others = ahead.filter_map(|at| Some((at, thing_at(round, at)?)));
                if let Some((at, next)) = others.find(|&(_, other)| other != index) {
                    self.choose(at);
                    self.stage.view.reveal(place_near(round, next, at));
                }
            }
            (StageKey::Step | StageKey::Confirm, None) => {
                let hinted = round.hinted().map(|index| self.place(round, index).middle());
                self.choose(middle_of_cell(hinted.unwrap_or(camera.focus)));
            }
            _ => {}
        }
    }

    /// A screen reader taps a thing. Hearing one name at a time is its torch, so it needs no light.
    pub fn activate(&mut self, cx: &mut Cx, index: u16) {
        let round = cx.position();
        if !things(round).any(|it| it == index) {
            return;
        }
        self.torch = Torch::On(self.place(round, index).middle());
        self.make(cx, Move::Tap(index));
    }

    fn tap(&mut self, cx: &mut Cx, index: u16) {
        let is_wrong = !cx.position().is_sought(index) && !cx.position().is_covered(index);
        if !is_wrong || cx.platform.now() >= self.surprised_until {
            self.make(cx, Move::Tap(index));
        }
    }

    fn choose(&mut self, at: Point) {
        (self.cursor, self.torch) = (Some(at), Torch::On(at));
    }

    /// The thing whose shape or leaves are under `at`. In doubt, the tap goes the player's way.
    fn tapped(&mut self, round: &Round, at: Point) -> Option<u16> {
        let camera = self.stage.view.camera;
        let place = |index| camera.to_view(place_near(round, index, camera.to_world(at)));
        let leaves = |slack: f32| {
            things(round).find(|&it| round.is_covered(it) && place(it).grown(slack).holds(at))
        };
        let mut ink = |slack: f32| {
            let shown = things(round).filter(|&it| !round.is_found(it) && !round.is_covered(it));
            let under = shown.filter(|&index| {
                let (Thing { item, angle, .. }, place) = (round.scene().thing(index), place(index));
                place.grown(slack).holds(at) && self.shapes.is_on(item, angle, place, at, slack)
            });
            under.max_by_key(|&index| round.is_sought(index))
        };
        let thing = ink(0.0).or_else(|| ink(FORGIVENESS));
        let wanted = thing.filter(|&index| round.is_sought(index));
        leaves(0.0).or(wanted).or_else(|| leaves(LEAF_REACH * camera.scale)).or(thing)
    }
}
