//! Ranks: what a usual time is worth at one size. docs/reference/progress.md has the table, and where it comes from.

use huarong_core::play::{Mode, Scoring};
use huarong_core::progress::{Summary, usual_as_shown};

use super::{Goal, Size, SlidingMode, SlidingPuzzle};

pub const RANKS: u8 = 10;

/// The seconds that the lowest and the highest tier of SlidySim's leaderboard ask for, from 3×3 to 10×10.
const TIERS: [(f64, f64); 8] = [
    (6.5, 0.48),
    (23.0, 2.0),
    (60.0, 5.2),
    (100.0, 10.7),
    (145.0, 19.5),
    (195.0, 28.5),
    (280.0, 42.0),
    (390.0, 58.0),
];
/// Ranks 2 to 7, as multiples of that lowest tier. The last three go in equal ratios to the highest.
const MULTIPLES: [f64; 6] = [14.0, 8.0, 5.0, 3.0, 1.8, 1.0];

/// The usual time in milliseconds that reaches `rank`. The first takes only a solve.
pub fn target(size: Size, rank: u8) -> Option<u64> {
    let (lowest, highest) = tiers(size);
    let step = usize::from(rank).checked_sub(2).filter(|_| rank <= RANKS)?;
    let seconds = match MULTIPLES.get(step) {
        Some(multiple) => lowest * multiple,
        None => lowest * (highest / lowest).powf((step + 1 - MULTIPLES.len()) as f64 / 3.0),
    };
    // A target is a round figure, and no finer than the time that is shown beside it.
    let units = [(1.0, 0.01), (20.0, 0.1), (60.0, 1.0), (300.0, 5.0), (1200.0, 10.0)];
    let unit = units.into_iter().find(|&(below, _)| seconds < below).map_or(60.0, |(_, unit)| unit);
    Some(((seconds / unit).round() * unit * 1000.0).round() as u64)
}

/// Other sizes go by the work that they take, which is the count of cells times the way that a tile travels.
fn tiers(size: Size) -> (f64, f64) {
    let work = |width: usize, height: usize| ((width * height * (width + height)) as f64).ln();
    let (ours, square) =
        (work(size.width(), size.height()), |index: usize| work(index + 3, index + 3));
    let below = (0..TIERS.len() - 1).rfind(|&index| square(index) <= ours).unwrap_or(0);
    let share = (ours - square(below)) / (square(below + 1) - square(below));
    let between = |less: f64, more: f64| less * (more / less).powf(share);
    (between(TIERS[below].0, TIERS[below + 1].0), between(TIERS[below].1, TIERS[below + 1].1))
}

/// Whether the usual time at `mode` counts for a rank: it has one full shuffle, and the classic goal.
pub fn counts(mode: SlidingMode) -> bool {
    mode.is_full_shuffle() && mode.sizes().len() == 1 && mode.variant.goal() == Goal::Classic
}

/// The highest rank that the player has ever reached at `size`, or 0 before the first solve.
pub fn reached(size: Size, summary: &Summary) -> u8 {
    let modes = summary.records_of::<SlidingPuzzle>().map(|(mode, _)| mode);
    let rank = |mode: SlidingMode| {
        let best =
            summary.form(&mode.into()).best_usual.filter(|_| counts(mode)).map(usual_as_shown);
        (2..=RANKS)
            .rfind(|&rank| best.is_some_and(|best| Some(best) <= target(size, rank)))
            .unwrap_or(1)
    };
    modes
        .filter(|mode| mode.size == size && mode.scoring() == Scoring::Ranked)
        .map(rank)
        .max()
        .unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn targets(width: usize, height: usize) -> Vec<u64> {
        (0..=RANKS + 1).filter_map(|rank| target(Size::new(width, height).unwrap(), rank)).collect()
    }

    #[test]
    fn the_ranks_run_from_a_beginner_to_the_top_of_the_leaderboard() {
        assert_eq!(
            targets(4, 4),
            [320_000, 185_000, 115_000, 70_000, 41_000, 23_000, 10_200, 4_500, 2_000]
        );
        for (side, lowest, highest) in
            [(3, 6_500, 480), (6, 100_000, 10_700), (10, 390_000, 58_000)]
        {
            assert_eq!((targets(side, side)[5], targets(side, side)[8]), (lowest, highest));
        }
    }

    #[test]
    fn at_every_size_each_rank_asks_for_more_and_a_wider_board_allows_more_time() {
        for (width, height) in
            Size::SIDES.flat_map(|width| Size::SIDES.map(move |height| (width, height)))
        {
            let ours = targets(width, height);
            assert!(
                ours.is_sorted_by(|one, next| one > next) && ours[8] > 0,
                "{width}x{height}: {ours:?}"
            );
            assert!(
                width == 2
                    || targets(width - 1, height)
                        .iter()
                        .zip(&ours)
                        .all(|(less, more)| less <= more)
            );
        }
    }
}
