//! The stage's picture, as opaque squares that a game's thread paints.
//!
//! A pan only moves them. A zoom stretches them until they have been painted at the new scale. A
//! move repaints those whose signature it changed. One request is under way at a time, so a slow
//! painter skips frames and never falls behind.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use resvg::tiny_skia::Pixmap;
use slint::{ComponentHandle, Image, LogicalPosition, VecModel};

use crate::play::gesture::Point;
use crate::view::bitmap::Bitmap;
use crate::view::ui::{Patch, Stage};
use crate::view::{App, update};

/// In device pixels.
const SIDE: i32 = 256;
/// Patches beyond the view are painted this many at a time, so that a move never waits long.
const AHEAD: usize = 6;

/// Across and down, in patches.
type Spot = (i32, i32);

#[derive(Default)]
pub struct State {
    model: Rc<VecModel<Patch>>,
    painted: RefCell<HashMap<Spot, Painted>>,
    /// Their device pixels to the unit.
    scale: Cell<f32>,
    /// Goes up whenever any patch may have changed.
    version: Cell<u64>,
    busy: Cell<bool>,
}

struct Painted {
    pixels: Image,
    signature: u64,
    version: u64,
}

/// Patches to paint, unless they still have the signature given.
pub struct Request {
    pub scale: f32,
    version: u64,
    spots: Vec<(Spot, Option<u64>)>,
}

pub struct Delivery {
    scale: f32,
    version: u64,
    spots: Vec<(Spot, u64, Option<Bitmap>)>,
}

impl Request {
    /// Both functions take an area's left, top, width and height in pixels.
    pub fn fulfil(
        self,
        signature: impl Fn([i32; 4]) -> u64,
        mut paint: impl FnMut([i32; 4]) -> Pixmap,
    ) -> Delivery {
        let one = |(spot, old): (Spot, Option<u64>)| {
            let area = [spot.0 * SIDE, spot.1 * SIDE, SIDE, SIDE];
            let new = signature(area);
            (spot, new, (old != Some(new)).then(|| Bitmap::opaque(&paint(area))))
        };
        Delivery {
            scale: self.scale,
            version: self.version,
            spots: self.spots.into_iter().map(one).collect(),
        }
    }
}

pub(super) fn connect(app: &App) {
    app.ui.global::<Stage>().set_patches(app.stage.patches.model.clone().into());
}

/// The game has changed, and its painter has been cancelled.
pub(super) fn forget(app: &App) {
    let (state, stage) = (&app.stage.patches, app.ui.global::<Stage>());
    state.painted.take();
    state.model.clear();
    state.busy.set(false);
    stage.set_ready(false);
    stage.set_progress(0.1);
}

pub fn outdate(app: &App) {
    app.stage.patches.version.update(|version| version + 1);
}

/// What to paint next, if anything. The answer must be given to [`deliver`].
pub fn request(app: &App) -> Option<Request> {
    let state = &app.stage.patches;
    if state.busy.get() {
        return None;
    }
    let (scale, version) = (app.stage.view.camera().scale * app.density(), state.version.get());
    let painted = state.painted.borrow();
    let due = |spot: Spot| match painted.get(&spot).filter(|_| scale == state.scale.get()) {
        Some(patch) if patch.version == version => None,
        patch => Some((spot, patch.map(|patch| patch.signature))),
    };
    let mut spots: Vec<_> = within(app, scale, 0).filter_map(due).collect();
    if spots.is_empty() {
        spots.extend(within(app, scale, 1).filter_map(due).take(AHEAD));
    }
    state.busy.set(!spots.is_empty());
    state.busy.get().then_some(Request { scale, version, spots })
}

/// The request came to nothing. The next change asks again.
pub fn abandon(app: &Rc<App>) {
    app.stage.patches.busy.set(false);
}

pub fn deliver(app: &Rc<App>, Delivery { scale, version, spots }: Delivery) {
    let state = &app.stage.patches;
    let mut painted = state.painted.borrow_mut();
    if state.scale.replace(scale) != scale {
        painted.clear();
    }
    for (spot, signature, bitmap) in spots {
        if let Some(pixels) =
            bitmap.map(Bitmap::into_image).or(painted.remove(&spot).map(|it| it.pixels))
        {
            painted.insert(spot, Painted { pixels, signature, version });
        }
    }
    let near: Vec<Spot> = within(app, scale, 2).collect();
    painted.retain(|spot, _| near.contains(spot));
    drop(painted);
    state.busy.set(false);
    app.ui.global::<Stage>().set_ready(true);
    super::redraw(app);
}

pub(super) fn show(app: &App) {
    let (state, stage, camera) =
        (&app.stage.patches, app.ui.global::<Stage>(), app.stage.view.camera());
    let (painted, density) = (state.painted.borrow(), app.density());
    if painted.is_empty() {
        return state.model.clear();
    }
    let Point { x, y } = camera.to_window(Point::default()) * density;
    stage.set_origin(LogicalPosition::new(x.round() / density, y.round() / density));
    stage.set_pitch(SIDE as f32 * camera.scale / state.scale.get());
    let patch = |(across, down): Spot| {
        let pixels = painted.get(&(across, down)).map(|it| it.pixels.clone());
        pixels.map(|pixels| Patch { across, down, pixels })
    };
    update(&state.model, within(app, state.scale.get(), 0).filter_map(patch).collect());
}

/// The patches of `scale` in view, and `margin` more all round.
fn within(app: &App, scale: f32, margin: i32) -> impl Iterator<Item = Spot> {
    let seen = app.stage.view.camera().seen();
    let span = |start: f32, length: f32| {
        let patch = |pixel: f32| (pixel / SIDE as f32).floor() as i32;
        // The extra pixel allows for the rounding of the origin.
        patch(start * scale - 1.0) - margin..=patch((start + length) * scale + 1.0) + margin
    };
    let across = span(seen.x, seen.width);
    span(seen.y, seen.height).flat_map(move |down| across.clone().map(move |across| (across, down)))
}
