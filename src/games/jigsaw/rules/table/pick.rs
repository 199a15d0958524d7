//! Finding the piece under a pointer, or the pieces in a box.

use super::Table;
use crate::jigsaw::rules::polygon;

/// Lines to a curve: true to about a thousandth of a piece.
const STEPS: usize = 6;

impl Table {
    /// The loose groups that have the middle of a piece within these left, top, right and bottom.
    pub fn groups_within(&self, [left, top, right, bottom]: [i32; 4]) -> Vec<Vec<u16>> {
        let is_within = |&piece: &u16| {
            let centre = self.pose(piece).map(|pose| self.centre(piece, pose));
            centre.is_some_and(|[x, y]| (left..right).contains(&x) && (top..bottom).contains(&y))
        };
        let groups = self.loose.iter().map(|&piece| self.group(piece));
        groups.filter(|group| group.iter().any(is_within)).collect()
    }

    /// The top loose piece whose outline holds `point`, or else the nearest within `forgiveness`.
    pub fn pick(&self, point: [i32; 2], forgiveness: i32) -> Option<u16> {
        let slack = forgiveness.max(0) as f32;
        let mut nearest = None;
        for piece in self.stack().into_iter().flatten().rev() {
            let Some(pose) = self.pose(piece).filter(|_| !self.is_placed(piece)) else { continue };
            let [x, y] = pose.to_picture(point).map(|at| at as f32);
            let [left, top, right, bottom] = self.cut.reach(piece).map(|side| side as f32);
            if (left - x).max(x - right).max(top - y).max(y - bottom) > slack {
                continue;
            }
            let outline = self.cut.outline(piece, STEPS);
            if polygon::contains(&outline, [x, y]) {
                return Some(piece);
            }
            let distance = polygon::distance(&outline, [x, y]);
            if distance <= slack && nearest.is_none_or(|(least, _)| distance < least) {
                nearest = Some((distance, piece));
            }
        }
        nearest.map(|(_, piece)| piece)
    }
}
