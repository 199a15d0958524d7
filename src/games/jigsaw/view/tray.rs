//! The tray that is open: its pieces, in square slots that fill one lane or several.
//!
//! The markup gives the tray its room. The slots are laid out here, since a drag or a drop has to
//! be matched to one that may not be on the screen. The dock's unit is a pixel.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use huarong_core::input::{Bounds, Camera, Point};
use huarong_view::Context;
use huarong_view::show::{area, update};
use huarong_view::stage::Scroll;
use huarong_view::ui::{Jigsaw, JigsawMeasures, TrayPiece};
use slint::{Image, VecModel};

use super::geometry::named;
use crate::jigsaw::rules::{Spot, Table};

/// Pieces are painted this many slots ahead of the view, each way.
const AHEAD: usize = 3;

/// A piece, its turn, and a side in device pixels.
pub type PictureKey = (u16, u8, u32);

#[derive(Default)]
pub struct Tray {
    pub model: Rc<VecModel<TrayPiece>>,
    pub open: u8,
    pub edges_only: bool,
    /// The pieces on show, in order.
    pub waiting: Vec<u16>,
    /// Each with whether it is up to date. An old one stands in until it is painted again.
    pictures: HashMap<PictureKey, (Image, bool)>,
    /// One order is under way at a time, so that a quick scroll leaves no backlog.
    painting: bool,
    upright: bool,
    lanes: usize,
    /// A slot's side, and the width of a lane.
    side: f32,
    lane: f32,
}

impl Tray {
    pub fn reset(&mut self) {
        self.model.clear();
        *self = Self { model: self.model.clone(), ..Self::default() };
    }

    /// With no edge pieces to show, it shows all again.
    pub fn list(&mut self, table: &Table) {
        let all = table.tray(self.open).iter().copied();
        self.edges_only &= all.clone().any(|piece| table.is_edge(piece));
        self.waiting = all.filter(|&it| !self.edges_only || table.is_edge(it)).collect();
    }

    pub fn measure(
        &mut self,
        dock: &mut Scroll,
        view: Bounds,
        room: &JigsawMeasures,
        density: f32,
    ) {
        // The first piece in view stays first, whatever the new size.
        let (old, before) = (dock.camera, (self.upright, self.lanes, self.side));
        let (first, along) = match old.scale > 0.0 {
            true => (self.span(old.seen(), 0).start, self.split(old.seen().corners()[0]).0),
            false => (0, 0.0),
        };
        self.upright = room.upright;
        let across = self.split(Point { x: view.width, y: view.height }).1;
        self.side = (room.slot.min(across) * density).floor().max(8.0) / density;
        self.lanes = ((across / self.side) as usize).max(1);
        self.lane = across / self.lanes as f32;
        let length = self.waiting.len().div_ceil(self.lanes) as f32 * self.side;
        let (width, height) = self.split(Point { x: length, y: across });
        let unchanged = before == (self.upright, self.lanes, self.side);
        let along = if unchanged { along } else { (first / self.lanes) as f32 * self.side };
        let (x, y) = self.split(Point { x: along, y: 0.0 });
        // A few pieces lie at the start of the tray, not in its middle.
        let world = Bounds {
            width: width.max(view.width),
            height: height.max(view.height),
            ..Bounds::default()
        };
        dock.set(Camera { view, world, scale: 1.0, focus: Bounds { x, y, ..view }.middle() });
    }

    /// Scrolls until this `share` of the tray lies before the view.
    pub fn scroll_to(&self, dock: &mut Scroll, share: f32) {
        let Camera { view, world, .. } = dock.camera;
        let focus = Bounds { x: world.width * share, y: world.height * share, ..view }.middle();
        dock.stop();
        dock.set(Camera { focus, ..dock.camera });
    }

    /// `travel` along the tray and across it.
    pub fn split(&self, travel: Point) -> (f32, f32) {
        if self.upright { (travel.y, travel.x) } else { (travel.x, travel.y) }
    }

    pub fn slot(&self, index: usize) -> Bounds {
        let across = (index % self.lanes) as f32 * self.lane + (self.lane - self.side) / 2.0;
        let (x, y) = self.split(Point { x: (index / self.lanes) as f32 * self.side, y: across });
        Bounds { x, y, width: self.side, height: self.side }
    }

    /// The piece in the slot nearest to a point of the window.
    pub fn piece_at(&self, dock: Camera, at: Point) -> Option<u16> {
        let (along, across) = self.split(dock.to_world(at));
        let lane = ((across / self.lane) as usize).min(self.lanes - 1);
        self.waiting.get((along / self.side) as usize * self.lanes + lane).copied()
    }

    /// The pieces whose slots a `part` of the tray reaches well into.
    pub fn pieces_in(&self, part: Bounds) -> impl Iterator<Item = u16> {
        let part = part.grown(self.side * 0.3);
        let inside = (0..self.waiting.len()).filter(move |&at| part.holds(self.slot(at).middle()));
        inside.map(|index| self.waiting[index])
    }

    /// Where in the whole tray a piece dropped at `at` goes.
    pub fn index_at(&self, dock: Camera, table: &Table, at: Point) -> u16 {
        match self.piece_at(dock, at).map(|piece| table.spot(piece)) {
            Some(Spot::Tray { index, .. }) => index,
            _ => table.tray(self.open).len() as u16,
        }
    }

    /// Shows each piece that is not `held`, and returns the pictures that have to be painted.
    pub fn show(
        &mut self,
        cx: &Context,
        dock: Camera,
        table: &Table,
        held: &[u16],
        is_selected: impl Fn(u16) -> bool,
    ) -> Vec<PictureKey> {
        let (seen, pixels) = (dock.seen(), (self.side * cx.density()).round() as u32);
        let key = |index: usize| (self.waiting[index], table.turn(self.waiting[index]), pixels);
        let row = |index: usize| TrayPiece {
            area: area(dock.to_view(self.slot(index))),
            pixels: self.pictures.get(&key(index)).map(|it| it.0.clone()).unwrap_or_default(),
            selected: is_selected(self.waiting[index]),
            ..named(table, self.waiting[index])
        };
        let rows = self.span(seen, 0).filter(|&index| !held.contains(&self.waiting[index]));
        update(&self.model, rows.map(row).collect());
        let along = |x, y| self.split(Point { x, y }).0;
        let (shown, length) = (cx.global::<Jigsaw>(), along(dock.world.width, dock.world.height));
        shown.set_tray_start(along(seen.x, seen.y) / length);
        shown.set_tray_share(along(seen.width, seen.height) / length);

        let is_due = |key: &PictureKey| self.pictures.get(key).is_none_or(|&(_, fresh)| !fresh);
        let due = |ahead| self.span(seen, ahead).map(key).filter(is_due).collect::<Vec<_>>();
        let mut order = [0, AHEAD].into_iter().filter(|_| !self.painting).map(due);
        let order = order.find(|it| !it.is_empty()).unwrap_or_default();
        if !order.is_empty() {
            let near: Vec<PictureKey> = self.span(seen, 2 * AHEAD).map(key).collect();
            self.pictures.retain(|key, _| near.contains(key));
            self.painting = true;
        }
        order
    }

    pub fn deliver(&mut self, painted: impl Iterator<Item = (PictureKey, Image)>) {
        self.pictures.extend(painted.map(|(key, image)| (key, (image, true))));
        self.painting = false;
    }

    pub fn outdate(&mut self) {
        self.pictures.values_mut().for_each(|(_, fresh)| *fresh = false);
    }

    /// The slots in a `part` of the tray, and `margin` rows of them on each side.
    fn span(&self, part: Bounds, margin: usize) -> Range<usize> {
        let [start, end] = part.corners().map(|it| self.split(it).0 / self.side);
        // The slack keeps rounding from bringing in a row that is not in view.
        let (start, end) = ((start + 0.01) as usize, (end - 0.01).ceil() as usize);
        let index = |row: usize| (row * self.lanes).min(self.waiting.len());
        index(start.saturating_sub(margin))..index(end + margin)
    }
}
