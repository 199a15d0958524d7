//! A view onto something larger than the screen: where it looks, and how closely.

use super::{Bounds, Point};

/// Maps part of a `world`, measured in the world's own units, to a `view` in the window.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Camera {
    pub view: Bounds,
    pub world: Bounds,
    /// The point of the world in the middle of the view.
    pub focus: Point,
    /// Logical pixels per world unit.
    pub scale: f32,
}

impl Camera {
    pub fn to_window(self, at: Point) -> Point {
        self.view.middle() + (at - self.focus) * self.scale
    }

    pub fn to_world(self, at: Point) -> Point {
        self.focus + (at - self.view.middle()) * self.scale.recip()
    }

    /// Where `part` of the world is in the window.
    pub fn to_view(self, part: Bounds) -> Bounds {
        let Point { x, y } = self.to_window(Point { x: part.x, y: part.y });
        Bounds { x, y, width: part.width * self.scale, height: part.height * self.scale }
    }

    /// The shortest drag that brings `part` of the world into view.
    pub fn travel_to(self, part: Bounds) -> Point {
        let (part, view) = (self.to_view(part), self.view);
        let short = |start: f32, length: f32, least: f32, room: f32| {
            (least + room - start - length).min(0.0).max(least - start)
        };
        Point {
            x: short(part.x, part.width, view.x, view.width),
            y: short(part.y, part.height, view.y, view.height),
        }
    }

    /// The part of the world in view.
    pub fn seen(self) -> Bounds {
        let Point { x, y } = self.to_world(Point { x: self.view.x, y: self.view.y });
        Bounds { x, y, width: self.view.width / self.scale, height: self.view.height / self.scale }
    }

    /// The scale at which all of `part` just fits the view.
    pub fn fitting(self, part: Bounds) -> f32 {
        (self.view.width / part.width).min(self.view.height / part.height)
    }

    /// This camera, centred as near to `focus` as the world's edges allow. A world smaller than the view is centred.
    pub fn looking_at(self, focus: Point) -> Self {
        let (seen, middle) = (self.seen(), self.world.middle());
        let keep = |at: f32, middle: f32, spare: f32| {
            let reach = (spare / 2.0).max(0.0);
            at.max(middle - reach).min(middle + reach)
        };
        let x = keep(focus.x, middle.x, self.world.width - seen.width);
        let y = keep(focus.y, middle.y, self.world.height - seen.height);
        Self { focus: Point { x, y }, ..self }
    }

    /// This camera after the world is dragged by `travel`.
    pub fn panned(self, travel: Point) -> Self {
        self.looking_at(self.focus - travel * self.scale.recip())
    }

    /// This camera at `scale`, moved so that whatever lay under `from` now lies under `to`.
    pub fn zoomed(self, scale: f32, from: Point, to: Point) -> Self {
        let focus = self.to_world(from) - (to - self.view.middle()) * scale.recip();
        Self { scale, ..self }.looking_at(focus)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    const CAMERA: Camera = Camera {
        view: Bounds { x: 10.0, y: 50.0, width: 300.0, height: 500.0 },
        world: Bounds { x: -1000.0, y: -1000.0, width: 4000.0, height: 3000.0 },
        focus: Point { x: 1000.0, y: 500.0 },
        scale: 1.0,
    };

    #[test]
    fn a_zoom_keeps_the_point_under_the_fingers() {
        let (from, to) = (Point { x: 40.0, y: 90.0 }, Point { x: 200.0, y: 300.0 });
        assert_eq!(CAMERA.zoomed(2.0, from, to).to_world(to), CAMERA.to_world(from));
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn the_view_never_leaves_the_world(scale in 0.2..9_f32, x in -1e6..1e6_f32, y in -1e6..1e6_f32) {
            let seen = Camera { scale, ..CAMERA }.panned(Point { x, y }).seen();
            let both = seen.with(CAMERA.world);
            prop_assert!(both.width < 4000.1 && both.height < 3000.1);
        }
    }
}
