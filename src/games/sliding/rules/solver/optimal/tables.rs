//! The pattern databases of each small size, and the heuristic they add up to.
//!
//! The tiles are split into patterns, whose distances add up because each move is one tile's. The
//! heuristic is the best such sum over two splits, each also seen in a diagonal mirror on squares.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use super::grid::Step;
use super::pattern::{Pattern, Placing};
use super::search::Heuristic;
use super::shapes::MAX_CELLS;
use super::space::Space;
use crate::sliding::rules::{Board, Cell, Goal, Size};

const SPLITS: usize = 2;
const MAX_VIEWS: usize = 2 * SPLITS;
const MAX_PATTERNS: usize = 3;
/// One more than the longest side of a size that has tables.
const SIDES: usize = 7;

/// The pattern of the tile that belongs in each cell. The gap is in none.
type Split = Vec<Option<usize>>;

/// A split as it falls on the board or on its mirror image, which is just as far from the goal.
struct View {
    patterns: Vec<Arc<Pattern>>,
    /// Where each cell appears.
    cells: [usize; MAX_CELLS],
    /// The pattern that each tile appears in.
    owners: [usize; MAX_CELLS],
}

impl View {
    fn new(
        board: &Board,
        split: &Split,
        patterns: &[Arc<Pattern>],
        image: impl Fn(Cell) -> Cell,
    ) -> Self {
        let size = board.size();
        let (mut cells, mut owners) = ([0; MAX_CELLS], [0; MAX_CELLS]);
        for (index, cell) in cells[..size.cells()].iter_mut().enumerate() {
            *cell = size.index(image(size.cell(index)));
        }
        for tile in 1..size.cells() {
            owners[tile] = split[cells[size.index(board.home(tile as u16))]].unwrap_or_default();
        }
        Self { patterns: patterns.to_vec(), cells, owners }
    }

    fn assess(&self, board: &Board) -> Sum {
        let mut image = vec![0; board.tiles().len()];
        for (cell, &tile) in board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0) {
            image[self.cells[cell]] = self.cells[board.size().index(board.home(tile))] + 1;
        }
        let mut sum = Sum::default();
        for (placing, pattern) in sum.placings.iter_mut().zip(&self.patterns) {
            *placing = pattern.assess(&image);
            sum.total += placing.distance;
        }
        sum
    }
}

/// One view's patterns and their total distance.
#[derive(Clone, Copy, Default)]
pub struct Sum {
    placings: [Placing; MAX_PATTERNS],
    total: u16,
}

pub struct Tables {
    views: Vec<View>,
}

/// Whether an optimal search is practical for every board of this size: up to 12 cells, and 4×4.
pub fn covers(size: Size) -> bool {
    size.cells() <= 12 || (size.width(), size.height()) == (4, 4)
}

impl Tables {
    /// The tables for the size and goal of `board`, if that size has any. The first call builds them.
    pub fn of(board: &Board) -> Option<&'static Self> {
        static BUILT: [OnceLock<Tables>; SIDES * SIDES * Goal::ALL.len()] =
            [const { OnceLock::new() }; _];
        let size = board.size();
        let place = (board.goal() as usize * SIDES + size.width()) * SIDES + size.height();
        covers(size).then(|| BUILT[place].get_or_init(|| Self::build(board)))
    }

    fn build(board: &Board) -> Self {
        let (size, gap) = (board.size(), board.home(0));
        let mut spaces = BTreeMap::new();
        let mut views = Vec::new();
        for split in splits(size, gap) {
            let build = |tiles: Vec<usize>| {
                let space = spaces.entry(tiles.len());
                let space = space.or_insert_with(|| Arc::new(Space::new(size, tiles.len())));
                Arc::new(Pattern::new(Arc::clone(space), tiles, size.index(gap)))
            };
            let patterns: Vec<_> = groups(&split).map(build).collect();
            views.push(View::new(board, &split, &patterns, |cell| cell));
            // The mirror stands on the diagonal that the gap's home is on.
            let far = |at: usize| if gap.row == gap.column { at } else { size.width() - 1 - at };
            let mirror = |cell: Cell| Cell { column: far(cell.row), row: far(cell.column) };
            if size.width() == size.height() && mirror(gap) == gap {
                views.push(View::new(board, &split, &patterns, mirror));
            }
        }
        Self { views }
    }
}

impl Heuristic for Tables {
    type Estimate = [Sum; MAX_VIEWS];

    fn assess(&self, board: &Board) -> Self::Estimate {
        std::array::from_fn(|view| {
            self.views.get(view).map(|view| view.assess(board)).unwrap_or_default()
        })
    }

    fn moves_left(sums: &Self::Estimate) -> usize {
        sums.iter().fold(0_u16, |best, sum| best.max(sum.total)).into()
    }

    /// The views together tell boards apart far better than the best of them alone.
    fn rank(sums: &Self::Estimate) -> usize {
        sums.iter().map(|sum| usize::from(sum.total)).sum()
    }

    /// Locates every entry before it reads any, so that the cache misses overlap.
    #[inline]
    fn advance(&self, sums: &mut Self::Estimate, _: &[u16], step: Step) {
        let mut probes = [None; MAX_VIEWS];
        for ((view, sum), probe) in self.views.iter().zip(&mut *sums).zip(&mut probes) {
            let owner = view.owners[step.tile];
            let (from, to) = (view.cells[step.from], view.cells[step.to]);
            *probe = Some((owner, view.patterns[owner].shift(&mut sum.placings[owner], from, to)));
        }
        for (sum, probe) in sums.iter_mut().zip(probes) {
            let Some((owner, probe)) = probe else { break };
            let old = sum.placings[owner].distance;
            let new = probe.distance(old);
            sum.placings[owner].distance = new;
            sum.total = sum.total + new - old;
        }
    }
}

/// Smaller boards are halved across and down. 4×4 takes three patterns, as halves would not fit.
fn splits(size: Size, gap: Cell) -> [Split; SPLITS] {
    let split = |pattern: &dyn Fn(Cell) -> usize| {
        let cells = (0..size.cells()).map(|index| size.cell(index));
        cells.map(|cell| (cell != gap).then(|| pattern(cell))).collect()
    };
    if size.cells() == MAX_CELLS {
        // Of some twenty pairs tried, this one expands the fewest nodes. The gap's home is in the last quarter,
        // or in its mirror image.
        let by_row: [[[usize; 4]; 4]; SPLITS] = [
            [[2, 2, 2, 1], [0, 0, 1, 1], [0, 0, 1, 1], [0, 0, 1, 1]],
            [[0, 0, 2, 2], [0, 0, 2, 1], [0, 0, 1, 1], [1, 1, 1, 1]],
        ];
        let seen = |cell| if gap.column < 2 { size.mirrored(cell) } else { cell };
        return by_row.map(|rows| split(&|cell| rows[cell.row][seen(cell).column]));
    }
    let by_rows = |cell| size.index(cell);
    let by_columns = |cell: Cell| cell.column * size.height() + cell.row;
    let halve = |place: &dyn Fn(Cell) -> usize| {
        split(&|cell| (place(cell) - usize::from(place(cell) > place(gap))) / (size.cells() / 2))
    };
    [halve(&by_rows), halve(&by_columns)]
}

/// The tiles of each pattern.
fn groups(split: &Split) -> impl Iterator<Item = Vec<usize>> {
    let tiles =
        |pattern| (1..=split.len()).filter(|tile| split[tile - 1] == Some(pattern)).collect();
    (0..MAX_PATTERNS).filter(|&pattern| split.contains(&Some(pattern))).map(tiles)
}
