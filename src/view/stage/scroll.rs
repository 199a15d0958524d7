//! A camera that glides.

use std::time::Duration;

use huarong_core::input::{Bounds, Camera, Glide, Point};

use crate::show::area;
use crate::ui::Area;

/// The camera's scale is 0 until it has been set up.
#[derive(Default)]
pub struct Scroll {
    pub camera: Camera,
    glide: Glide,
}

impl Scroll {
    /// Sets the camera, keeping it within its world.
    pub fn set(&mut self, camera: Camera) {
        self.camera = camera.looking_at(camera.focus);
    }

    pub fn pan(&mut self, travel: Point) {
        self.camera = self.camera.panned(travel);
    }

    pub fn fling(&mut self, speed: Point) {
        self.glide = Glide::flung(speed);
    }

    /// Pans by `travel`, smoothly.
    pub fn send(&mut self, travel: Point) {
        self.glide = self.glide.plus(travel);
    }

    /// Glides just far enough to show `part` of the world.
    pub fn reveal(&mut self, part: Bounds) {
        self.stop();
        self.send(self.camera.travel_to(part));
    }

    /// Stops the glide, and returns how far it still had to go.
    pub fn stop(&mut self) -> f32 {
        std::mem::take(&mut self.glide).distance()
    }

    /// Where to draw a ring round `part` of the world. The area is empty if `part` is out of view.
    pub fn ring(&self, part: Bounds) -> Area {
        let part = self.camera.to_view(part);
        if self.camera.view.holds(part.middle()) { area(part) } else { Area::default() }
    }

    pub(super) fn is_gliding(&self) -> bool {
        self.glide.distance() > 0.0
    }

    pub(super) fn advance(&mut self, time: Duration) {
        let (before, travel) = (self.camera, self.glide.advance(time));
        self.pan(travel);
        // A glide that no longer moves the camera has reached the world's edge.
        if self.camera == before {
            self.stop();
        }
    }
}
