//! Where a piece lies on the table.

use serde::{Deserialize, Serialize};

/// Where the whole picture would lie if it were built round a piece: its point `p` lands at `p`
/// turned clockwise about the origin, plus `(x, y)`. So joined pieces have equal poses.
///
/// Arithmetic saturates, as poses come from saved moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pose {
    pub x: i32,
    pub y: i32,
    /// Quarter turns, 0 to 3.
    pub turn: u8,
}

impl Pose {
    /// In the frame: placed and locked.
    pub const HOME: Self = Self { x: 0, y: 0, turn: 0 };

    /// The pose after a shift.
    pub fn moved(self, dx: i32, dy: i32) -> Self {
        Self { x: self.x.saturating_add(dx), y: self.y.saturating_add(dy), ..self }
    }

    /// The pose after a quarter turn clockwise about a point of the table.
    pub fn turned_about(self, pivot: [i32; 2]) -> Self {
        Self::carrying(self.to_picture(pivot), pivot, self.turn % 4 + 1)
    }

    /// The pose with this `turn` that lays the picture's point `from` on the table's point `to`.
    pub(super) fn carrying(from: [i32; 2], to: [i32; 2], turn: u8) -> Self {
        let [x, y] = turned(from, turn);
        Self { x: to[0].saturating_sub(x), y: to[1].saturating_sub(y), turn: turn % 4 }
    }

    /// Where a point of the picture lands.
    pub(super) fn to_table(self, point: [i32; 2]) -> [i32; 2] {
        let [x, y] = turned(point, self.turn);
        [x.saturating_add(self.x), y.saturating_add(self.y)]
    }

    /// The point of the picture that lands on `point`.
    pub(super) fn to_picture(self, [x, y]: [i32; 2]) -> [i32; 2] {
        turned([x.saturating_sub(self.x), y.saturating_sub(self.y)], 4 - self.turn % 4)
    }

    /// Where a rectangle of the picture lands. Both are left, top, right, bottom.
    pub fn carry(self, [left, top, right, bottom]: [i32; 4]) -> [i32; 4] {
        let (a, b) = (self.to_table([left, top]), self.to_table([right, bottom]));
        [a[0].min(b[0]), a[1].min(b[1]), a[0].max(b[0]), a[1].max(b[1])]
    }

    /// The square of the distance to `other`, if that is turned alike and within `reach`.
    pub(super) fn gap(self, other: Self, reach: u32) -> Option<u32> {
        let (dx, dy) = (self.x.abs_diff(other.x), self.y.abs_diff(other.y));
        let near = self.turn == other.turn && dx.max(dy) <= reach;
        near.then(|| dx * dx + dy * dy).filter(|&gap| gap <= reach * reach)
    }
}

fn turned([x, y]: [i32; 2], turn: u8) -> [i32; 2] {
    match turn % 4 {
        0 => [x, y],
        1 => [y.saturating_neg(), x],
        2 => [x.saturating_neg(), y.saturating_neg()],
        _ => [y, x.saturating_neg()],
    }
}

#[cfg(test)]
mod tests {
    use huarong_core::testing::seeded;
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_turn_carries_what_was_right_of_the_pivot_below_it() {
        assert_eq!(Pose::HOME.turned_about([10, 20]).to_table([15, 20]), [10, 25]);
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn turns_keep_the_pivot_still_and_four_undo_themselves(
            [x, y, a, b] in any::<[i16; 4]>(), turn in 0..4_u8,
        ) {
            let (start, pivot) = (Pose { x: x.into(), y: y.into(), turn }, [a.into(), b.into()]);
            prop_assert_eq!(start.turned_about(pivot).to_table(start.to_picture(pivot)), pivot);
            prop_assert_eq!((0..4).fold(start, |pose, _| pose.turned_about(pivot)), start);
        }
    }
}
