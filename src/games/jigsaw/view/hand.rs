//! The pieces being carried. Nothing is a move until they are put down.

use super::geometry::whole;
use crate::games::jigsaw::rules::{Pose, Table};
use crate::input::{Bounds, Camera, Point};

#[derive(Clone, Copy)]
pub struct Hand {
    /// It brings along all that is joined to it.
    pub piece: u16,
    pub turn: u8,
    pub hold: Hold,
}

/// `grip` leads from the piece's centre to the pointer, on the table.
#[derive(Clone, Copy)]
pub enum Hold {
    Pointer { at: Point, grip: Point },
    Keys { centre: Point },
}

impl Hand {
    pub fn centre(self, camera: Camera) -> Point {
        match self.hold {
            Hold::Pointer { at, grip } => camera.to_world(at) - grip,
            Hold::Keys { centre } => centre,
        }
    }

    pub fn is_steered(self) -> bool {
        matches!(self.hold, Hold::Keys { .. })
    }

    /// This hand with its pointer moved, unless the keys steer it.
    pub fn pointed_at(self, at: Point) -> Option<Self> {
        let Hold::Pointer { grip, .. } = self.hold else { return None };
        Some(Self { hold: Hold::Pointer { at, grip }, ..self })
    }

    pub fn pose(self, camera: Camera, table: &Table) -> Pose {
        table.pose_at(self.piece, self.turn, whole(self.centre(camera)))
    }
}

/// All that the picture of a hand depends on.
#[derive(Clone, Copy, PartialEq)]
pub struct HandLook {
    pub piece: u16,
    pub turn: u8,
    pub scale: f32,
}

/// What the hand's picture was painted for, and where that lies at a pose with no shift.
pub type Sprite = (HandLook, Bounds);
