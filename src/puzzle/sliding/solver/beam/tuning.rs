//! The numbers that shape the search, fitted to shuffled boards by an evolution strategy.

use super::grid::Grid;

/// The longest side of a grid that is solved whole.
const ENDING_SIDE: usize = 6;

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
    /// The thousandths of the beam that may have the gap and the tile in focus in the same places.
    pub crowd_share: i32,
}

/// Whether `grid` is small enough to solve whole.
pub fn is_ending(grid: Grid) -> bool {
    grid.rows.max(grid.columns) <= ENDING_SIDE
}

/// For finishing one edge of a large grid.
pub const EDGE: Tuning = Tuning {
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
    pull: 564,
    pull_per_stall: 89,
    patience: 0,
    crowd_share: 10,
};

/// For solving a small grid whole.
pub const ENDING: Tuning = Tuning {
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
    crowd_share: 28,
};
