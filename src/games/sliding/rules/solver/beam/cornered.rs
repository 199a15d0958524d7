//! Any goal as the classic one, which is all that the beam knows.

use crate::sliding::rules::Direction::{Down, Left, Right, Up};
use crate::sliding::rules::{Board, Cell, Direction, Slide};

/// A board with its tiles numbered afresh, so that the classic goal stands for its own goal with the gap slid
/// into the nearest corner. A snake has the gap there already, and so loses nothing.
pub struct Cornered {
    pub board: Board,
    /// The board's ways to its nearest corner, which stand for right and down.
    right: Direction,
    down: Direction,
    /// The moves from there to the real goal.
    ending: Vec<Direction>,
}

impl Cornered {
    pub fn new(board: &Board) -> Self {
        let (size, mut target) = (board.size(), Board::at_goal(board.size(), board.goal()));
        let gap = board.home(0);
        let right = if 2 * gap.column + 1 < size.width() { Left } else { Right };
        let down = if 2 * gap.row + 1 < size.height() { Up } else { Down };
        let seen = |cell: Cell| Cell {
            column: if right == Left { size.mirrored(cell).column } else { cell.column },
            row: if down == Up { size.height() - 1 - cell.row } else { cell.row },
        };
        let mut ending = Vec::new();
        for way in [right, down].map(Direction::reversed) {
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
            right,
            down,
            ending,
        }
    }

    /// A solution of the real board, from `moves` that solve this one.
    pub fn solution(&self, mut moves: Vec<Direction>) -> Vec<Direction> {
        for way in &mut moves {
            *way = way.turned(self.right, self.down);
        }
        for &way in &self.ending {
            if moves.pop_if(|last| *last == way.reversed()).is_none() {
                moves.push(way);
            }
        }
        moves
    }
}
