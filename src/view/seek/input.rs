//! Scrolling the scene and tapping its things, by finger, mouse or keyboard.

use std::rc::Rc;

use super::{cells, hunt, paint, place, thing_at, things};
use crate::platform::Cue;
use crate::play::fingers::Act;
use crate::play::gesture::Point;
use crate::puzzle::seek::{Event, Hunt, Move, Thing};
use crate::session::Action;
use crate::view::ui::StageKey;
use crate::view::{App, play};

/// A tap may miss a thing by this much.
const FORGIVENESS: f32 = 10.0;
/// A glide with further than this to go is still moving to the eye.
const MOVING: f32 = 24.0;

pub fn act(app: &Rc<App>, act: Act, _mouse: bool) {
    let view = &app.stage.view;
    match act {
        Act::Press(_) => {
            app.seek.cursor.take();
            app.seek.catching.set(view.stop() > MOVING);
        }
        Act::Drag { from, to } => view.pan(to - from),
        Act::Pinch(pull) => view.pan(pull.to - pull.from),
        Act::Release { speed, .. } => view.fling(speed),
        Act::Tap(at) if !app.seek.catching.get() => {
            if let Some(index) = hunt(app).and_then(|hunt| tapped(app, &hunt, at)) {
                make(app, Move::Tap(index));
            }
        }
        Act::Tap(_) | Act::Cancel => {}
    }
}

/// A plain wheel scrolls sideways, unless the scene is taller than the view.
pub fn wheel(app: &Rc<App>, _at: Point, travel: Point) {
    let camera = app.stage.view.camera();
    let upright = Point { x: 0.0, ..travel };
    let sideways = Point { x: travel.x + travel.y, y: 0.0 };
    app.stage.view.send(if camera.panned(upright) == camera { sideways } else { travel } * 2.0);
}

pub fn press(app: &Rc<App>, key: StageKey, step: Point) {
    let (Some(hunt), camera, cursor) = (hunt(app), app.stage.view.camera(), &app.seek.cursor)
    else {
        return;
    };
    let chosen = cursor.get().and_then(|at| Some((at, thing_at(&hunt, at)?.0)));
    // After a scroll has left the cursor far behind, it starts again in the middle of the view.
    let chosen = chosen.filter(|&(at, _)| camera.seen().grown(4.0).holds(at));
    match (key, chosen) {
        (StageKey::Hint, _) => make(app, Move::Hint),
        (StageKey::Confirm, Some((_, index))) => make(app, Move::Tap(index)),
        (StageKey::Step, Some((at, index))) => {
            let ahead = (1..4).map(|cells| at + step * cells as f32);
            let mut others = ahead.filter_map(|at| Some((at, thing_at(&hunt, at)?.0)));
            if let Some((at, next)) = others.find(|&(_, other)| other != index) {
                cursor.set(Some(at));
                app.stage.view.reveal(place(&hunt, next));
            }
        }
        (StageKey::Step | StageKey::Confirm, None) => {
            let hinted = hunt.hinted().map(|index| place(&hunt, index).middle());
            cursor.set(Some(middle_of_cell(hinted.unwrap_or(camera.focus))));
        }
        _ => {}
    }
}

pub fn make(app: &Rc<App>, made: Move) {
    if play::act(app, Action::Move(crate::play::Move::Seek(made))).is_err() {
        return;
    }
    let Some((hunt, event)) = hunt(app).and_then(|hunt| hunt.last().map(|event| (hunt, event)))
    else {
        return;
    };
    match event {
        Event::Found { .. } => play::cue(app, Cue::Find),
        Event::Wrong { .. } => play::cue(app, Cue::Miss),
        Event::Hinted { thing } => {
            let (view, middle) = (&app.stage.view, place(&hunt, thing).middle());
            view.stop();
            view.send((view.camera().focus - middle) * view.camera().scale);
            app.seek.cursor.update(|cursor| cursor.and(Some(middle_of_cell(middle))));
        }
    }
    paint::flash(app, hunt, event);
}

/// The thing whose shape is under `at`. Of those that it only just missed, a wanted one counts.
fn tapped(app: &App, hunt: &Hunt, at: Point) -> Option<u16> {
    let (camera, mut shapes) = (app.stage.view.camera(), app.seek.shapes.borrow_mut());
    let mut is_on = |thing: Thing, forgiveness: f32| {
        let place = camera.to_view(cells(thing));
        place.grown(forgiveness).holds(at)
            && shapes.is_on(
                thing.item,
                thing.angle,
                place.width,
                place.height,
                at.x - place.x,
                at.y - place.y,
                forgiveness,
            )
    };
    let left = || things(hunt).filter(|&(index, _)| !hunt.is_found(index));
    let hit = left().find(|&(_, thing)| is_on(thing, 0.0));
    let near = || {
        left()
            .filter(|&(_, thing)| is_on(thing, FORGIVENESS))
            .max_by_key(|&(index, _)| hunt.wanted_by(index).is_some())
    };
    hit.or_else(near).map(|(index, _)| index)
}

fn middle_of_cell(at: Point) -> Point {
    Point { x: at.x.floor() + 0.5, y: at.y.floor() + 0.5 }
}
