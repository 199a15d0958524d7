//! The levels, and what playing them earns.

use std::ops::RangeInclusive;

use huarong_core::play::{Mode, Scoring};
use huarong_core::progress::Summary;

use super::{Size, SlidingMode, SlidingPuzzle, Variant};

/// Level n is the n×n board.
pub const LEVELS: RangeInclusive<usize> = 2..=10;
/// The shuffles that the ladder offers, gentlest first.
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

    /// The level whose painting a solve at `mode` wins.
    pub fn of(mode: SlidingMode) -> Option<Self> {
        Self::all().find(|level| level.0 == mode.size && mode.scoring() == Scoring::Ranked)
    }

    /// The level whose card on the ladder plays `mode`.
    pub fn offering(mode: SlidingMode) -> Option<Self> {
        Self::of(mode).filter(|_| STRENGTHS.contains(&mode.variant))
    }

    /// The highest level that is passed.
    pub fn highest(summary: &Summary) -> Option<Self> {
        Self::all().rfind(|level| level.passes(summary) > 0)
    }

    /// The one to play next at this `strength`: above the highest that is done, or else one that was left out.
    pub fn next(strength: Variant, summary: &Summary) -> Self {
        let mut open = Self::all().filter(|level| level.finishes(strength, summary) == 0);
        let top = Self::all().rfind(|level| level.finishes(strength, summary) > 0);
        let above = top.and_then(Self::above);
        above.or(open.next()).or(top).expect("a level is either done or open")
    }

    pub fn above(self) -> Option<Self> {
        Self::all().find(|level| level.side() > self.side())
    }

    pub fn side(self) -> usize {
        self.0.width()
    }

    /// The built-in picture that any dealt board of its size earns.
    pub fn painting(self) -> &'static str {
        PAINTINGS[self.side() - LEVELS.start()]
    }

    /// The 2×2 has only the full shuffle.
    pub fn at(self, strength: Variant) -> SlidingMode {
        strength.dealt_at(self.0)
    }

    /// How many full shuffles of its size were finished, in any way of playing. One passes the level.
    pub fn passes(self, summary: &Summary) -> u64 {
        self.count(summary, SlidingMode::is_full_shuffle)
    }

    /// How many dealt boards of its size were finished, however gentle. One wins the painting.
    pub fn wins(self, summary: &Summary) -> u64 {
        self.count(summary, |mode| mode.scoring() == Scoring::Ranked)
    }

    /// What a player at this `strength` is after: passes, or else wins.
    pub fn finishes(self, strength: Variant, summary: &Summary) -> u64 {
        if self.at(strength).is_full_shuffle() { self.passes(summary) } else { self.wins(summary) }
    }

    /// A relay has a board of every smaller level too.
    fn count(self, summary: &Summary, counts: fn(SlidingMode) -> bool) -> u64 {
        let has_size = |mode: SlidingMode| {
            mode.size == self.0 || (mode.variant == Variant::Relay && mode.size > self.0)
        };
        let records = summary
            .records_of::<SlidingPuzzle>()
            .filter(|&(mode, _)| has_size(mode) && counts(mode));
        records.map(|(_, record)| u64::from(record.finished())).sum()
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
        let mut next = vec![Level::next(Variant::Easy, &summary).side()];
        for side in [4, 10, 2, 3, 5, 6, 7, 8, 9] {
            let mode = Variant::Easy.dealt_at(Size::new(side, side).unwrap());
            summary.records.entry(mode.into()).or_default().solves = 1;
            next.push(Level::next(Variant::Easy, &summary).side());
        }
        assert_eq!(next, [2, 5, 2, 3, 5, 6, 7, 8, 9, 10]);
    }
}
