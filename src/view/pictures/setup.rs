//! Choosing a picture game's size and crop.

use std::cell::RefCell;
use std::rc::Rc;

use slint::{ComponentHandle, Image, Rgb8Pixel, SharedPixelBuffer};

use super::{Opened, import};
use crate::picture::{Crop, Framing, PictureId, art};
use crate::play::gesture::{Point, Sample};
use crate::play::pinch::Pinch;
use crate::puzzle::sliding::Size;
use crate::view::ui::{CropWindow, Screen, Setup};
use crate::view::{App, bind, nav, sliding, touch};

/// The longer side of the copy that follows the fingers, until the sharp crop is drawn.
const ROUGH_SIDE: u32 = 800;

#[derive(Default)]
pub struct State {
    framing: RefCell<Option<Framing>>,
    pinch: RefCell<Pinch>,
}

pub fn connect(app: &Rc<App>) {
    let setup = app.ui.global::<Setup>();
    setup.on_pointer(bind!(app, |phase, at| touch::mouse(app, touch::Surface::Crop, phase, at)));
    setup.on_nudge(bind!(app, |across, down, growth| {
        pull(app, (0.5, 0.5), (0.5 + across, 0.5 + down), growth);
    }));
    setup.on_reshaped(bind!(app, || show(app)));
    setup.on_play(bind!(app, || play(app)));
    setup.on_delete(bind!(app, || {
        if let Some(framing) = framing(app) {
            import::delete(app, framing.id);
        }
    }));
}

/// Shows `id`, as its unfinished game has it if there is one.
pub fn open(app: &Rc<App>, id: PictureId) {
    let setup = app.ui.global::<Setup>();
    let session = app.session.borrow();
    let unfinished = session.unfinished_pictures().find(|(_, framing)| framing.id == id);
    if let Some((size, _)) = unfinished {
        setup.set_columns(size.width() as i32);
        setup.set_rows(size.height() as i32);
    }
    setup.set_id(id.0.as_str().into());
    setup.set_own(art::find(&id).is_none());
    close(app);
    setup.set_missing(false);
    let framing = unfinished.map_or(Framing::centred(id), |(_, framing)| framing.clone());
    drop(session);
    app.pictures.setup.framing.replace(Some(framing));
    nav::go(app, Screen::Picture);
}

/// Shows the crop at once from the rough copy, and has it drawn sharp when no finger is on it.
pub fn show(app: &Rc<App>) {
    let (Some(Framing { id, crop, .. }), Some(size)) = (framing(app), size(app)) else { return };
    let (setup, painter) = (app.ui.global::<Setup>(), &app.pictures.painter);
    let session = app.session.borrow();
    let under_way = session.unfinished_pictures().find(|&(at, _)| at == size);
    setup.set_resumes(under_way.is_some_and(|(_, framing)| framing.id == id));
    setup.set_replaces(under_way.is_some_and(|(_, framing)| framing.id != id));
    setup.set_can_zoom_in(crop.zoom < Crop::MAX_ZOOM);
    setup.set_can_zoom_out(crop.zoom > 1.0);
    setup.set_sharp(Image::default());

    painter.cancel();
    let library = app.pictures.library.clone();
    let Some((picture, frame)) = shapes(app) else {
        let rough = move |opened: &mut Opened| {
            Some(buffer(&opened.get(&library, &id)?.draw_whole(ROUGH_SIDE)))
        };
        return painter.run(app, rough, |app, rough| match rough {
            Some(rough) => {
                app.ui.global::<Setup>().set_rough(Image::from_rgb8(rough));
                show(app);
            }
            None => app.ui.global::<Setup>().set_missing(true),
        });
    };
    let window = crop.window(picture, frame);
    setup.set_window(CropWindow {
        left: window.left,
        top: window.top,
        width: window.width,
        height: window.height,
    });
    if !app.pictures.setup.pinch.borrow().is_held() {
        let (frame, scale) = (setup.get_frame(), app.ui.window().scale_factor());
        let [width, height] =
            [frame.width, frame.height].map(|length| (length * scale).round() as u32);
        let sharp = move |opened: &mut Opened| {
            Some(buffer(&opened.get(&library, &id)?.draw(crop, width, height)))
        };
        painter.run(app, sharp, |app, sharp| {
            app.ui.global::<Setup>().set_sharp(sharp.map(Image::from_rgb8).unwrap_or_default());
        });
    }
}

/// Takes one sample of a finger or the mouse on the crop.
pub fn feed(app: &Rc<App>, sample: Sample) {
    let frame = app.ui.global::<Setup>().get_frame();
    let share = |at: Point| ((at.x - frame.x) / frame.width, (at.y - frame.y) / frame.height);
    let pulled = app.pictures.setup.pinch.borrow_mut().feed(sample);
    match pulled {
        Some(it) => pull(app, share(it.from), share(it.to), it.growth),
        None if !app.pictures.setup.pinch.borrow().is_held() => show(app),
        None => {}
    }
}

/// Forgets the bitmaps, and every finger on the crop.
pub fn close(app: &App) {
    app.pictures.setup.pinch.take();
    app.ui.global::<Setup>().set_rough(Image::default());
    app.ui.global::<Setup>().set_sharp(Image::default());
}

fn pull(app: &Rc<App>, from: (f32, f32), to: (f32, f32), growth: f32) {
    let Some((picture, frame)) = shapes(app) else { return };
    if let Some(framing) = app.pictures.setup.framing.borrow_mut().as_mut() {
        framing.crop = framing.crop.moved(picture, frame, from, to, growth);
    }
    show(app);
}

fn play(app: &Rc<App>) {
    let (Some(framing), Some(size)) = (framing(app), size(app)) else { return };
    sliding::enter(app, |session, now| session.open_picture(size, framing, now));
}

fn framing(app: &App) -> Option<Framing> {
    app.pictures.setup.framing.borrow().clone()
}

fn size(app: &App) -> Option<Size> {
    let setup = app.ui.global::<Setup>();
    Size::new(setup.get_columns() as usize, setup.get_rows() as usize).ok()
}

/// The picture's and the board's width over height, once the picture has loaded.
fn shapes(app: &App) -> Option<(f32, f32)> {
    let (rough, board) = (app.ui.global::<Setup>().get_rough().size(), size(app)?);
    (rough.width > 0).then(|| {
        (rough.width as f32 / rough.height as f32, board.width() as f32 / board.height() as f32)
    })
}

fn buffer(pixels: &image::RgbImage) -> SharedPixelBuffer<Rgb8Pixel> {
    SharedPixelBuffer::clone_from_slice(pixels.as_raw(), pixels.width(), pixels.height())
}
