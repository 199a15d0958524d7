//! What lies where in the picture of a table.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use huarong_core::picture::Area;

use super::ground::Ground;
use super::group::Group;
use super::look::TableLook;
use super::shadow::Shadow;
use super::space::{Scale, TableArea};
use crate::jigsaw::rules::{Cut, Pose};

/// A [`TableLook`] laid out in pixels, with the origin at the frame's corner.
#[derive(Clone, Debug)]
pub struct TableLayout {
    /// Stands for the picture and the cut.
    painter: u64,
    pub(super) ground: Ground,
    /// From the bottom up.
    pub(super) groups: Vec<Group>,
}

impl TableLayout {
    pub(super) fn new(painter: u64, cut: &Cut, look: &TableLook) -> Self {
        let scale = Scale::new(look.scale);
        let [lifted, selected] =
            [&look.lifted, &look.selected.0].map(|it| it.iter().collect::<HashSet<_>>());
        let lay = |pieces: Vec<u16>| {
            let first = pieces.first().filter(|it| !lifted.contains(it))?;
            let pose = look.table.pose(*first)?;
            let shadow = match selected.contains(first) {
                true => Some(Shadow::glow(scale, look.selected.1)),
                false => (pose != Pose::HOME).then(|| Shadow::contact(scale)),
            };
            Some(Group::new(cut, &pieces, pose, scale, shadow))
        };
        let groups = look.table.stack().into_iter().filter_map(lay).collect();
        Self { painter, ground: Ground::new(look), groups }
    }

    /// A digest of all that shows in `area` (left, top, width, height). Equal signatures mean
    /// equal pixels.
    pub fn signature(&self, area: [i32; 4]) -> u64 {
        let mut digest = DefaultHasher::new();
        let area = Area::clamped(area).limited();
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
