//! How closely the table is seen, and where.

use std::time::Duration;

use huarong_core::input::{Bounds, Camera, Point};
use huarong_view::bind;
use huarong_view::stage::StageGame;
use slint::TimerMode;

use super::Cx;
use super::geometry::{bounds, whole};
use super::state::JigsawController;
use crate::jigsaw::rules::{JigsawPuzzle, Table, UNIT, View};

/// The most device pixels that a piece is zoomed to, unless the frame is then still in view.
const LARGEST: f32 = 700.0;
/// With the lid in view, the table can be drawn in from the edge by this share of the view, so
/// that any part of it can be brought out from under the lid.
const LID_ROOM: f32 = 0.4;
/// A view that has stood for this long is saved.
const REST: Duration = Duration::from_millis(400);

impl JigsawController {
    /// A table that was fitted is fitted again to a new view or beside the lid, and so is a
    /// finished one. Otherwise the player keeps their place, or at first has the one that was saved.
    pub fn measure_table(&mut self, cx: &Cx, table: &Table, view: Bounds) {
        let (mut old, (fitted, had_lid)) = (self.stage.view.camera, self.fitted);
        // A window may change its size as it opens, so the saved view holds until the player moves it.
        let saved = cx.play().own_options().view.filter(|_| old == self.restored);
        if let Some(View { x, y, span }) = saved {
            let scale = view.width.min(view.height) / span.max(1) as f32;
            old = Camera { view, focus: Point { x: x as f32, y: y as f32 }, ..old };
            old.scale = scale.min(closest(cx, table, old));
        }
        let changed = old.view != view || had_lid != self.lid.bounds(view).is_some();
        self.stage.view.set(self.allowed(table, Camera { view, ..old }));
        if saved.is_some() {
            self.restored = self.stage.view.camera;
        }
        if (changed && old == fitted) || table.is_solved() {
            self.fit(table);
        }
    }

    /// Shows the frame and every loose piece, clear of the lid.
    pub fn fit(&mut self, table: &Table) {
        let (all, camera) = (bounds(table.used()), self.stage.view.camera);
        let fitted_to = |room: Bounds| {
            let scale = Camera { view: room, ..camera }.fitting(all);
            let focus = all.middle() + (camera.view.middle() - room.middle()) * scale.recip();
            Camera { focus, scale, ..camera }
        };
        let mut fitted = fitted_to(camera.view);
        if let Some(rooms) = self.lid.rooms_beside(camera.view, fitted.to_view(all)) {
            let beside = rooms.into_iter().map(fitted_to);
            fitted = beside.max_by(|a, b| a.scale.total_cmp(&b.scale)).unwrap_or(fitted);
        }
        self.stage.view.stop();
        self.stage.view.set(self.allowed(table, fitted));
        self.fitted = (self.stage.view.camera, self.lid.bounds(camera.view).is_some());
    }

    /// Zooms by `growth`, carrying what is at `from` to `to`.
    pub fn zoom_by(&mut self, cx: &Cx, table: &Table, growth: f32, from: Point, to: Point) {
        let camera = self.stage.view.camera;
        if !table.is_solved() && camera.scale > 0.0 {
            let scale = (camera.scale * growth).min(closest(cx, table, camera));
            let Camera { scale, world, .. } = self.allowed(table, Camera { scale, ..camera });
            self.stage.view.set(Camera { world, ..camera }.zoomed(scale, from, to));
        }
    }

    /// Zooms about the middle of the view, or given `None` shows everything.
    pub fn zoom(&mut self, cx: &Cx, growth: Option<f32>) {
        let Some(table) = self.table.clone() else { return };
        let middle = self.stage.view.camera.view.middle();
        match growth {
            Some(growth) => self.zoom_by(cx, &table, growth, middle, middle),
            None => self.fit(&table),
        }
        self.redraw(cx);
    }

    /// Has the view saved once it has come to rest.
    pub fn watch_view(&mut self, cx: &Cx) {
        let viewed = Some((cx.play().id, self.stage.view.camera));
        if self.stage.view.camera != self.restored {
            self.restored = Camera::default();
        }
        if std::mem::replace(&mut self.viewed, viewed) != viewed {
            self.resting.start(TimerMode::SingleShot, REST, bind!(cx, |game| game.save_view(cx)));
        }
    }

    pub fn save_view(&self, cx: &mut Cx) {
        let is_open = |&(id, camera): &(_, Camera)| {
            id == cx.play().id && camera != self.restored && camera.scale > 0.0
        };
        let Some((_, camera)) = self.viewed.filter(is_open) else { return };
        let ([x, y], seen) = (whole(camera.focus), camera.seen());
        let span = seen.width.min(seen.height).round() as u32;
        let view = (camera != self.fitted.0).then_some(View { x, y, span });
        if view != cx.play().own_options().view && !cx.play().is_over() {
            cx.change_unseen(|session, _| {
                session.amend_own_options::<JigsawPuzzle>(|options| options.view = view)
            });
        }
    }

    /// `camera`, no further off than shows the whole table, and with that as its world.
    fn allowed(&self, table: &Table, camera: Camera) -> Camera {
        let (view, whole) = (camera.view, bounds(table.bounds()));
        let room = self.lid.bounds(view).map_or(0.0, |_| LID_ROOM);
        let scale = camera.scale.max(camera.fitting(whole) * (0.95 - room));
        Camera { scale, world: whole.grown(room * view.width.min(view.height) / scale), ..camera }
    }
}

/// The largest scale.
fn closest(cx: &Cx, table: &Table, camera: Camera) -> f32 {
    (LARGEST / UNIT as f32 / cx.density()).max(camera.fitting(bounds(table.used())))
}
