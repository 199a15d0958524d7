//! Scrolling the scene and tapping its things, by finger, mouse or keyboard.

use super::state::{SeekView, cells, place, round, thing_at, things};
use crate::games::seek::rules::{Event, Move, Round, Thing};
use crate::input::{Act, Point};
use crate::platform::Cue;
use crate::view::Context;
use crate::view::actions::{self, making};
use crate::view::ui::StageKey;

/// A tap may miss a thing by this much.
const FORGIVENESS: f32 = 10.0;
/// A glide with further than this to go is still moving to the eye.
const MOVING: f32 = 24.0;

impl SeekView {
    pub fn point(&mut self, cx: &mut Context, act: Act) {
        let view = &mut self.stage.view;
        match act {
            Act::Press(_) => (self.cursor, self.catching) = (None, view.stop() > MOVING),
            Act::Drag { from, to } => view.pan(to - from),
            Act::Pinch(pull) => view.pan(pull.to - pull.from),
            Act::Release { speed, .. } => view.fling(speed),
            Act::Tap(at) if !self.catching => {
                if let Some(index) = round(cx).and_then(|round| self.tapped(round, at)) {
                    self.make(cx, Move::Tap(index));
                }
            }
            Act::Tap(_) | Act::Cancel => {}
        }
    }

    pub fn strike(&mut self, cx: &mut Context, key: StageKey, step: Point) {
        let (Some(round), camera) = (round(cx), self.stage.view.camera) else { return };
        let chosen = self.cursor.and_then(|at| Some((at, thing_at(round, at)?.0)));
        // After a scroll has left the cursor far behind, it starts again in the middle of the view.
        match (key, chosen.filter(|&(at, _)| camera.seen().grown(4.0).holds(at))) {
            (StageKey::Hint, _) => self.make(cx, Move::Hint),
            (StageKey::Confirm, Some((_, index))) => self.make(cx, Move::Tap(index)),
            (StageKey::Step, Some((at, index))) => {
                let ahead = (1..4).map(|cells| at + step * cells as f32);
                let mut others = ahead.filter_map(|at| Some((at, thing_at(round, at)?.0)));
                if let Some((at, next)) = others.find(|&(_, other)| other != index) {
                    self.cursor = Some(at);
                    self.stage.view.reveal(place(round, next));
                }
            }
            (StageKey::Step | StageKey::Confirm, None) => {
                let hinted = round.hinted().map(|index| place(round, index).middle());
                self.cursor = Some(middle_of_cell(hinted.unwrap_or(camera.focus)));
            }
            _ => {}
        }
    }

    pub fn make(&mut self, cx: &mut Context, made: Move) {
        let legal = actions::act(cx, making::<Round>(made)).is_ok();
        let Some(round) = round(cx).filter(|_| legal) else { return };
        let seconds = |ms: u64| (ms / 1000) as i32;
        match round.last() {
            Some(Event::Found { thing, slot, points, bonus_ms }) => {
                actions::cue(cx, Cue::Find);
                self.flash(cx, round, thing, [slot as i32, points as i32, seconds(bonus_ms)]);
            }
            Some(Event::Wrong { thing, lost_ms }) => {
                actions::cue(cx, Cue::Miss);
                self.flash(cx, round, thing, [0, 0, -seconds(lost_ms)]);
            }
            Some(Event::Hinted { thing }) => {
                let (view, middle) = (&mut self.stage.view, place(round, thing).middle());
                view.stop();
                view.send((view.camera.focus - middle) * view.camera.scale);
                self.cursor = self.cursor.and(Some(middle_of_cell(middle)));
            }
            None => {}
        }
    }

    /// The thing whose shape is under `at`. Of those that it only just missed, a wanted one counts.
    fn tapped(&mut self, round: &Round, at: Point) -> Option<u16> {
        let mut is_on = |thing @ Thing { item, angle, .. }: Thing, slack: f32| {
            let place = self.stage.view.camera.to_view(cells(thing));
            place.grown(slack).holds(at) && self.shapes.is_on(item, angle, place, at, slack)
        };
        let left = || things(round).filter(|&(index, _)| !round.is_found(index));
        let hit = left().find(|&(_, thing)| is_on(thing, 0.0));
        let near = || {
            let missed = left().filter(|&(_, thing)| is_on(thing, FORGIVENESS));
            missed.max_by_key(|&(index, _)| round.wanted_by(index).is_some())
        };
        hit.or_else(near).map(|(index, _)| index)
    }
}

fn middle_of_cell(at: Point) -> Point {
    Point { x: at.x.floor() + 0.5, y: at.y.floor() + 0.5 }
}
