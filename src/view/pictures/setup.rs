//! Choosing a picture game's size and crop.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use slint::{ComponentHandle, Image, Rgb8Pixel, SharedPixelBuffer};

use super::{Opened, import};
use crate::picture::{Crop, Framing, PictureId, art};
use crate::play::gesture::{Point, Sample};
use crate::play::pinch::Pinch;
use crate::progress::{GameKind, Key, Scale, Variant};
use crate::puzzle::jigsaw::{Grid, PRESETS};
use crate::puzzle::sliding::Size;
use crate::view::ui::{CropWindow, Cuts, Screen, Setup};
use crate::view::{App, bind, nav, play, progress, touch};

/// The longer side of the copy that follows the fingers, until the sharp crop is drawn.
const ROUGH_SIDE: u32 = 800;

/// Counts below the presets, for small children.
const FEW: [u16; 3] = [4, 6, 9];

#[derive(Default)]
pub struct State {
    framing: RefCell<Option<Framing>>,
    pinch: RefCell<Pinch>,
    /// Play was pressed before the picture had loaded.
    waiting: Cell<bool>,
}

pub fn connect(app: &Rc<App>) {
    let setup = app.ui.global::<Setup>();
    setup.on_pointer(bind!(app, |phase, at| touch::mouse(app, touch::Surface::Crop, phase, at)));
    setup.on_nudge(bind!(app, |across, down, growth| {
        pull(app, (0.5, 0.5), (0.5 + across, 0.5 + down), growth);
    }));
    setup.on_reshaped(bind!(app, || show(app)));
    setup.on_play(bind!(app, || start(app)));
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
    let unfinished = session
        .unfinished_pictures()
        .find(|(key, framing)| key.game() == super::game(app) && framing.id == id);
    match unfinished.map(|(key, _)| (key.scale, key.variant)) {
        Some((Scale::Board(size), _)) => {
            setup.set_columns(size.width() as i32);
            setup.set_rows(size.height() as i32);
        }
        Some((Scale::Pieces(pieces), variant)) => {
            setup.set_pieces(pieces.into());
            setup.set_turning(variant == Variant::Rotation);
        }
        _ => {}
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
    let (Some(Framing { id, crop, .. }), Some(key)) = (framing(app), key(app)) else { return };
    let (setup, painter) = (app.ui.global::<Setup>(), &app.pictures.painter);
    let session = app.session.borrow();
    let under_way = session.unfinished_pictures().find(|&(at, _)| at == key);
    setup.set_resumes(under_way.is_some_and(|(_, framing)| framing.id == id));
    setup.set_replaces(under_way.is_some_and(|(_, framing)| framing.id != id));
    setup.set_best_time(progress::entry(&session, key).best_time);
    show_cuts(app);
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
                if app.pictures.setup.waiting.take() { start(app) } else { show(app) }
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
        let (frame, scale) = (setup.get_frame(), app.density());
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
    app.pictures.setup.waiting.take();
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

fn start(app: &Rc<App>) {
    let (Some(framing), Some(key)) = (framing(app), key(app)) else { return };
    match aspect(app) {
        // A jigsaw's grid depends on its picture's shape, so it waits for that.
        None if key.game() == GameKind::Jigsaw => app.pictures.setup.waiting.set(true),
        aspect => play::enter(app, |session, now| {
            session.open_picture(key, framing, aspect.unwrap_or(1.0), now)
        }),
    }
}

fn show_cuts(app: &App) {
    let setup = app.ui.global::<Setup>();
    let counts = || FEW.into_iter().chain(PRESETS).map(i32::from);
    setup.set_fewer(counts().filter(|&count| count < setup.get_pieces()).max().unwrap_or(0));
    setup.set_more(counts().find(|&count| count > setup.get_pieces()).unwrap_or(0));
    let grid = Grid::fit(setup.get_pieces() as u16, aspect(app).unwrap_or(1.0));
    let [width, height] = grid.cell();
    setup.set_grid(Cuts {
        columns: grid.columns().into(),
        rows: grid.rows().into(),
        cell: width as f32 / height as f32,
    });
}

fn framing(app: &App) -> Option<Framing> {
    app.pictures.setup.framing.borrow().clone()
}

fn key(app: &App) -> Option<Key> {
    let setup = app.ui.global::<Setup>();
    if super::game(app) == GameKind::Jigsaw {
        return Some(Key::jigsaw(setup.get_pieces() as u16, setup.get_turning()));
    }
    let size = Size::new(setup.get_columns() as usize, setup.get_rows() as usize).ok()?;
    Some(Key::sliding(size, Variant::Picture))
}

/// The picture's width over its height, once it has loaded.
fn aspect(app: &App) -> Option<f32> {
    let rough = app.ui.global::<Setup>().get_rough().size();
    (rough.width > 0).then(|| rough.width as f32 / rough.height as f32)
}

/// The picture's and the puzzle's width over height.
fn shapes(app: &App) -> Option<(f32, f32)> {
    let Cuts { columns, rows, cell } = app.ui.global::<Setup>().get_cuts();
    Some((aspect(app)?, columns as f32 * cell / rows as f32))
}

fn buffer(pixels: &image::RgbImage) -> SharedPixelBuffer<Rgb8Pixel> {
    SharedPixelBuffer::clone_from_slice(pixels.as_raw(), pixels.width(), pixels.height())
}
