//! The method people use: row by row until two are left, then column by column, then the last 2×2.

mod lesson;
mod pair;
#[cfg(test)]
mod tests;
mod workspace;

pub use self::lesson::{Aim, Lesson};
use self::pair::Pair;
use self::workspace::Workspace;
use crate::sliding::rules::{Board, BoardSequence, Cell, Direction, Slide};

/// The steps that solve a solvable `board`, carrying on from whatever is already done. No step disturbs the
/// finished rows at the top or the finished columns at the left.
pub fn lessons(board: &Board) -> Vec<Lesson> {
    let (width, height) = (board.size().width(), board.size().height());
    let mut workspace = Workspace::new(board);
    for row in 0..height - 2 {
        for column in 0..width - 2 {
            bring_home(&mut workspace, Cell { column, row });
        }
        Pair::ending_row(board.size(), row).place(&mut workspace);
    }
    for column in 0..width - 2 {
        Pair::ending_column(board.size(), column).place(&mut workspace);
    }
    finish(&mut workspace, Cell { column: width - 2, row: height - 2 });
    workspace.into_lessons()
}

/// The steps for the board in play, as far as its goal goes.
pub fn lessons_for(sequence: &BoardSequence) -> Vec<Lesson> {
    let mut ahead = sequence.clone();
    let is_needed = |step: &Lesson| {
        let was_done = ahead.is_done();
        !was_done && step.moves.iter().all(|&way| ahead.slide(Slide::one(way)))
    };
    lessons(sequence.board()).into_iter().take_while(is_needed).collect()
}

/// Whether the method reaches the goal of `sequence` without finishing other rows first.
pub fn is_in_method_order(sequence: &BoardSequence) -> bool {
    let (cells, width) = (sequence.size().cells() as u16, sequence.size().width() as u16);
    let (bottom_left, last_above) = (cells - width + 1, cells - 2 * width);
    last_above == 0 || !sequence.asks_for(bottom_left) || sequence.asks_for(last_above)
}

fn bring_home(workspace: &mut Workspace, home: Cell) {
    let tile = workspace.owner(home);
    workspace.carry(tile, home);
    workspace.end_lesson(Aim::Home, tile, 0);
    workspace.pin(home);
}

/// Turns the 2×2 whose top left is `corner` the shorter way round.
fn finish(workspace: &mut Workspace, corner: Cell) {
    let ways =
        [false, true].into_iter().filter_map(|across| circle(workspace.board(), corner, across));
    for direction in ways.min_by_key(Vec::len).unwrap_or_default() {
        workspace.slide(direction);
    }
    workspace.end_lesson(Aim::Finish, workspace.owner(corner), 0);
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
