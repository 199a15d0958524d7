//! The pieces that wait, in square slots that fill one lane or several. The camera's unit is a pixel.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use slint::{ComponentHandle, Image, VecModel};

use super::{easel, hand, named, table};
use crate::play::camera::{Bounds, Camera};
use crate::play::gesture::Point;
use crate::puzzle::jigsaw::{Spot, Table};
use crate::view::bitmap::Bitmap;
use crate::view::ui::{Jigsaw, TrayPiece};
use crate::view::{App, stage, update};

/// A wide tray has as many lanes as slots of this size fit across it.
const SLOT: f32 = 100.0;

#[derive(Default)]
pub struct State {
    model: Rc<VecModel<TrayPiece>>,
    shape: Cell<Shape>,
    /// By piece, turn and side in device pixels. A picture is empty while it is being painted.
    pictures: RefCell<HashMap<(u16, u8, u32), Image>>,
}

#[derive(Clone, Copy, Default)]
struct Shape {
    upright: bool,
    lanes: usize,
    side: f32,
}

pub fn connect(app: &App) {
    app.ui.global::<Jigsaw>().set_tray(app.jigsaw.tray.model.clone().into());
}

pub fn reset(app: &App) {
    app.jigsaw.tray.model.clear();
    app.jigsaw.tray.pictures.take();
}

pub fn measure(app: &App, view: Bounds) {
    let (Some(table), old, density) = (table(app), app.stage.dock.camera(), app.density()) else {
        return;
    };
    let upright = view.height > view.width * 0.6;
    let across = if upright { view.width } else { view.height };
    let lanes = ((across / SLOT) as usize).max(1);
    let side = (across / lanes as f32 * density).floor().max(1.0) / density;
    app.jigsaw.tray.shape.set(Shape { upright, lanes, side });
    let (long, wide) =
        (waiting(app, &table).len().div_ceil(lanes) as f32 * side, lanes as f32 * side);
    let (width, height) = if upright { (wide, long) } else { (long, wide) };
    let world = Bounds { width, height, ..Bounds::default() };
    // The first piece in view stays first, whatever the new size.
    let start = if old.scale > 0.0 { old.seen() } else { Bounds::default() };
    let focus = Bounds { x: start.x, y: start.y, ..view }.middle();
    app.stage.dock.set(Camera { view, world, scale: 1.0, focus });
}

/// The pieces on show, in order.
pub fn waiting(app: &App, table: &Table) -> Vec<u16> {
    let edges_only = app.ui.global::<Jigsaw>().get_edges_only();
    table.tray().iter().copied().filter(|&piece| !edges_only || table.is_edge(piece)).collect()
}

/// `travel` along the tray and across it.
pub fn split(app: &App, travel: Point) -> (f32, f32) {
    if app.jigsaw.tray.shape.get().upright { (travel.y, travel.x) } else { (travel.x, travel.y) }
}

pub fn slot(app: &App, index: usize) -> Bounds {
    let Shape { lanes, side, .. } = app.jigsaw.tray.shape.get();
    let (x, y) = split(app, Point { x: (index / lanes) as f32, y: (index % lanes) as f32 } * side);
    Bounds { x, y, width: side, height: side }
}

/// The slot nearest to a point of the window. It may be past the last piece.
pub fn slot_at(app: &App, at: Point) -> usize {
    let Shape { lanes, side, .. } = app.jigsaw.tray.shape.get();
    let (along, across) = split(app, app.stage.dock.camera().to_world(at) * side.recip());
    along as usize * lanes + (across as usize).min(lanes - 1)
}

/// Where in the whole tray a piece dropped at `at` goes.
pub fn index_at(app: &App, table: &Table, at: Point) -> u16 {
    match waiting(app, table).get(slot_at(app, at)).map(|&piece| table.spot(piece)) {
        Some(Spot::Tray { index, .. }) => index,
        _ => table.tray().len() as u16,
    }
}

pub fn show(app: &App, table: &Table) {
    let (state, jigsaw, camera) =
        (&app.jigsaw.tray, app.ui.global::<Jigsaw>(), app.stage.dock.camera());
    let (seen, side) = (camera.seen(), state.shape.get().side);
    let pixels = (side * app.density()).round() as u32;
    let held = hand::get(app).map(|hand| hand.piece);
    let mut old = state.pictures.take();
    let (mut rows, mut missing) = (Vec::new(), Vec::new());
    for (index, piece) in waiting(app, table).into_iter().enumerate() {
        let slot = slot(app, index);
        if !seen.grown(4.0 * side).holds(slot.middle()) {
            continue;
        }
        let key = (piece, table.spot(piece).turn(), pixels);
        let picture = old.remove(&key).unwrap_or_else(|| {
            missing.push(key);
            Image::default()
        });
        if seen.grown(side / 2.0).holds(slot.middle()) && held != Some(piece) {
            let area = stage::area(camera.to_view(slot));
            rows.push(TrayPiece { area, pixels: picture.clone(), ..named(table, piece) });
        }
        state.pictures.borrow_mut().insert(key, picture);
    }
    update(&state.model, rows);
    let length = |of: Bounds| split(app, Point { x: of.width, y: of.height }).0.max(1.0);
    jigsaw.set_tray_start(split(app, Point { x: seen.x, y: seen.y }).0 / length(camera.world));
    jigsaw.set_tray_share(length(seen) / length(camera.world));
    if !missing.is_empty() {
        paint(app, missing);
    }
}

fn paint(app: &App, wanted: Vec<(u16, u8, u32)>) {
    easel::run(
        app,
        move |pieces| {
            let one =
                |key @ (piece, turn, side)| (key, Bitmap::clear(&pieces.single(piece, turn, side)));
            wanted.into_iter().map(one).collect::<Vec<_>>()
        },
        |app, painted| {
            let painted = painted.into_iter().map(|(key, bitmap)| (key, bitmap.into_image()));
            app.jigsaw.tray.pictures.borrow_mut().extend(painted);
            stage::redraw(app);
        },
    );
}
