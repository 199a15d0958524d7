//! How closely the table is seen.

use huarong_core::input::{Bounds, Camera, Point};
use huarong_view::stage::StageGame;

use super::Cx;
use super::geometry::bounds;
use super::state::JigsawController;
use crate::jigsaw::rules::{Table, UNIT};

/// The most device pixels that a piece is zoomed to, unless the frame is then still in view.
const LARGEST: f32 = 700.0;
/// With the lid in view, the table can be drawn in from the edge by this share of the view, so
/// that any part of it can be brought out from under the lid.
const LID_ROOM: f32 = 0.4;

impl JigsawController {
    /// A table that was fitted is fitted again to a new view or beside the lid, and so is a
    /// finished one. Otherwise the player keeps their place.
    pub fn measure_table(&mut self, table: &Table, view: Bounds) {
        let (old, (fitted, had_lid)) = (self.stage.view.camera, self.fitted);
        let changed = old.view != view || had_lid != self.lid.bounds(view).is_some();
        self.stage.view.set(self.allowed(table, Camera { view, ..old }));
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
            let most =
                (LARGEST / UNIT as f32 / cx.density()).max(camera.fitting(bounds(table.used())));
            let scale = (camera.scale * growth).min(most);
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

    /// `camera`, no further off than shows the whole table, and with that as its world.
    fn allowed(&self, table: &Table, camera: Camera) -> Camera {
        let (view, whole) = (camera.view, bounds(table.bounds()));
        let room = self.lid.bounds(view).map_or(0.0, |_| LID_ROOM);
        let scale = camera.scale.max(camera.fitting(whole) * (0.95 - room));
        Camera { scale, world: whole.grown(room * view.width.min(view.height) / scale), ..camera }
    }
}
