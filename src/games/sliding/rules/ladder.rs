//! The levels, and what playing them earns.

use std::ops::RangeInclusive;

use huarong_core::progress::Summary;

use super::{Size, SlidingMode, SlidingPuzzle, Variant};

/// Level n is the n×n board.
pub const LEVELS: RangeInclusive<usize> = 2..=10;
/// The shuffles on which a level can be passed, gentlest first.
pub const STRENGTHS: [Variant; 3] = [Variant::Easy, Variant::Medium, Variant::Classic];
/// The stars that earn each set of tiles, in the order of `TileSet`.
pub const TILE_SET_STARS: [u32; 4] = [0, 6, 15, 30];

const PAINTINGS: [&str; 9] = [
    "paper-cut",
    "koi-pond",
    "lantern-street",
    "balloons",
    "harbour",
    "reef",
    "mosaic",
    "peacock",
    "stained-glass",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level(Size);

impl Level {
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        LEVELS.flat_map(|side| Size::new(side, side)).map(Self)
    }

    /// The level that a solve at `mode` passes.
    pub fn of(mode: SlidingMode) -> Option<Self> {
        Self::all().find(|level| level.0 == mode.size && STRENGTHS.contains(&mode.variant))
    }

    /// The highest level solved from a full shuffle.
    pub fn highest(summary: &Summary) -> Option<Self> {
        Self::all().rfind(|level| summary.record(&level.at(Variant::Classic).into()).finished() > 0)
    }

    /// The one to play next: above the highest that is passed, or else one that was left out.
    pub fn next(summary: &Summary) -> Self {
        let mut open = Self::all().filter(|level| level.passes(summary) == 0);
        let top = Self::all().rfind(|level| level.passes(summary) > 0);
        let above = top.and_then(Self::above);
        above.or(open.next()).or(top).expect("a level is either passed or open")
    }

    pub fn above(self) -> Option<Self> {
        Self::all().find(|level| level.side() > self.side())
    }

    pub fn side(self) -> usize {
        self.0.width()
    }

    /// The built-in picture that passing it earns.
    pub fn painting(self) -> &'static str {
        PAINTINGS[self.side() - LEVELS.start()]
    }

    /// The 2×2 has only the full shuffle.
    pub fn at(self, strength: Variant) -> SlidingMode {
        strength.dealt_at(self.0)
    }

    /// How many games were finished, at all strengths together.
    pub fn passes(self, summary: &Summary) -> u64 {
        STRENGTHS.iter().map(|it| u64::from(summary.record(&it.at(self.0).into()).finished())).sum()
    }
}

/// The best stars of every size and way of playing, added up.
pub fn stars(summary: &Summary) -> u32 {
    summary.records_of::<SlidingPuzzle>().map(|(_, record)| u32::from(record.stars)).sum()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use huarong_core::picture::{PictureId, art};

    use super::*;

    #[test]
    fn each_level_has_a_painting_of_its_own() {
        let ids: BTreeSet<_> = Level::all().map(|it| PictureId(it.painting().into())).collect();
        assert!(ids.len() == LEVELS.count() && ids.iter().all(|id| art::find(id).is_some()));
    }

    #[test]
    fn the_next_level_is_above_the_highest_passed_and_then_one_left_out() {
        let mut summary = Summary::default();
        let mut next = vec![Level::next(&summary).side()];
        for side in [4, 10, 2, 3, 5, 6, 7, 8, 9] {
            let mode = Variant::Easy.dealt_at(Size::new(side, side).unwrap());
            summary.records.entry(mode.into()).or_default().solves = 1;
            next.push(Level::next(&summary).side());
        }
        assert_eq!(next, [2, 5, 2, 3, 5, 6, 7, 8, 9, 10]);
    }
}
