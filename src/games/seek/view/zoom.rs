//! How closely the scene is seen.

use huarong_core::input::{Bounds, Point};
use huarong_view::ui::Seek;

use super::Cx;
use super::state::SeekController;

/// Cells are never smaller than this: the scene scrolls up and down instead.
const LEAST_CELL: f32 = 40.0;
/// How many times larger than that a pinch can make a thing.
const CLOSEST: f32 = 2.5;

/// The camera's scale. A cell is always a whole number of device pixels.
#[derive(Clone, Copy)]
pub struct Zoom {
    /// The scale at which the scene fills the view's height.
    pub fitted: f32,
    /// How many times closer than that the player has asked to be.
    closer: f32,
}

impl Default for Zoom {
    fn default() -> Self {
        Self { fitted: LEAST_CELL, closer: 1.0 }
    }
}

impl Zoom {
    pub fn fit(&mut self, view: Bounds, world: Bounds, density: f32) {
        let pixels = (view.height / world.height * density).floor();
        self.fitted = pixels.max((LEAST_CELL * density).ceil()) / density;
    }

    pub fn scale(self, density: f32) -> f32 {
        (self.fitted * self.closer * density).round() / density
    }
}

impl SeekController {
    /// Zooms by `growth`, carrying what is at `from` to `to`.
    pub fn zoom_by(&mut self, cx: &Cx, growth: f32, from: Point, to: Point) {
        let camera = self.stage.view.camera;
        if camera.scale > 0.0 {
            self.zoom.closer = (self.zoom.closer * growth).clamp(1.0, CLOSEST);
            self.stage.view.set(camera.zoomed(self.zoom.scale(cx.density()), from, to));
            cx.global::<Seek>().set_cell(self.stage.view.camera.scale);
        }
    }
}
