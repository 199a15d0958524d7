//! The method people use: row by row until two are left, then column by column, then the last 2×2.
//! A spiral goes round the edge in the same way.

mod lesson;
mod pair;
#[cfg(test)]
mod tests;
mod workspace;

pub use self::lesson::{Aim, Lesson};
use self::pair::Pair;
use self::workspace::Workspace;
use crate::sliding::rules::{Board, BoardSequence, Cell, Direction, Remainder, Slide};

/// The steps that solve a solvable `board`, carrying on from whatever is already done. No step disturbs a
/// line that the method has finished or, with the classic goal, the finished columns at the left.
pub fn lessons(board: &Board) -> Vec<Lesson> {
    let mut workspace = Workspace::new(board);
    for (remainder, stage) in Remainder::whole(board).method() {
        workspace.stage = stage;
        match remainder.edge(stage) {
            Some(edge) => {
                edge.line().take(edge.length - 2).for_each(|home| bring_home(&mut workspace, home));
                Pair::ending(edge).place(&mut workspace);
            }
            None => finish(&mut workspace, remainder),
        }
    }
    workspace.into_lessons()
}

/// The steps for the board in play, as far as it asks.
pub fn lessons_for(sequence: &BoardSequence) -> Vec<Lesson> {
    let mut ahead = sequence.clone();
    let is_needed = |step: &Lesson| {
        let was_done = ahead.is_done();
        !was_done && step.moves.iter().all(|&way| ahead.slide(Slide::one(way)))
    };
    lessons(sequence.board()).into_iter().take_while(is_needed).collect()
}

/// Whether the tiles that `sequence` asks for are the first that the method brings home.
pub fn is_in_method_order(sequence: &BoardSequence) -> bool {
    let (board, asked) = (sequence.board(), sequence.asked());
    let mut first = Remainder::whole(board).method_cells().take(asked.len());
    first.all(|(cell, ..)| asked.contains(&board.owner(cell)))
}

fn bring_home(workspace: &mut Workspace, home: Cell) {
    let tile = workspace.board().owner(home);
    workspace.carry(tile, home);
    workspace.end_lesson(Aim::Home, tile, 0);
    workspace.pin(home);
}

/// Turns the last 2×2 the shorter way round.
fn finish(workspace: &mut Workspace, square: Remainder) {
    let (corner, tiles) = (square.first, square.tiles(workspace.stage));
    let ways =
        [false, true].into_iter().filter_map(|across| circle(workspace.board(), corner, across));
    for direction in ways.min_by_key(Vec::len).unwrap_or_default() {
        workspace.slide(direction);
    }
    workspace.end_lesson(Aim::Finish, tiles.into_iter().min().unwrap_or_default(), 0);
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
