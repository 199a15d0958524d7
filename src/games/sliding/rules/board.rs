//! An arrangement of tiles, and whether it can be solved.

use huarong_core::tr;
use serde::{Deserialize, Serialize};

use super::{Cell, Gap, Goal, Size, Slide};

/// Every tile of a size exactly once, in any order, and the goal that they are to reach. 0 is the gap.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Board {
    size: Size,
    tiles: Vec<u16>,
    gap: usize,
    goal: Goal,
}

/// Why a list of numbers is no board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("{}", tr!("a {} board has {} cells, but {} are given", size, size.cells(), found))]
    Count { size: Size, found: usize },
    #[error("{}", tr!("there is no gap: write it as 0, _ or ."))]
    NoGap,
    #[error("{}", tr!("tile {} does not belong on a {} board, whose tiles are 1 to {}", tile, size, size.cells() - 1))]
    Foreign { tile: u16, size: Size },
    #[error("{}", tr!("the gap is doubled and tile {} is missing", missing))]
    TwoGaps { missing: u16 },
    #[error("{}", tr!("tile {} is doubled and tile {} is missing", tile, missing))]
    Doubled { tile: u16, missing: u16 },
    #[error("{}", tr!("tile {} is doubled and there is no gap: write it as 0, _ or .", tile))]
    DoubledOverGap { tile: u16 },
}

impl Board {
    /// The board that holds `tiles` in reading order, with the classic goal.
    pub fn new(size: Size, tiles: Vec<u16>) -> Result<Self, BoardError> {
        if tiles.len() != size.cells() {
            return Err(BoardError::Count { size, found: tiles.len() });
        }
        let gap = tiles.iter().position(|&tile| tile == 0);
        let mut counts = vec![0_u16; tiles.len()];
        for &tile in &tiles {
            match counts.get_mut(usize::from(tile)) {
                Some(count) => *count += 1,
                None if gap.is_none() && usize::from(tile) == tiles.len() => {
                    return Err(BoardError::NoGap);
                }
                None => return Err(BoardError::Foreign { tile, size }),
            }
        }
        let find = |test: fn(&u16) -> bool| counts.iter().position(test).map(|tile| tile as u16);
        match (find(|&count| count > 1), find(|&count| count == 0)) {
            (Some(0), Some(missing)) => Err(BoardError::TwoGaps { missing }),
            (Some(tile), Some(0)) => Err(BoardError::DoubledOverGap { tile }),
            (Some(tile), Some(missing)) => Err(BoardError::Doubled { tile, missing }),
            _ => Ok(Self { size, tiles, gap: gap.ok_or(BoardError::NoGap)?, goal: Goal::Classic }),
        }
    }

    /// The classic goal: 1..n in reading order, the gap last.
    pub fn solved(size: Size) -> Self {
        Self::at_goal(size, Goal::Classic)
    }

    pub fn at_goal(size: Size, goal: Goal) -> Self {
        let tiles = (0..size.cells()).map(|index| goal.tile_at(size, size.cell(index))).collect();
        Self { size, tiles, gap: size.index(goal.home(size, 0)), goal }
    }

    /// The same tiles, to be brought to `goal`.
    pub fn towards(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// Where `tile` belongs, or the gap for 0.
    pub fn home(&self, tile: u16) -> Cell {
        self.goal.home(self.size, tile)
    }

    /// The tile that belongs at `cell`.
    pub fn owner(&self, cell: Cell) -> u16 {
        self.goal.tile_at(self.size, cell)
    }

    /// The board's width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tiles in reading order.
    pub fn tiles(&self) -> &[u16] {
        &self.tiles
    }

    /// The tile at `cell`.
    pub fn tile(&self, cell: Cell) -> u16 {
        self.tiles[self.size.index(cell)]
    }

    /// Where `tile` is, which must be one of this board's.
    pub fn find(&self, tile: u16) -> Cell {
        self.size.cell(self.tiles.iter().position(|&other| other == tile).unwrap_or_default())
    }

    /// Where the gap is.
    pub fn gap(&self) -> Gap {
        Gap { size: self.size, cell: self.size.cell(self.gap) }
    }

    /// Whether the cell at `index` holds what it holds in the goal.
    pub fn is_home(&self, index: usize) -> bool {
        self.tiles[index] == self.owner(self.size.cell(index))
    }

    pub fn are_home(&self, tiles: &[u16]) -> bool {
        tiles.iter().all(|&tile| self.tile(self.home(tile)) == tile)
    }

    /// How many cells are home, the gap included.
    pub fn cells_home(&self) -> usize {
        (0..self.tiles.len()).filter(|&index| self.is_home(index)).count()
    }

    /// As [`Self::cells_home`], leaving out the gap.
    pub fn tiles_home(&self) -> usize {
        self.cells_home() - usize::from(self.gap().cell == self.home(0))
    }

    /// Whether this is the goal.
    pub fn is_solved(&self) -> bool {
        (0..self.tiles.len()).rev().all(|index| self.is_home(index))
    }

    /// Makes `slide` and returns true, or changes nothing if it is illegal.
    #[must_use]
    pub fn slide(&mut self, slide: Slide) -> bool {
        if self.gap().after(slide).is_none() {
            return false;
        }
        let (across, down) = slide.direction.step();
        let stride = across + down * self.size.width() as isize;
        for _ in 0..slide.tiles {
            self.swap(self.gap, self.gap.wrapping_add_signed(-stride));
        }
        true
    }

    /// Whether slides can reach the goal. Linear in the number of cells.
    ///
    /// Each move swaps two cells and takes the gap one step. So the swaps that would sort the board must have the
    /// parity of the gap's way home.
    pub fn is_solvable(&self) -> bool {
        self.swaps_to_sort() % 2 == self.gap().cell.distance(self.home(0)) % 2
    }

    /// Whether this cannot reach the classic goal, but may be meant for `0 1 2 …`. The two goals are of
    /// different parity only if both sides are even, and a board that is half done is meant for ours.
    pub fn suits_gap_first(&self) -> bool {
        let even = self.size.width().is_multiple_of(2) && self.size.height().is_multiple_of(2);
        even && self.goal == Goal::Classic
            && !self.is_solvable()
            && self.cells_home() * 2 < self.tiles.len()
    }

    fn swaps_to_sort(&self) -> usize {
        let mut homes: Vec<_> =
            self.tiles.iter().map(|&tile| self.size.index(self.home(tile))).collect();
        let mut swaps = 0;
        for index in 0..homes.len() {
            while homes[index] != index {
                let home = homes[index];
                homes.swap(index, home);
                swaps += 1;
            }
        }
        swaps
    }

    /// Exchanges what two cells hold, whatever the rules say.
    pub(super) fn swap(&mut self, a: usize, b: usize) {
        self.tiles.swap(a, b);
        if self.gap == a || self.gap == b {
            self.gap = a + b - self.gap;
        }
    }

    /// Reorders the first `cells` cells with `reorder`.
    pub(super) fn reorder(&mut self, cells: usize, reorder: impl FnOnce(&mut [u16])) {
        reorder(&mut self.tiles[..cells]);
        self.gap = self.tiles.iter().position(|&tile| tile == 0).unwrap_or(self.gap);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use huarong_core::testing::seeded;
    use proptest::prelude::*;

    use super::*;
    use crate::sliding::rules::Direction;
    use crate::sliding::rules::testing::any_board;

    /// Every board that slides can reach, and how many lie at each distance from the goal.
    fn search(size: Size, goal: Goal) -> (HashSet<Board>, Vec<usize>) {
        let mut frontier = vec![Board::at_goal(size, goal)];
        let mut seen: HashSet<Board> = frontier.iter().cloned().collect();
        let mut layers = Vec::new();
        while !frontier.is_empty() {
            layers.push(frontier.len());
            for board in std::mem::take(&mut frontier) {
                for direction in Direction::ALL {
                    let mut next = board.clone();
                    if next.slide(Slide::one(direction)) && seen.insert(next.clone()) {
                        frontier.push(next);
                    }
                }
            }
        }
        (seen, layers)
    }

    fn permutation(mut rank: usize, cells: usize) -> Vec<u16> {
        let mut left: Vec<u16> = (0..cells as u16).collect();
        let pick = |choices| {
            let tile = left.remove(rank % choices);
            rank /= choices;
            tile
        };
        (1..=cells).rev().map(pick).collect()
    }

    #[test]
    fn parity_agrees_with_exhaustive_search_up_to_nine_cells() {
        for (width, height, longest) in
            [(2, 2, 6), (2, 3, 21), (3, 2, 21), (2, 4, 36), (4, 2, 36), (3, 3, 31)]
        {
            let size = Size::new(width, height).unwrap();
            for goal in Goal::ALL {
                let (reachable, layers) = search(size, goal);
                let arrangements: usize = (1..=size.cells()).product();
                assert_eq!(reachable.len(), arrangements / 2, "{size} {goal:?}");
                assert!(goal != Goal::Classic || layers.len() - 1 == longest, "{size}");
                for rank in 0..arrangements {
                    let board =
                        Board::new(size, permutation(rank, size.cells())).unwrap().towards(goal);
                    assert_eq!(board.is_solvable(), reachable.contains(&board), "{board}");
                }
            }
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_slide_keeps_solvability_and_its_reverse_undoes_it(
            start in any_board(), way in 0..4_usize, tiles in 0..6_u8,
        ) {
            let slide = Slide { direction: Direction::ALL[way], tiles };
            let mut board = start.clone();
            if board.slide(slide) {
                prop_assert!(board.is_solvable());
                prop_assert_eq!(start.gap().slide_from(board.gap().cell), Some(slide));
                prop_assert!(board.slide(slide.reversed()));
            }
            prop_assert_eq!(board, start);
        }

        #[test]
        fn swapping_two_tiles_makes_a_board_unsolvable(mut board in any_board(), a: usize, b: usize) {
            let (a, b) = (a % board.tiles.len(), b % board.tiles.len());
            prop_assume!(a != b && a != board.gap && b != board.gap);
            board.swap(a, b);
            prop_assert!(!board.is_solvable());
        }
    }
}
