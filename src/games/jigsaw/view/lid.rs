//! The box lid: the uncut picture, which floats over the table.

use huarong_core::input::{Bounds, Camera, Point};

use super::geometry::{cell, frame};
use crate::jigsaw::rules::Table;

/// Its size as a share of the largest that fits the view: the least, at first, enlarged, the most.
const SMALLEST: f32 = 0.2;
const USUAL: f32 = 0.34;
const LARGE: f32 = 1.0;
const LARGEST: f32 = 2.5;
/// What it leaves between itself and the view's edge.
const MARGIN: f32 = 8.0;
/// Clockwise, as shares of the view.
const CORNERS: [Point; 4] = [
    Point { x: 1.0, y: 0.0 },
    Point { x: 1.0, y: 1.0 },
    Point { x: 0.0, y: 1.0 },
    Point { x: 0.0, y: 0.0 },
];

#[derive(Clone, Copy)]
struct Place {
    /// How far along its free travel it is each way, 0 to 1.
    at: Point,
    size: f32,
}

pub struct Lid {
    /// The picture's width over its height, while the lid is in view.
    aspect: Option<f32>,
    place: Place,
    /// Where it was before a tap enlarged it.
    before: Option<Place>,
    /// Where each loose group lies on the table.
    loose: Vec<Bounds>,
}

impl Default for Lid {
    fn default() -> Self {
        let place = Place { at: CORNERS[0], size: USUAL };
        Self { aspect: None, place, before: None, loose: Vec::new() }
    }
}

impl Lid {
    pub fn follow(&mut self, table: &Table, in_view: bool) {
        self.aspect = in_view.then(|| frame(table).width / frame(table).height);
        let lies = |group: Vec<u16>| {
            let pose = table.pose(group[0]).filter(|_| !table.is_placed(group[0]))?;
            group.into_iter().map(|piece| cell(table, piece, pose)).reduce(Bounds::with)
        };
        if in_view {
            self.loose = table.stack().into_iter().filter_map(lies).collect();
        } else {
            self.shrink();
        }
    }

    /// Where it is in the window, if it is in view.
    pub fn bounds(&self, view: Bounds) -> Option<Bounds> {
        self.bounds_at(self.place, view)
    }

    /// The lid as a view onto the `frame`, if `camera` leaves some of that frame out of sight.
    pub fn as_map(&self, camera: Camera, frame: Bounds) -> Option<Camera> {
        let (view, seen) = (self.bounds(camera.view)?, camera.seen().grown(1.0));
        let is_all_seen = frame.corners().into_iter().all(|corner| seen.holds(corner));
        let (focus, scale) = (frame.middle(), view.width / frame.width);
        (!is_all_seen).then_some(Camera { view, world: frame, focus, scale })
    }

    /// Zooms by `growth`, carrying what is at `from` to `to`.
    pub fn pull(&mut self, view: Bounds, growth: f32, from: Point, to: Point) {
        let size = (self.place.size * growth).clamp(SMALLEST, LARGEST);
        let grown = self.bounds_at(Place { size, ..self.place }, view);
        let Some((old, new)) = self.bounds(view).zip(grown) else { return };
        let corner = to - (from - old.corners()[0]) * (size / self.place.size);
        let room = view.grown(-MARGIN);
        let share = |offset: f32, travel: f32| match travel.abs() < 1.0 {
            true => 0.5,
            false => (offset / travel).clamp(0.0, 1.0),
        };
        let x = share(corner.x - room.x, room.width - new.width);
        let y = share(corner.y - room.y, room.height - new.height);
        self.place = Place { at: Point { x, y }, size };
    }

    /// Fills the view with it, or puts it back.
    pub fn toggle_size(&mut self) {
        if self.shrink() {
            return;
        }
        if self.place.size > LARGE * 0.8 {
            self.place.size = USUAL;
        } else {
            let large = Place { at: Point { x: 0.5, y: 0.5 }, size: LARGE };
            self.before = Some(std::mem::replace(&mut self.place, large));
        }
    }

    /// Puts it back if a tap has enlarged it, and says whether one had.
    pub fn shrink(&mut self) -> bool {
        self.before.take().inspect(|&before| self.place = before).is_some()
    }

    pub fn go_to_next_corner(&mut self) {
        self.place.at = self.corners_in_turn()[0];
    }

    /// Goes to whichever other corner has the fewest pieces under it, and says whether that has none.
    pub fn step_aside(&mut self, camera: Camera) -> bool {
        let size = self.place.size.min(USUAL);
        let others = self.corners_in_turn().into_iter().take(3).map(|at| Place { at, size });
        self.place = others.min_by_key(|&it| self.hidden_at(it, camera)).unwrap_or(self.place);
        self.hidden_at(self.place, camera) == 0
    }

    /// The parts of the view on its four sides, if it would lie on `shown`. One that is enlarged
    /// for a look counts as it was before.
    pub fn rooms_beside(&self, view: Bounds, shown: Bounds) -> Option<[Bounds; 4]> {
        let lid = self.bounds_at(self.before.unwrap_or(self.place), view)?.grown(MARGIN);
        let ([first, last], [start, end]) =
            (view.corners(), lid.corners().map(|it| view.nearest(it)));
        let rooms = [
            (first, Point { x: start.x, ..last }),
            (first, Point { y: start.y, ..last }),
            (Point { x: end.x, ..first }, last),
            (Point { y: end.y, ..first }, last),
        ];
        let rooms = rooms.map(|(one, other)| Bounds::between(one, other));
        let is_roomy = |it: &Bounds| it.width * it.height > view.width * view.height / 2.0;
        (lid.holds(shown.nearest(lid.middle())) && rooms.iter().any(is_roomy)).then_some(rooms)
    }

    /// How many loose groups lie out of sight under it, unless it is enlarged for a look.
    pub fn hidden(&self, camera: Camera) -> usize {
        if self.before.is_some() { 0 } else { self.hidden_at(self.place, camera) }
    }

    fn hidden_at(&self, place: Place, camera: Camera) -> usize {
        let Some(lid) = self.bounds_at(place, camera.view) else { return 0 };
        // A sliver that shows beside it is as good as hidden.
        let is_under = |lying: &&Bounds| {
            let seen = camera.to_view(**lying);
            let covered = |at| lid.grown(MARGIN + 1.0).holds(camera.view.nearest(at));
            camera.view.holds(seen.middle()) && seen.corners().into_iter().all(covered)
        };
        self.loose.iter().filter(is_under).count()
    }

    /// From the one after the nearest.
    fn corners_in_turn(&self) -> [Point; 4] {
        let nearest = CORNERS.iter().position(|corner| {
            (corner.x > 0.5, corner.y > 0.5) == (self.place.at.x > 0.5, self.place.at.y > 0.5)
        });
        std::array::from_fn(|step| CORNERS[(nearest.unwrap_or(0) + step + 1) % 4])
    }

    fn bounds_at(&self, Place { at, size }: Place, view: Bounds) -> Option<Bounds> {
        let (aspect, room) = (self.aspect?, view.grown(-MARGIN));
        let width = (room.width.min(room.height * aspect) * size).max(1.0);
        let height = width / aspect;
        let (x, y) = (room.x + (room.width - width) * at.x, room.y + (room.height - height) * at.y);
        Some(Bounds { x, y, width, height })
    }
}
