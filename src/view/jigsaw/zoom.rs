//! How closely the table is seen.

use slint::ComponentHandle;

use super::{bounds, cell, frame, table};
use crate::play::camera::{Bounds, Camera};
use crate::play::gesture::Point;
use crate::puzzle::jigsaw::{Table, UNIT};
use crate::view::App;
use crate::view::ui::Jigsaw;

/// The most device pixels that a piece is zoomed to, unless the frame is then still in view.
const LARGEST: f32 = 700.0;

/// A new window, or the win, fits the frame again. Otherwise the camera stays.
pub fn measure(app: &App, view: Bounds) {
    let (Some(table), old) = (table(app), app.stage.view.camera()) else { return };
    let world = bounds(table.bounds());
    app.stage.view.set(Camera { view, world, ..old });
    let resized = (old.view.width, old.view.height) != (view.width, view.height);
    if resized || table.is_solved() {
        fit(app);
    }
}

/// Shows the frame and every loose piece.
pub fn fit(app: &App) {
    let (Some(table), camera) = (table(app), app.stage.view.camera()) else { return };
    let loose = (0..table.grid().count()).filter(|&piece| !table.is_placed(piece));
    let loose = loose
        .filter_map(|piece| Some(cell(&table, piece, table.pose(piece)?).grown(UNIT as f32 / 3.0)));
    let all = loose.fold(bordered(&table), Bounds::with);
    app.stage.view.stop();
    let mut fitted = Camera { focus: all.middle(), scale: camera.fitting(all), ..camera };
    let (view, shown, buttons) =
        (camera.view, fitted.to_view(all), app.ui.global::<Jigsaw>().get_corner());
    let covered =
        view.width - shown.width < 2.0 * buttons.x && view.height - shown.height < 2.0 * buttons.y;
    if covered && !table.is_solved() {
        fitted.scale = fitted.scale.min((view.height - buttons.y).max(1.0) / all.height);
        fitted.focus.y += buttons.y / 2.0 / fitted.scale;
    }
    app.stage.view.set(fitted);
}

/// Zooms by `growth`, carrying what is at `from` to `to`.
pub fn by(app: &App, growth: f32, from: Point, to: Point) {
    let camera = app.stage.view.camera();
    let Some(table) = table(app).filter(|table| !table.is_solved() && camera.scale > 0.0) else {
        return;
    };
    let most = LARGEST / UNIT as f32 / app.density();
    let most = most.max(camera.fitting(bordered(&table)));
    let scale = (camera.scale * growth).min(most).max(camera.fitting(camera.world));
    app.stage.view.set(camera.zoomed(scale, from, to));
}

fn bordered(table: &Table) -> Bounds {
    let frame = frame(table);
    frame.grown(frame.width.max(frame.height) * 0.05)
}
