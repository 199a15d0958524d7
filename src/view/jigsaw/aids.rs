//! The hint, and the uncut picture that the preview and the finish show.

use std::cell::Cell;
use std::rc::Rc;

use slint::{ComponentHandle, Image};

use super::{cell, easel, frame, hand, table, tray, zoom};
use crate::play::camera::Bounds;
use crate::puzzle::jigsaw::{Pose, Table};
use crate::session::Session;
use crate::view::bitmap::Bitmap;
use crate::view::ui::{Area, Jigsaw, Stage};
use crate::view::{App, stage};

#[derive(Default)]
pub struct State {
    pub hinted: Cell<Option<u16>>,
    /// The size that the uncut picture was last asked for at.
    whole: Cell<Option<[u32; 2]>>,
}

pub fn reset(app: &App) {
    app.jigsaw.aids.hinted.take();
    app.jigsaw.aids.whole.take();
    app.ui.global::<Jigsaw>().set_previewing(false);
    app.ui.global::<Jigsaw>().set_whole(Image::default());
}

/// Rings a piece worth placing, and its place.
pub fn hint(app: &Rc<App>, table: &Table) {
    let (Some(piece), jigsaw) = (table.hint(), app.ui.global::<Jigsaw>()) else { return };
    stage::let_go(app);
    jigsaw.set_previewing(false);
    jigsaw.set_edges_only(jigsaw.get_edges_only() && table.is_edge(piece));
    app.jigsaw.aids.hinted.set(Some(piece));
    app.jigsaw.chosen.update(|chosen| chosen.and(Some(piece)));
    app.change(Session::assist);
    if table.pose(piece).is_some() {
        zoom::fit(app);
    } else {
        app.stage.view.reveal(cell(table, piece, Pose::HOME));
        reveal(app, piece);
    }
}

/// Scrolls the tray or the table to `piece`.
pub fn reveal(app: &App, piece: u16) {
    if let Some((scroll, place)) = table(app).and_then(|table| locate(app, &table, piece)) {
        scroll.reveal(place);
    }
}

pub fn ring(app: &App, table: &Table, piece: u16) -> Area {
    locate(app, table, piece).map(|(scroll, place)| scroll.ring(place)).unwrap_or_default()
}

/// The table or the tray, whichever shows `piece`, and its place there.
fn locate<'a>(app: &'a App, table: &Table, piece: u16) -> Option<(&'a stage::Scroll, Bounds)> {
    if let Some(pose) = table.pose(piece) {
        return Some((&app.stage.view, cell(table, piece, pose)));
    }
    let index = tray::waiting(app, table).iter().position(|&it| it == piece)?;
    Some((&app.stage.dock, tray::slot(app, index)))
}

pub fn show(app: &App, table: &Table) {
    let (state, shown, camera) =
        (&app.jigsaw.aids, app.ui.global::<Stage>(), app.stage.view.camera());
    let hinted = state.hinted.get();
    let lying = hinted.filter(|_| hand::get(app).is_none());
    shown.set_hint(lying.map(|piece| ring(app, table, piece)).unwrap_or_default());
    let goal = hinted.map(|piece| camera.to_view(cell(table, piece, Pose::HOME)));
    shown.set_goal(goal.map(stage::area).unwrap_or_default());

    let (jigsaw, frame) = (app.ui.global::<Jigsaw>(), frame(table));
    let scale = match table.is_solved() {
        true => camera.scale,
        false if jigsaw.get_previewing() => camera.fitting(frame) * 0.96,
        false => return,
    };
    jigsaw.set_previewing(!table.is_solved());
    let pixels = |side: f32| (side * scale * app.density()).round() as u32;
    let size @ [width, height] = [frame.width, frame.height].map(pixels);
    if state.whole.replace(Some(size)) != Some(size) {
        easel::run(
            app,
            move |pieces| Bitmap::opaque(&pieces.whole(width, height)),
            |app, whole| app.ui.global::<Jigsaw>().set_whole(whole.into_image()),
        );
    }
}
