//! A finger on a piece in play: how far the piece follows, and where it ends.

use std::collections::VecDeque;
use std::time::Duration;

use huarong_core::input::{Point, RESTING, Sample};

use super::grid::{nearest_cell, spot};
use crate::klotski::rules::{Cell, Layout, Piece, Way};

/// A finger flicks if it has gone this many logical pixels a second over its last moments.
const FLICK_SPEED: f32 = 400.0;
const LAST_MOMENTS: Duration = Duration::from_millis(80);
/// A piece that is let go this near another cell was put there, however quickly.
const AIMED: f32 = 0.1;
/// How much nearer the finger a spot must be for a piece to jump to it, or it would flicker between
/// the two sides of a corner.
const RELUCTANCE: f32 = 0.15;

#[derive(Debug, PartialEq)]
pub enum Release {
    Tap,
    At(Cell),
}

pub struct Hold {
    /// How the pieces stood when it was taken.
    pub layout: Layout,
    pub piece: Piece,
    pub press: Sample,
    /// Where the piece is, and where the finger would have it.
    pub at: Point,
    wanted: Point,
    pub has_travelled: bool,
    pitch: f32,
    reach: Vec<Cell>,
    recent: VecDeque<Sample>,
}

impl Hold {
    pub fn new(layout: &Layout, piece: Piece, press: Sample, pitch: f32) -> Self {
        let reach = layout.reach(piece).into_iter().map(|(corner, _)| corner).collect();
        let (at, recent) = (spot(piece.corner), [press].into());
        Self {
            layout: layout.clone(),
            piece,
            press,
            at,
            wanted: at,
            has_travelled: false,
            pitch,
            reach,
            recent,
        }
    }

    /// Brings the piece as near the finger as it is free to come.
    pub fn follow(&mut self, sample: Sample) {
        self.has_travelled |= sample.at.has_left(self.press.at);
        self.recent.push_back(sample);
        self.forget_before(sample.time);
        let wanted = spot(self.piece.corner) + (sample.at - self.press.at) * (1.0 / self.pitch);
        let stride = wanted.distance(self.wanted) + 0.01;
        let cost = |spot: &Point| {
            spot.distance(wanted) + if spot.distance(self.at) > stride { RELUCTANCE } else { 0.0 }
        };
        let nearest = self.lanes().map(|(from, to)| Point {
            x: wanted.x.clamp(from.x, to.x),
            y: wanted.y.clamp(from.y, to.y),
        });
        self.at = nearest.min_by(|one, other| cost(one).total_cmp(&cost(other))).unwrap_or(self.at);
        self.wanted = wanted;
    }

    /// What the finger has done if it lifts at `time`.
    pub fn release(mut self, time: Duration) -> Release {
        if !self.has_travelled {
            return Release::Tap;
        }
        self.forget_before(time);
        let corner = nearest_cell(self.at);
        let aimed = corner != self.piece.corner && self.wanted.distance(spot(corner)) < AIMED;
        let onwards = self.flick().filter(|_| !aimed).into_iter().flat_map(|it| corner.onwards(it));
        Release::At(onwards.take_while(|it| self.reach.contains(it)).last().unwrap_or(corner))
    }

    /// Whether the finger has only lain there, so that another's coming does not make it a tap.
    pub fn is_resting(&self, time: Duration) -> bool {
        !self.has_travelled && time.saturating_sub(self.press.time) >= RESTING
    }

    fn forget_before(&mut self, time: Duration) {
        self.recent.retain(|it| it.time + LAST_MOMENTS >= time);
    }

    fn flick(&self) -> Option<Way> {
        let (first, last) = (self.recent.front()?, self.recent.back()?);
        let (Point { x, y }, time) = (last.at - first.at, last.time.saturating_sub(first.time));
        let (way, travel) = match x.abs() > y.abs() {
            true => (if x > 0.0 { Way::Right } else { Way::Left }, x.abs()),
            false => (if y > 0.0 { Way::Down } else { Way::Up }, y.abs()),
        };
        let is_fast = !time.is_zero() && travel > FLICK_SPEED * time.as_secs_f32();
        (is_fast && last.at.has_left(first.at)).then_some(way)
    }

    /// Boxes of spots that the piece can take, by their least and greatest: each cell that it can
    /// reach, the lines between neighbours, and the squares between four of them.
    fn lanes(&self) -> impl Iterator<Item = (Point, Point)> {
        self.reach.iter().flat_map(|&cell| {
            let (right, below) = (cell.towards(Way::Right), cell.towards(Way::Down));
            let ends =
                [[cell; 3], [right; 3], [below; 3], [right.towards(Way::Down), right, below]];
            let open = ends.into_iter().filter(|it| it.iter().all(|it| self.reach.contains(it)));
            open.map(move |[end, ..]| (spot(cell), spot(end)))
        })
    }
}
