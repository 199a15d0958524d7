//! Where the torch shines.

use huarong_core::input::{Bounds, Camera, Point};

/// The beam's radius in cells. A zoom does not widen it, so each method takes a `cell` as it is without one.
const RADIUS: f32 = 3.0;
/// The share of that in which a thing shows well enough to be tapped.
const LIT: f32 = 0.93;
/// A drag that pushes the beam against the view's edge scrolls by this many times its length.
const PUSH: f32 = 2.0;

#[derive(Clone, Copy, Default)]
pub enum Torch {
    /// At the middle of the view.
    #[default]
    Ahead,
    /// At this point of the window.
    At(Point),
    /// At this point of the scene, wherever that scrolls to.
    On(Point),
}

impl Torch {
    /// The square round the beam, in the window.
    pub fn beam(self, camera: Camera, cell: f32) -> Bounds {
        let middle = self.middle(camera);
        Bounds::between(middle, middle).grown(RADIUS * cell)
    }

    pub fn lights(self, camera: Camera, cell: f32, at: Point) -> bool {
        at.distance(self.middle(camera)) <= LIT * RADIUS * cell
    }

    /// Moves the beam as a finger has moved, wherever that is, so that the hand need not hide it.
    /// Returns the camera, which follows once the beam touches the view's edge.
    pub fn drag(&mut self, camera: Camera, cell: f32, travel: Point) -> Camera {
        let (from, view) = (self.middle(camera), camera.view);
        let reach = (RADIUS * cell).min(view.width.min(view.height) / 2.5);
        let free = view.grown(-reach).with(Bounds::between(from, from));
        let push = from + travel - free.nearest(from + travel);
        let followed = camera.panned(push * -PUSH);
        let spent = (followed.focus - camera.focus) * (camera.scale / PUSH);
        *self = Self::At(view.nearest(from + travel - spent));
        followed
    }

    fn middle(self, camera: Camera) -> Point {
        camera.view.nearest(match self {
            Self::Ahead => camera.view.middle(),
            Self::At(at) => at,
            Self::On(at) => camera.to_window(at),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drags_bring_the_beam_to_every_corner_of_the_scene() {
        let view = Bounds { x: 0.0, y: 50.0, width: 320.0, height: 300.0 };
        let world = Bounds { x: 0.0, y: 0.0, width: 36.0, height: 14.0 };
        let mut camera = Camera { view, world, focus: world.middle(), scale: 40.0 };
        let mut torch = Torch::default();
        for (x, y) in [(0.0, 0.0), (36.0, 0.0), (36.0, 14.0), (0.0, 14.0)] {
            let travel = (Point { x, y } - world.middle()) * 0.5;
            (0..200).for_each(|_| camera = torch.drag(camera, 40.0, travel));
            assert!(torch.lights(camera, 40.0, camera.to_window(Point { x, y })), "{x}, {y}");
            assert!(!torch.lights(camera, 40.0, view.middle()));
        }
    }
}
