//! How closely the table is seen.

use super::geometry::{bounds, cell, frame};
use crate::games::jigsaw::rules::{Table, UNIT};
use crate::input::{Bounds, Camera, Point};
use crate::view::Context;
use crate::view::stage::Scroll;
use crate::view::ui::Jigsaw;

/// The most device pixels that a piece is zoomed to, unless the frame is then still in view.
const LARGEST: f32 = 700.0;

/// A new window, or the win, fits the frame again. Otherwise the camera stays.
pub fn measure(cx: &Context, scroll: &mut Scroll, table: &Table, view: Bounds) {
    let old = scroll.camera;
    scroll.set(Camera { view, world: bounds(table.bounds()), ..old });
    if (old.view.width, old.view.height) != (view.width, view.height) || table.is_solved() {
        fit(cx, scroll, table);
    }
}

/// Shows the frame and every loose piece.
pub fn fit(cx: &Context, scroll: &mut Scroll, table: &Table) {
    let loose = (0..table.grid().count()).filter(|&piece| !table.is_placed(piece));
    let loose =
        loose.filter_map(|it| Some(cell(table, it, table.pose(it)?).grown(UNIT as f32 / 3.0)));
    let (all, camera) = (loose.fold(bordered(table), Bounds::with), scroll.camera);
    scroll.stop();
    let mut fitted = Camera { focus: all.middle(), scale: camera.fitting(all), ..camera };
    let (view, shown) = (camera.view, fitted.to_view(all));
    let buttons = cx.global::<Jigsaw>().invoke_corner();
    let covered =
        view.width - shown.width < 2.0 * buttons.x && view.height - shown.height < 2.0 * buttons.y;
    if covered && !table.is_solved() {
        fitted.scale = fitted.scale.min((view.height - buttons.y).max(1.0) / all.height);
        fitted.focus.y += buttons.y / 2.0 / fitted.scale;
    }
    scroll.set(fitted);
}

/// Zooms by `growth`, carrying what is at `from` to `to`.
pub fn by(cx: &Context, scroll: &mut Scroll, table: &Table, growth: f32, from: Point, to: Point) {
    let camera = scroll.camera;
    if !table.is_solved() && camera.scale > 0.0 {
        let most = (LARGEST / UNIT as f32 / cx.density()).max(camera.fitting(bordered(table)));
        let scale = (camera.scale * growth).min(most).max(camera.fitting(camera.world));
        scroll.set(camera.zoomed(scale, from, to));
    }
}

fn bordered(table: &Table) -> Bounds {
    let frame = frame(table);
    frame.grown(frame.width.max(frame.height) * 0.05)
}
