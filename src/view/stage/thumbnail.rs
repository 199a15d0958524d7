//! Home's small picture of a game on the stage.

use std::fmt::Debug;

use huarong_core::picture::cut;
use image::{Rgb, RgbImage};
use resvg::tiny_skia::Pixmap;

use crate::ui::{Stage, ThumbnailMeasures};
use crate::{Bitmap, Context, Pixels, Scope};

/// A thumbnail that has still to be painted.
pub struct Thumbnail {
    recipe: String,
}

impl Thumbnail {
    /// Shows the thumbnail of `subject` at once, if it is cached. Otherwise returns a `Thumbnail` for
    /// the caller to paint.
    pub fn wanted(cx: &Context, subject: &dyn Debug, room: &ThumbnailMeasures) -> Option<Self> {
        let recipe = format!("{} {subject:?} {room:?}", cx.session().mode().kind().name);
        let Some(pixels) = cx.home_pictures.current(&recipe) else { return Some(Self { recipe }) };
        cx.global::<Stage>().set_thumbnail(Bitmap::new(pixels).into_image());
        None
    }

    /// `painted` with rounded corners.
    pub fn rounded(painted: &Pixmap) -> Pixels {
        let pixel =
            |x, y| painted.pixel(x, y).map_or([0; 3], |it| [it.red(), it.green(), it.blue()]);
        let pixels = RgbImage::from_fn(painted.width(), painted.height(), |x, y| Rgb(pixel(x, y)));
        Pixels(cut::rounded(&pixels, painted.height() / 16))
    }

    pub fn show<C: 'static>(self, cx: &Scope<C>, Pixels(pixels): Pixels) {
        cx.home_pictures.keep_current(cx, &self.recipe, pixels.clone());
        cx.global::<Stage>().set_thumbnail(Bitmap::new(pixels).into_image());
    }
}
