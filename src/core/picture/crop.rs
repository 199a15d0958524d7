//! Which part of a picture a board shows.

use serde::{Deserialize, Serialize};

/// A centre and a zoom. Unlike a rectangle, these suit a board of any shape.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Crop {
    /// The centre, as shares of the picture's width and height.
    pub x: f32,
    pub y: f32,
    /// A zoom of 1 shows as much of the picture as fits.
    pub zoom: f32,
}

/// A rectangle in shares of the picture's width and height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl Window {
    pub const WHOLE: Self = Self { left: 0.0, top: 0.0, width: 1.0, height: 1.0 };
}

impl Default for Crop {
    fn default() -> Self {
        Self { x: 0.5, y: 0.5, zoom: 1.0 }
    }
}

impl Crop {
    pub const MAX_ZOOM: f32 = 4.0;

    /// The part of a picture that fills a frame without stretching. `picture` and `frame` are each width over height.
    pub fn window(self, picture: f32, frame: f32) -> Window {
        let zoom = self.zoom.clamp(1.0, Self::MAX_ZOOM);
        let (width, height) =
            ((frame / picture).min(1.0) / zoom, (picture / frame).min(1.0) / zoom);
        let start = |centre: f32, length: f32| (centre - length / 2.0).clamp(0.0, 1.0 - length);
        Window { left: start(self.x, width), top: start(self.y, height), width, height }
    }

    /// The crop after a pinch that drags the picture from `from` to `to`, and enlarges it by `growth` round that point.
    /// Points are shares of the frame.
    pub fn moved(
        self,
        picture: f32,
        frame: f32,
        from: (f32, f32),
        to: (f32, f32),
        growth: f32,
    ) -> Self {
        let old = self.window(picture, frame);
        let zoom = (self.zoom * growth).clamp(1.0, Self::MAX_ZOOM);
        let new = Self { zoom, ..self }.window(picture, frame);
        let x = old.left + from.0 * old.width + (0.5 - to.0) * new.width;
        let y = old.top + from.1 * old.height + (0.5 - to.1) * new.height;
        let kept = Self { x, y, zoom }.window(picture, frame);
        Self { x: kept.left + kept.width / 2.0, y: kept.top + kept.height / 2.0, zoom }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn zooming_keeps_the_point_under_the_fingers() {
        let window =
            Crop::default().moved(2.0, 1.0, (0.25, 0.5), (0.25, 0.5), 2.0).window(2.0, 1.0);
        assert_eq!(window, Window { left: 0.3125, top: 0.25, width: 0.25, height: 0.5 });
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_window_is_inside_the_picture_and_never_stretched(
            picture in 0.01..100_f32, frame in 0.1..10_f32,
            (x, y, zoom) in (-2.0..3_f32, -2.0..3_f32, -1.0..9_f32), to in (-3.0..3_f32, -3.0..3_f32),
        ) {
            let crop = Crop { x, y, zoom };
            for crop in [crop, crop.moved(picture, frame, (0.5, 0.5), to, 1.3)] {
                let Window { left, top, width, height } = crop.window(picture, frame);
                prop_assert!(left >= 0.0 && top >= 0.0 && left + width < 1.0001 && top + height < 1.0001);
                prop_assert!((width * picture / height / frame - 1.0).abs() < 0.001);
            }
        }
    }
}
