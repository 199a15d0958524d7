//! The pieces being carried. Nothing is a move until they are put down.

use huarong_core::input::{Bounds, Camera, Point};
use serde::{Deserialize, Serialize};

use super::geometry::whole;
use crate::jigsaw::rules::{Cut, Move, Pose, Put, Spot, Table};

pub struct Hand {
    /// The piece that is held, and then one of each other group that comes along.
    carried: Vec<Carried>,
    pub hold: Hold,
}

/// A piece, with all that is joined to it.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Carried {
    piece: u16,
    turn: u8,
    /// From the centre of the piece that is held to its own.
    offset: [i32; 2],
}

/// `grip` leads from the piece's centre to the pointer, on the table.
#[derive(Clone, Copy)]
pub enum Hold {
    Pointer { at: Point, grip: Point },
    Keys { centre: Point },
}

impl Hand {
    /// Holds `piece`, with the `others` as they lie beside it. Those from a tray form a block.
    pub fn new(table: &Table, piece: u16, others: &[u16], hold: Hold) -> Self {
        let centre = |piece| table.pose(piece).map(|pose| table.centre(piece, pose));
        let pitch = table.grid().longer_side() + 2 * Cut::OVERHANG;
        let (across, mut stacked) = (others.len().isqrt() as i32 + 1, 0);
        let carry = |&other: &u16| {
            let offset = match centre(piece).zip(centre(other)) {
                _ if other == piece => [0, 0],
                Some((from, to)) => [to[0] - from[0], to[1] - from[1]],
                None => {
                    stacked += 1;
                    [stacked % across * pitch, -(stacked / across) * pitch]
                }
            };
            Carried { piece: other, turn: table.turn(other), offset }
        };
        Self { carried: [piece].iter().chain(others).map(carry).collect(), hold }
    }

    pub fn piece(&self) -> u16 {
        self.carried[0].piece
    }

    /// One piece of each group.
    pub fn pieces(&self) -> Vec<u16> {
        self.carried.iter().map(|it| it.piece).collect()
    }

    pub fn centre(&self, camera: Camera) -> Point {
        match self.hold {
            Hold::Pointer { at, grip } => camera.to_world(at) - grip,
            Hold::Keys { centre } => centre,
        }
    }

    pub fn is_steered(&self) -> bool {
        matches!(self.hold, Hold::Keys { .. })
    }

    /// Moves its pointer, unless the keys steer it.
    pub fn point_at(&mut self, to: Point) {
        if let Hold::Pointer { at, .. } = &mut self.hold {
            *at = to;
        }
    }

    /// Gives everything a quarter turn about the piece that is held.
    pub fn turn(&mut self) {
        for it in &mut self.carried {
            (it.turn, it.offset) = ((it.turn + 1) % 4, [-it.offset[1], it.offset[0]]);
        }
    }

    /// The move that lays everything on the table, still apart if some of it overhangs the edge.
    pub fn laying(&self, camera: Camera, table: &Table) -> Move {
        let (mut centre, bounds) = (whole(self.centre(camera)), table.bounds());
        let inset = table.grid().longer_side() / 2 + Cut::OVERHANG;
        for axis in (0..2).filter(|_| self.carried.len() > 1) {
            let offsets = self.carried.iter().map(|it| it.offset[axis]);
            let (least, most) = (offsets.clone().fold(0, i32::min), offsets.fold(0, i32::max));
            let kept = centre[axis].min(bounds[axis + 2] - inset - most);
            centre[axis] = kept.max(bounds[axis] + inset - least);
        }
        let put = |it: &Carried| Put { piece: it.piece, to: Spot::Table(it.pose(table, centre)) };
        self.carried.iter().map(put).collect()
    }

    /// The move that puts the single pieces in `tray` from `index` on, turned as they are held.
    pub fn stowing(&self, table: &Table, tray: u8, index: u16) -> Move {
        table.stowing_turned(self.carried.iter().map(|it| (it.piece, it.turn)), tray, index)
    }

    pub fn look(&self, scale: f32) -> HandLook {
        HandLook { carried: self.carried.clone(), scale }
    }
}

impl Carried {
    fn pose(self, table: &Table, [x, y]: [i32; 2]) -> Pose {
        let centre = [x.saturating_add(self.offset[0]), y.saturating_add(self.offset[1])];
        table.pose_at(self.piece, self.turn, centre)
    }
}

/// All that the picture of a hand depends on.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct HandLook {
    carried: Vec<Carried>,
    scale: f32,
}

impl HandLook {
    pub fn piece(&self) -> u16 {
        self.carried[0].piece
    }

    /// Each group, posed with the centre of the piece that is held at the origin.
    pub fn groups(&self, table: &Table) -> Vec<(Vec<u16>, Pose)> {
        self.carried.iter().map(|it| (table.group(it.piece), it.pose(table, [0, 0]))).collect()
    }
}

/// What the hand's picture was painted for, and where that lies from the held piece's centre.
pub type Sprite = (HandLook, Bounds);
