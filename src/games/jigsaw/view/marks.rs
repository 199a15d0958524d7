//! What lies over the painted table: the rings, the hand, the box and the lid.

use huarong_core::input::Bounds;
use huarong_view::show::area;
use huarong_view::ui::{Jigsaw, Stage};

use super::Cx;
use super::geometry::{cell, frame, named, whole};
use super::hand::Hold;
use super::state::JigsawController;
use crate::jigsaw::rules::{Pose, Table};

/// A box shows this large round a press that has not moved yet, so that a finger does not hide it.
const NEW_BOX: f32 = 28.0;
/// The mark of the view on the lid reaches at least this far from its middle.
const LEAST_SIGHT: f32 = 4.0;

impl JigsawController {
    pub fn show_rings(&mut self, cx: &Cx, table: &Table) {
        let (shown, stage, camera) =
            (cx.global::<Jigsaw>(), cx.global::<Stage>(), self.stage.view.camera);
        let [chosen, lying] =
            [self.chosen, self.hinted].map(|it| it.filter(|_| self.hand.is_none()));
        let goal = self.hinted.map(|piece| area(camera.to_view(cell(table, piece, Pose::HOME))));
        let mut ring = |piece| self.locate(piece).map(|(scroll, place)| scroll.ring(place));
        stage.set_cursor(chosen.and_then(&mut ring).unwrap_or_default());
        stage.set_hint(lying.and_then(ring).unwrap_or_default());
        stage.set_goal(goal.unwrap_or_default());
        shown.set_frame(area(camera.to_view(frame(table))));
        shown.set_taken(chosen.is_some());
        shown.set_chosen(chosen.map(|piece| named(table, piece)).unwrap_or_default());
    }

    pub fn show_hand(&mut self, cx: &Cx, table: &Table) {
        let (shown, camera, hand) =
            (cx.global::<Jigsaw>(), self.stage.view.camera, self.hand.as_ref());
        let steered = hand.filter(|hand| hand.is_steered()).map(|hand| hand.centre(camera));
        let over = steered.filter(|&at| frame(table).holds(at)).map(|at| {
            let ([x, y], [width, height]) = (whole(at), table.grid().cell());
            let (column, row) = (x / width, y / height);
            named(table, row as u16 * table.grid().columns() + column as u16)
        });
        let tab = hand.and_then(|hand| match hand.hold {
            Hold::Pointer { at, .. } => self.tab_at(at),
            Hold::Keys { .. } => None,
        });
        shown.set_carrying(hand.is_some());
        shown.set_over(over.unwrap_or_default());
        shown.set_over_tray(tab.map_or(-1, i32::from));
        let Some((look, bounds)) = &self.sprite else { return };
        if let Some(hand) = hand.filter(|hand| hand.piece() == look.piece()) {
            self.sprite_centre = hand.centre(camera);
        }
        let (x, y) = (bounds.x + self.sprite_centre.x, bounds.y + self.sprite_centre.y);
        shown.set_hand_area(area(camera.to_view(Bounds { x, y, ..*bounds })));
    }

    pub fn show_selection(&self, cx: &Cx) {
        let drawn = self.drawn_box().map(|(part, in_tray)| {
            let camera = if in_tray { self.stage.dock.camera } else { self.stage.view.camera };
            let [start, end] = camera.to_view(part).corners().map(|it| camera.view.nearest(it));
            let room = if start.distance(end) < 1.0 { NEW_BOX } else { 1.0 };
            area(Bounds::between(start, end).grown(room))
        });
        cx.global::<Jigsaw>().set_box(drawn.unwrap_or_default());
        cx.global::<Jigsaw>().set_selected(self.selected.len() as i32);
    }

    pub fn show_lid(&self, cx: &Cx, table: &Table) {
        let (shown, camera) = (cx.global::<Jigsaw>(), self.stage.view.camera);
        shown.set_lid(self.lid.bounds(camera.view).map(area).unwrap_or_default());
        let sight = self.lid.as_map(camera, frame(table)).map(|map| {
            // Beside the frame, the mark keeps to the lid's nearest edge.
            let inside = map.view.grown(-LEAST_SIGHT);
            let [start, end] = map.to_view(camera.seen()).corners().map(|at| map.view.nearest(at));
            let middle = inside.nearest(Bounds::between(start, end).middle());
            area(
                Bounds::between(start, end)
                    .with(Bounds::between(middle, middle).grown(LEAST_SIGHT)),
            )
        });
        shown.set_sight(sight.unwrap_or_default());
        shown.set_under_lid(self.lid.hidden(camera) as i32);
    }
}
