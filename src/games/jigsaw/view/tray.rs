//! The pieces that wait, in square slots that fill one lane or several.
//!
//! The markup gives the tray its room. The slots are laid out here, since a drag or a drop has to
//! be matched to one that may not be on the screen. The dock's unit is a pixel.

use std::collections::HashMap;
use std::rc::Rc;

use slint::{Image, VecModel};

use super::geometry::named;
use crate::games::jigsaw::rules::{Spot, Table};
use crate::input::{Bounds, Camera, Point};
use crate::view::Context;
use crate::view::show::{area, update};
use crate::view::stage::Scroll;
use crate::view::ui::{Jigsaw, TrayPiece};

/// A wide tray has as many lanes as slots of this size fit across it.
const SLOT: f32 = 100.0;

/// A piece, its turn, and a side in device pixels.
pub type PictureKey = (u16, u8, u32);

#[derive(Default)]
pub struct Tray {
    pub model: Rc<VecModel<TrayPiece>>,
    /// A picture is empty while it is being painted.
    pub pictures: HashMap<PictureKey, Image>,
    pub edges_only: bool,
    upright: bool,
    lanes: usize,
    side: f32,
}

impl Tray {
    pub fn measure(&mut self, dock: &mut Scroll, table: &Table, view: Bounds, density: f32) {
        self.upright = view.height > view.width * 0.6;
        let across = if self.upright { view.width } else { view.height };
        self.lanes = ((across / SLOT) as usize).max(1);
        self.side = (across / self.lanes as f32 * density).floor().max(1.0) / density;
        let length = self.waiting(table).len().div_ceil(self.lanes);
        let slots = Point { x: length as f32, y: self.lanes as f32 };
        let (width, height) = self.split(slots * self.side);
        let world = Bounds { width, height, ..Bounds::default() };
        // The first piece in view stays first, whatever the new size.
        let start = if dock.camera.scale > 0.0 { dock.camera.seen() } else { Bounds::default() };
        let focus = Bounds { x: start.x, y: start.y, ..view }.middle();
        dock.set(Camera { view, world, scale: 1.0, focus });
    }

    /// The pieces on show, in order.
    pub fn waiting(&self, table: &Table) -> Vec<u16> {
        table.tray().iter().copied().filter(|&it| !self.edges_only || table.is_edge(it)).collect()
    }

    /// `travel` along the tray and across it.
    pub fn split(&self, travel: Point) -> (f32, f32) {
        if self.upright { (travel.y, travel.x) } else { (travel.x, travel.y) }
    }

    pub fn slot(&self, index: usize) -> Bounds {
        let place = Point { x: (index / self.lanes) as f32, y: (index % self.lanes) as f32 };
        let (x, y) = self.split(place * self.side);
        Bounds { x, y, width: self.side, height: self.side }
    }

    /// The piece in the slot nearest to a point of the window.
    pub fn piece_at(&self, dock: Camera, table: &Table, at: Point) -> Option<u16> {
        let (along, across) = self.split(dock.to_world(at) * self.side.recip());
        let slot = along as usize * self.lanes + (across as usize).min(self.lanes - 1);
        self.waiting(table).get(slot).copied()
    }

    /// Where in the whole tray a piece dropped at `at` goes.
    pub fn index_at(&self, dock: Camera, table: &Table, at: Point) -> u16 {
        match self.piece_at(dock, table, at).map(|piece| table.spot(piece)) {
            Some(Spot::Tray { index, .. }) => index,
            _ => table.tray().len() as u16,
        }
    }

    /// Returns the pictures that have to be painted.
    pub fn show(
        &mut self,
        cx: &Context,
        dock: Camera,
        table: &Table,
        held: Option<u16>,
    ) -> Vec<PictureKey> {
        let (seen, pixels) = (dock.seen(), (self.side * cx.density()).round() as u32);
        let mut old = std::mem::take(&mut self.pictures);
        let (mut rows, mut missing) = (Vec::new(), Vec::new());
        for (index, piece) in self.waiting(table).into_iter().enumerate() {
            let slot = self.slot(index);
            if !seen.grown(4.0 * self.side).holds(slot.middle()) {
                continue;
            }
            let key = (piece, table.spot(piece).turn(), pixels);
            let picture = old.remove(&key).unwrap_or_else(|| {
                missing.push(key);
                Image::default()
            });
            if seen.grown(self.side / 2.0).holds(slot.middle()) && held != Some(piece) {
                let area = area(dock.to_view(slot));
                rows.push(TrayPiece { area, pixels: picture.clone(), ..named(table, piece) });
            }
            self.pictures.insert(key, picture);
        }
        update(&self.model, rows);
        let along = |x, y| self.split(Point { x, y }).0;
        let (shown, length) =
            (cx.global::<Jigsaw>(), along(dock.world.width, dock.world.height).max(1.0));
        shown.set_tray_start(along(seen.x, seen.y) / length);
        shown.set_tray_share(along(seen.width, seen.height).max(1.0) / length);
        missing
    }
}
