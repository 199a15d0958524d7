//! The numbers that shape the search, fitted to shuffled boards by trial.

use super::grid::Grid;

/// The longest side of a grid that is solved whole.
const ENDING_SIDE: usize = 6;
/// A beam with this many nodes for each cell of the grid counts as wide.
const WIDE_PER_CELL: usize = 16;

/// A tile scores its weight times its distance from home. The rest is in the same units.
pub struct Tuning {
    /// Distance for each row and each column from home.
    pub manhattan: i32,
    /// Distance for each cell's width in a straight line, as diagonal travel is the cheaper.
    pub euclidean: i32,
    /// Distance for the square of that, so that stragglers come first.
    pub squared: i32,
    /// Distance for not being home at all.
    pub away: i32,
    /// The weight of every tile.
    pub weight: i32,
    /// Extra weight that grows evenly from the gap's home to the opposite corner.
    pub slope: i32,
    /// Extra weight that grows ever faster towards the two far edges.
    pub rim: i32,
    /// Extra weight for the edge that is to be finished first.
    pub edge: i32,
    /// Extra weight for the tile in focus, at each stall.
    pub stress: i32,
    /// The score for two tiles in their home line but in the wrong order.
    pub conflict: i32,
    /// The toll for each step from the tile in focus to its home.
    pub push: i32,
    /// The toll for each step from the gap to the tile in focus.
    pub pull: i32,
    /// Extra pull at each stall.
    pub pull_per_stall: i32,
    /// The plies without a better score that are borne before a stall is declared.
    pub patience: i32,
    /// After this many stalls, boards that differ only off the edge count as duplicates. The beam
    /// then has to try new things with the edge, which finds the detour that its last tile needs.
    pub stalls_before_blur: usize,
    /// The thousandths of the beam that may have the gap and the tile in focus in the same places.
    pub crowd_share: usize,
}

impl Tuning {
    /// What suits a beam of `width` on `grid`.
    pub fn suiting(grid: Grid, width: usize) -> &'static Self {
        if is_ending(grid) {
            &ENDING
        } else if width >= WIDE_PER_CELL * grid.rows * grid.columns {
            &GENTLE
        } else {
            &FIRM
        }
    }
}

/// Whether `grid` is small enough to solve whole.
pub fn is_ending(grid: Grid) -> bool {
    grid.rows.max(grid.columns) <= ENDING_SIDE
}

/// For finishing an edge with a narrow beam, which has to be led by the hand.
const FIRM: Tuning = Tuning {
    manhattan: 9,
    euclidean: 7,
    squared: 8,
    away: 4,
    weight: 16,
    slope: 41,
    rim: 3,
    edge: 41,
    stress: 17,
    conflict: 2176,
    push: 1271,
    pull: 640,
    pull_per_stall: 89,
    patience: 0,
    stalls_before_blur: 6,
    crowd_share: 10,
};

/// For finishing an edge with a wide beam, which does better for more freedom.
const GENTLE: Tuning = Tuning {
    manhattan: 4,
    euclidean: 7,
    squared: 14,
    away: 4,
    weight: 16,
    slope: 60,
    rim: 3,
    edge: 25,
    stress: 6,
    conflict: 3000,
    push: 1271,
    pull: 564,
    pull_per_stall: 50,
    patience: 0,
    stalls_before_blur: 25,
    crowd_share: 10,
};

/// For solving a small grid whole.
const ENDING: Tuning = Tuning {
    manhattan: 12,
    euclidean: 4,
    squared: 16,
    away: 4,
    weight: 16,
    slope: 8,
    rim: 4,
    edge: 2,
    stress: 4,
    conflict: 2048,
    push: 100,
    pull: 50,
    pull_per_stall: 50,
    patience: 6,
    stalls_before_blur: usize::MAX,
    crowd_share: 28,
};

/// For finishing a row as soon as possible, with no thought for the rest.
pub const LONE_ROW: Tuning = Tuning {
    manhattan: 6,
    euclidean: 7,
    squared: 11,
    away: 3,
    weight: 16,
    slope: 20,
    rim: 0,
    edge: 0,
    stress: 21,
    conflict: 735,
    push: 109,
    pull: 140,
    pull_per_stall: 51,
    patience: 2,
    stalls_before_blur: usize::MAX,
    crowd_share: 76,
};
