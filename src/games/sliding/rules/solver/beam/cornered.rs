//! Any goal as the classic one, which is all that the beam knows.

use crate::sliding::rules::{Board, Cell, Direction, Slide};

/// A board with its tiles numbered afresh, so that the classic goal stands for its own goal with the gap slid
/// into a bottom corner. A snake has the gap there already, and so loses nothing.
pub struct Cornered {
    pub board: Board,
    /// The left corner is the nearer one.
    is_mirrored: bool,
    /// The moves from there to the real goal.
    ending: Vec<Direction>,
}

impl Cornered {
    pub fn new(board: &Board) -> Self {
        let (size, mut target) = (board.size(), Board::at_goal(board.size(), board.goal()));
        let is_mirrored = 2 * board.home(0).column + 1 < size.width();
        let seen = |cell: Cell| if is_mirrored { size.mirrored(cell) } else { cell };
        let mut ending = Vec::new();
        for way in [if is_mirrored { Direction::Right } else { Direction::Left }, Direction::Up] {
            while target.slide(Slide::one(way)) {
                ending.insert(0, way.reversed());
            }
        }
        let (cells, classic) =
            (|| (0..size.cells()).map(|index| size.cell(index)), Board::solved(size));
        let mut numbers = vec![0; size.cells()];
        cells().for_each(|cell| numbers[usize::from(target.tile(seen(cell)))] = classic.tile(cell));
        let tiles = cells().map(|cell| numbers[usize::from(board.tile(seen(cell)))]).collect();
        Self {
            board: Board::new(size, tiles).expect("each tile has one number"),
            is_mirrored,
            ending,
        }
    }

    /// A solution of the real board, from `moves` that solve this one.
    pub fn solution(&self, mut moves: Vec<Direction>) -> Vec<Direction> {
        if self.is_mirrored {
            moves.iter_mut().for_each(|way| *way = way.mirrored());
        }
        for &way in &self.ending {
            if moves.pop_if(|last| *last == way.reversed()).is_none() {
                moves.push(way);
            }
        }
        moves
    }
}
