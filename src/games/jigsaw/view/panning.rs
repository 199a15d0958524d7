//! Panning the table while a piece or a box is held at its edge.

use std::time::Duration;

use huarong_core::input::{Bounds, Point};
use huarong_view::stage::StageGame;

use super::Cx;
use super::geometry::bounds;
use super::hand::Hold;
use super::state::{Grab, JigsawController};

/// How near the edge the pull begins if more of the puzzle lies beyond it, and if only bare table
/// does. The second is narrow, so that placing an edge piece moves nothing.
const REACH: [f32; 2] = [44.0, 12.0];
/// A piece that only passes the edge, on its way from the tray, pans nothing.
const DWELL: Duration = Duration::from_millis(250);
/// Pixels a second, at the very edge.
const SPEED: f32 = 700.0;

impl JigsawController {
    /// Whether `at` is past the view on the trays' side of it.
    pub fn is_by_the_trays(&self, at: Point) -> bool {
        let [_, end] = self.stage.view.camera.view.corners();
        if self.measures.upright { at.x >= end.x } else { at.y >= end.y }
    }

    /// Starts or stops the pan, as the pointer has come to the edge or left it.
    pub fn watch_edge(&mut self, cx: &Cx) {
        if self.pull() == Point::default() {
            self.edge.ticker.stop();
        } else if !self.edge.ticker.is_running() {
            self.edge.until = cx.platform.frame_time() + DWELL;
            self.edge.ticker.start(cx, |game, cx| game.pan_on(cx));
        }
    }

    fn pan_on(&mut self, cx: &Cx) {
        let passed = cx.platform.frame_time().saturating_sub(self.edge.until);
        self.edge.until += passed;
        self.stage.view.pan(self.pull() * (SPEED * passed.as_secs_f32()));
        self.watch_edge(cx);
        self.redraw(cx);
    }

    /// Which way the table is drawn, and how hard: -1 to 1 each way.
    fn pull(&self) -> Point {
        let at = match (self.hand.as_ref().map(|hand| hand.hold), self.grab) {
            (Some(Hold::Pointer { at, .. }), _) | (_, Grab::Box { in_tray: false, to: at, .. }) => {
                at
            }
            _ => return Point::default(),
        };
        if self.is_by_the_trays(at) {
            return Point::default();
        }
        let camera = self.stage.view.camera;
        let [[first, last], [start, end]] =
            [camera.view, camera.to_view(bounds(self.edge.used))].map(Bounds::corners);
        let depth = |gap: f32, beyond: f32| {
            let reach = REACH[usize::from(beyond < 1.0)];
            (1.0 - gap / reach).clamp(0.0, 1.0)
        };
        Point {
            x: depth(at.x - first.x, first.x - start.x) - depth(last.x - at.x, end.x - last.x),
            y: depth(at.y - first.y, first.y - start.y) - depth(last.y - at.y, end.y - last.y),
        }
    }
}
