//! What to show of a table, and what lies where in it.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::ground::Ground;
use super::group::Group;
use super::shadow::Shadow;
use super::space::{Rect, Scale};
use crate::puzzle::jigsaw::{Cut, Pose, Table};

/// The colours under the pieces, as red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colours {
    /// Beyond the table's edge.
    pub outside: [u8; 3],
    /// The table round the frame.
    pub table: [u8; 3],
    /// The floor of the frame.
    pub frame: [u8; 3],
}

/// A table, and how to show it.
#[derive(Clone, Debug, PartialEq)]
pub struct Sight {
    /// Where the pieces are.
    pub table: Table,
    /// Pixels per table unit.
    pub scale: f32,
    /// Pieces in the hand, which are left out.
    pub lifted: Vec<u16>,
    /// Whether the frame shows a faint picture.
    pub ghost: bool,
    /// What lies under the pieces.
    pub colours: Colours,
}

/// A [`Sight`] laid out in pixels, with the origin at the frame's corner.
#[derive(Clone, Debug)]
pub struct Survey {
    /// Stands for the picture and the cut.
    painter: u64,
    pub(super) ground: Ground,
    /// From the bottom up.
    pub(super) groups: Vec<Group>,
}

impl Survey {
    pub(super) fn new(painter: u64, cut: &Cut, sight: &Sight) -> Self {
        let scale = Scale::new(sight.scale);
        let lay = |mut pieces: Vec<u16>| {
            pieces.retain(|piece| !sight.lifted.contains(piece));
            let pose = sight.table.pose(*pieces.first()?)?;
            let shadow = (pose != Pose::HOME).then(|| Shadow::contact(scale));
            Some(Group::new(cut, &pieces, pose, scale, shadow))
        };
        let groups = sight.table.stack().into_iter().filter_map(lay).collect();
        Self { painter, ground: Ground::new(sight), groups }
    }

    /// A digest of all that shows in `area` (left, top, width, height). Equal signatures mean
    /// equal pixels.
    pub fn signature(&self, area: [i32; 4]) -> u64 {
        let mut digest = DefaultHasher::new();
        let area = Rect::sized(area).limited();
        (self.painter, area, self.ground.seen_in(area)).hash(&mut digest);
        for group in &self.groups {
            let pieces: Vec<u16> = group.touching(area).collect();
            if !pieces.is_empty() {
                (pieces, group.pose, group.shadow).hash(&mut digest);
            }
        }
        digest.finish()
    }
}
