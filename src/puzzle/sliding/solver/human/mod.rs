//! The method people use: row by row until two are left, then column by column, then the last 2×2.

mod bench;
mod pair;
#[cfg(test)]
mod tests;

use self::bench::Bench;
use self::pair::Pair;
use crate::puzzle::sliding::{Board, Cell, Direction, Slide};

/// What a lesson sets out to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Bring `tile` home.
    Home,
    /// Park `tile`, the first of a line's last two, in the corner that is `partner`'s home.
    Park,
    /// Bring `tile` next to `partner`: below it for a row, beside it for a column.
    LineUp,
    /// Move `tile` out of the way, since parking `partner` traps it. `partner` is parked afterwards.
    Free,
    /// Turn `partner` and `tile` in together.
    TurnIn,
    /// Turn the last three tiles round until they are home. `tile` is the first of them.
    Finish,
}

/// One step of the method.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub aim: Aim,
    pub tile: u16,
    /// The other of a line's last two tiles, or 0 if `tile` is placed alone.
    pub partner: u16,
    /// Where `tile` is when the step ends.
    pub target: Cell,
    /// Never empty.
    pub moves: Vec<Direction>,
}

/// The steps that solve a solvable `board`, carrying on from whatever is already done.
pub fn lessons(board: &Board) -> Vec<Lesson> {
    let (width, height) = (board.size().width(), board.size().height());
    let mut bench = Bench::new(board);
    for row in 0..height - 2 {
        for column in 0..width - 2 {
            bring_home(&mut bench, Cell { column, row });
        }
        Pair::ending_row(board.size(), row).place(&mut bench);
    }
    for column in 0..width - 2 {
        Pair::ending_column(board.size(), column).place(&mut bench);
    }
    finish(&mut bench, Cell { column: width - 2, row: height - 2 });
    bench.into_lessons()
}

fn bring_home(bench: &mut Bench, home: Cell) {
    let tile = bench.owner(home);
    bench.carry(tile, home);
    bench.end_lesson(Aim::Home, tile, 0);
    bench.pin(home);
}

/// Turns the 2×2 whose top left is `corner` the shorter way round.
fn finish(bench: &mut Bench, corner: Cell) {
    let ways = [false, true].into_iter().filter_map(|across| circle(bench.board(), corner, across));
    for direction in ways.min_by_key(Vec::len).unwrap_or_default() {
        bench.slide(direction);
    }
    bench.end_lesson(Aim::Finish, bench.owner(corner), 0);
}

/// The moves that solve `board` by circling the last 2×2, starting `across` it or along a column.
fn circle(board: &Board, corner: Cell, mut across: bool) -> Option<Vec<Direction>> {
    const ARRANGEMENTS: usize = 12;
    let mut board = board.clone();
    let mut moves = Vec::new();
    while !board.is_solved() {
        let gap = board.gap().cell;
        let direction = match across {
            true if gap.column == corner.column => Direction::Left,
            true => Direction::Right,
            false if gap.row == corner.row => Direction::Up,
            false => Direction::Down,
        };
        if moves.len() == ARRANGEMENTS || !board.slide(Slide::one(direction)) {
            return None;
        }
        moves.push(direction);
        across = !across;
    }
    Some(moves)
}
