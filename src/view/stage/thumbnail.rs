//! Home's small picture of a jigsaw or of Seek.

use std::cell::RefCell;
use std::rc::Rc;

use image::{Rgb, RgbImage};
use resvg::tiny_skia::Pixmap;
use slint::{ComponentHandle, Image};

use crate::picture::cut;
use crate::view::bitmap::Bitmap;
use crate::view::ui::{Grounds, Stage};
use crate::view::{App, bind};

#[derive(Default)]
pub struct State {
    wanted: RefCell<Option<Order>>,
    asked: RefCell<Option<Order>>,
}

/// The most room that there is, in device pixels.
#[derive(Clone, PartialEq)]
pub struct Order {
    pub width: i32,
    pub height: i32,
    pub grounds: Grounds,
}

impl Order {
    /// Rounds the corners of what was painted.
    pub fn frame(painted: &Pixmap) -> Bitmap {
        let pixel =
            |x, y| painted.pixel(x, y).map_or([0; 3], |it| [it.red(), it.green(), it.blue()]);
        let pixels = RgbImage::from_fn(painted.width(), painted.height(), |x, y| Rgb(pixel(x, y)));
        Bitmap::new(cut::rounded(&pixels, painted.height() / 16))
    }

    pub fn hang(app: &Rc<App>, framed: Bitmap) {
        app.ui.global::<Stage>().set_thumbnail(framed.into_image());
    }
}

pub fn connect(app: &Rc<App>) {
    app.ui.global::<Stage>().on_thumbnail_measured(bind!(app, |width, height, grounds| {
        let order = Order { width: width.max(1), height: height.max(1), grounds };
        app.stage.thumbnail.wanted.replace(Some(order));
        show(app);
    }));
}

pub fn show(app: &App) {
    let (state, cast) = (&app.stage.thumbnail, super::cast(app));
    if let (Some(order), Some(cast)) = (state.wanted.borrow().clone(), cast)
        && state.asked.replace(Some(order.clone())).as_ref() != Some(&order)
    {
        (cast.thumbnail)(app, order);
    }
}

pub fn forget(app: &App) {
    app.stage.thumbnail.asked.take();
    app.ui.global::<Stage>().set_thumbnail(Image::default());
}

pub fn hide(app: &App) {
    app.stage.thumbnail.wanted.take();
    forget(app);
}
