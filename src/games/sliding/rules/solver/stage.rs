//! The fewest moves that bring one stage's tiles home, with the finished rows and columns left alone.

use std::collections::VecDeque;

use super::{Solution, beam};
use crate::sliding::rules::{
    Board, BoardSequence, Cell, Direction, Gap, Remainder, Size, Slide, Stage,
};

/// A stage is searched exhaustively if the cells of its tiles and the gap fit in this many bits, as every
/// stage of a 4×4 does.
const EXACT_BITS: u32 = 20;

/// `board` is solvable, and home outside `remainder`. `None` if `stop` said so or, rarely, the search gave up.
pub fn for_stage(
    board: &Board,
    remainder: Remainder,
    stage: Stage,
    stop: &dyn Fn() -> bool,
) -> Option<Solution> {
    let (size, gap, tiles) = (board.size(), board.gap().cell, remainder.tiles(stage));
    if board.are_home(&tiles) {
        return Some(Solution::proven(Vec::new()));
    }
    if remainder.width().min(remainder.height()) == 1 {
        let left = std::iter::repeat_n(Direction::Left, size.width() - 1 - gap.column);
        let up = std::iter::repeat_n(Direction::Up, size.height() - 1 - gap.row);
        return Some(Solution::proven(left.chain(up).collect()));
    }
    if let Some(moves) = exhaustive(board, remainder, &tiles) {
        return Some(Solution::proven(moves));
    }
    let is_column = matches!(stage, Stage::Column(_));
    let moves = beam::top_row(&cut_out(board, remainder, is_column)?, stop)?;
    let moves: Vec<_> =
        moves.into_iter().map(|way| if is_column { way.mirrored() } else { way }).collect();
    let distance = |&tile: &u16| size.distance(tile, board.find(tile));
    Some(Solution { optimal: moves.len() == tiles.iter().map(distance).sum::<usize>(), moves })
}

/// Moves that bring home the rows and columns that `sequence` asks for, a stage at a time. They are the
/// fewest only if one stage is all that is left. `None` as for [`for_stage`], or if the goal is not whole lines.
pub fn for_goal(sequence: &BoardSequence, stop: &dyn Fn() -> bool) -> Option<Solution> {
    let (mut ahead, mut found) = (sequence.clone(), Vec::new());
    let mut remaining = Some(Remainder::whole(sequence.size()));
    while let Some(remainder) = remaining.filter(|_| !ahead.is_done()) {
        let is_asked =
            |&stage: &Stage| remainder.tiles(stage).iter().all(|&tile| ahead.asks_for(tile));
        let stages = remainder.stages().into_iter().filter(is_asked);
        let stage = stages.min_by_key(|&stage| !ahead.board().are_home(&remainder.tiles(stage)))?;
        let solution = for_stage(ahead.board(), remainder, stage, stop)?;
        solution.moves.iter().for_each(|&way| _ = ahead.slide(Slide::one(way)));
        found.extend((!solution.moves.is_empty()).then_some(solution));
        remaining = remainder.after(stage);
    }
    let optimal = matches!(found[..], [] | [Solution { optimal: true, .. }]);
    Some(Solution {
        moves: found.into_iter().flat_map(|solution| solution.moves).collect(),
        optimal,
    })
}

/// `remainder` as a board of its own, perhaps `mirrored` so that its left column is its top row.
fn cut_out(board: &Board, remainder: Remainder, mirrored: bool) -> Option<Board> {
    let (width, height) = (remainder.width(), remainder.height());
    let size = if mirrored { Size::new(height, width) } else { Size::new(width, height) }.ok()?;
    let index = |cell: Cell| {
        let (column, row) =
            (cell.column - remainder.corner.column, cell.row - remainder.corner.row);
        size.index(if mirrored { Cell { column: row, row: column } } else { Cell { column, row } })
    };
    let mut tiles = vec![0; size.cells()];
    for cell in remainder.cells().filter(|&cell| board.tile(cell) != 0) {
        tiles[index(cell)] = index(board.size().home(board.tile(cell))) as u16 + 1;
    }
    Board::new(size, tiles).ok()
}

/// Breadth-first search over where the gap and `tiles` are, since the other tiles are all alike. A state has
/// a field for each, the gap's lowest. `None` if there are too many states.
fn exhaustive(board: &Board, remainder: Remainder, tiles: &[u16]) -> Option<Vec<Direction>> {
    let cells: Vec<Cell> = remainder.cells().collect();
    let bits = cells.len().next_power_of_two().ilog2();
    let (state_bits, mask) = (bits * (tiles.len() as u32 + 1), (1 << bits) - 1);
    (state_bits <= EXACT_BITS).then_some(())?;
    let number = |cell| cells.iter().position(|&other| other == cell).map(|index| index as u32);
    let pack = |cell_of: &dyn Fn(u16) -> Cell| {
        tiles.iter().try_fold(0, |state, &tile| Some((state | number(cell_of(tile))?) << bits))
    };
    let start = pack(&|tile| board.find(tile))? | number(board.gap().cell)?;
    let goal = pack(&|tile| board.size().home(tile))?;
    let sources = |&cell: &Cell| {
        let gap = Gap { size: board.size(), cell };
        Direction::ALL.map(|way| number(gap.after(Slide::one(way))?.cell))
    };
    let sources: Vec<_> = cells.iter().map(sources).collect();
    let after = |state: u32, way: Direction| {
        let (gap, source) = (state & mask, sources[(state & mask) as usize][way as usize]?);
        let mut fields = (bits..state_bits).step_by(bits as usize);
        let moved = fields.find(|shift| state >> shift & mask == source);
        Some(state ^ gap ^ source ^ moved.map_or(0, |shift| (gap ^ source) << shift))
    };

    let mut reached_by: Vec<Option<Direction>> = vec![None; 1 << state_bits];
    let (mut queue, mut state) = (VecDeque::new(), start);
    while state & !mask != goal {
        for way in Direction::ALL {
            if let Some(next) =
                after(state, way).filter(|&next| reached_by[next as usize].is_none())
            {
                reached_by[next as usize] = Some(way);
                queue.push_back(next);
            }
        }
        state = queue.pop_front()?;
    }
    let mut moves = Vec::new();
    while state != start {
        let way = reached_by[state as usize]?;
        moves.push(way);
        state = after(state, way.reversed())?;
    }
    moves.reverse();
    Some(moves)
}
