//! The stage's picture, as opaque square patches that a game's thread paints.
//!
//! A pan only moves the patches. A zoom stretches them until they have been painted at the new scale. A move
//! repaints the patches whose signature it changed. Only one order is under way at a time, so a slow painter skips
//! frames and never falls behind.

use std::collections::BTreeMap;
use std::rc::Rc;

use huarong_core::input::{Camera, Point};
use resvg::tiny_skia::Pixmap;
use serde::{Deserialize, Serialize};
use slint::{Image, LogicalPosition, Model, VecModel};

use crate::show::update;
use crate::ui::{Patch, Stage};
use crate::{Bitmap, Context};

/// The side of a patch, in device pixels.
const SIDE: i32 = 256;
/// Patches beyond the view are painted this many at a time, so that a move never waits long.
const AHEAD: usize = 10;
/// Patches far from the view are kept until there are this many (25 MB), since a player who is
/// searching pans to and fro.
const KEPT: usize = 128;

/// A patch's column and row.
type Spot = (i32, i32);

#[derive(Default)]
pub struct Patches {
    model: Rc<VecModel<Patch>>,
    painted: BTreeMap<Spot, Painted>,
    /// The scale at which the patches were painted, in device pixels per world unit.
    scale: f32,
    /// Goes up whenever any patch may have changed.
    version: u64,
    busy: bool,
}

struct Painted {
    pixels: Image,
    signature: u64,
    version: u64,
}

/// Patches to paint. A patch is skipped if it still has the signature that is given with it.
#[derive(Serialize, Deserialize)]
pub struct Order {
    pub scale: f32,
    version: u64,
    spots: Vec<(Spot, Option<u64>)>,
}

#[derive(Serialize, Deserialize)]
pub struct Delivery {
    scale: f32,
    version: u64,
    spots: Vec<(Spot, u64, Option<Bitmap>)>,
}

impl Order {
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
        let Self { scale, version, spots } = self;
        Delivery { scale, version, spots: spots.into_iter().map(one).collect() }
    }
}

impl Patches {
    /// Drops every patch. Call this when the game has changed, and its painter has been cancelled.
    pub(super) fn reset(&mut self, cx: &Context) {
        let shown = cx.global::<Stage>();
        self.painted.clear();
        self.model.clear();
        self.busy = false;
        shown.set_patches(self.model.clone().into());
        shown.set_ready(false);
        shown.set_progress(0.1);
    }

    pub fn outdate(&mut self) {
        self.version += 1;
    }

    pub(super) fn order(&mut self, camera: Camera, density: f32) -> Option<Order> {
        if self.busy {
            return None;
        }
        let (scale, version) = (camera.scale * density, self.version);
        let due = |spot: Spot| match self.painted.get(&spot).filter(|_| scale == self.scale) {
            Some(patch) if patch.version == version => None,
            patch => Some((spot, patch.map(|patch| patch.signature))),
        };
        let mut spots: Vec<_> = within(camera, scale, 0).filter_map(due).collect();
        if spots.is_empty() {
            spots.extend(within(camera, scale, 1).filter_map(due).take(AHEAD));
        }
        self.busy = !spots.is_empty();
        self.busy.then_some(Order { scale, version, spots })
    }

    pub fn abandon(&mut self) {
        self.busy = false;
    }

    pub(super) fn deliver(&mut self, Delivery { scale, version, spots }: Delivery, camera: Camera) {
        if std::mem::replace(&mut self.scale, scale) != scale {
            self.painted.clear();
        }
        // If a patch near the view has changed, far patches may have changed too, and are dropped.
        let mut has_changed = false;
        for (spot, signature, bitmap) in spots {
            let old = self.painted.remove(&spot).map(|it| it.pixels);
            has_changed |= old.is_some() && bitmap.is_some();
            if let Some(pixels) = bitmap.map(Bitmap::into_image).or(old) {
                self.painted.insert(spot, Painted { pixels, signature, version });
            }
        }
        if has_changed || self.painted.len() > KEPT {
            let near: Vec<Spot> = within(camera, scale, 2).collect();
            self.painted.retain(|spot, _| near.contains(spot));
        }
        self.busy = false;
    }

    pub(super) fn show(&self, cx: &Context, camera: Camera) {
        if self.painted.is_empty() {
            return self.model.clear();
        }
        let (shown, density) = (cx.global::<Stage>(), cx.density());
        let Point { x, y } = camera.to_window(Point::default()) * density;
        shown.set_origin(LogicalPosition::new(x.round() / density, y.round() / density));
        shown.set_pitch(SIDE as f32 * camera.scale / self.scale);
        let in_view: Vec<Spot> =
            within(camera, self.scale, 0).filter(|spot| self.painted.contains_key(spot)).collect();
        // A patch keeps its row in the model, and a patch that comes into view takes the row of a patch that has left.
        // In a pan, Slint then has only those few rows to update.
        let mut rows: Vec<Spot> = self.model.iter().map(|row| (row.across, row.down)).collect();
        for &spot in &in_view {
            if !rows.contains(&spot) {
                match rows.iter_mut().find(|row| !in_view.contains(row)) {
                    Some(row) => *row = spot,
                    None => rows.push(spot),
                }
            }
        }
        let patch = |(across, down): Spot| {
            let pixels = self.painted.get(&(across, down)).map(|patch| patch.pixels.clone());
            Patch { across, down, pixels: pixels.unwrap_or_default() }
        };
        update(&self.model, rows.into_iter().map(patch).collect());
    }
}

/// The patches of `scale` that are in view, and `margin` more on every side, as far as the world goes.
fn within(camera: Camera, scale: f32, margin: i32) -> impl Iterator<Item = Spot> {
    let (seen, world) = (camera.seen(), camera.world);
    let ends = |start: f32, length: f32| {
        // The extra pixel allows for the rounding of the origin.
        [start * scale - 1.0, (start + length) * scale + 1.0]
            .map(|it| (it / SIDE as f32).floor() as i32)
    };
    let span = |[first, last]: [i32; 2], [least, most]: [i32; 2]| {
        least.clamp(first - margin, first)..=most.clamp(last, last + margin)
    };
    let across = span(ends(seen.x, seen.width), ends(world.x, world.width));
    let down = span(ends(seen.y, seen.height), ends(world.y, world.height));
    down.flat_map(move |down| across.clone().map(move |across| (across, down)))
}
