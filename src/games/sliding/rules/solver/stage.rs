//! The fewest moves that bring one stage's tiles home, with the finished rows and columns left alone.

use std::collections::VecDeque;

use super::{Solution, beam};
use crate::sliding::rules::{
    Board, BoardSequence, Cell, Direction, Edge, Gap, Remainder, Size, Slide, Stage,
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
    let tiles = remainder.tiles(stage);
    if board.are_home(&tiles) {
        return Some(Solution::proven(Vec::new()));
    }
    if remainder.width().min(remainder.height()) == 1 {
        let slide = board.gap().slide_from(board.home(0))?;
        return Some(Solution::proven(slide.singly().collect()));
    }
    if let Some(moves) = exhaustive(board, remainder, &tiles) {
        return Some(Solution::proven(moves));
    }
    let edge = remainder.edge(stage)?;
    let moves = beam::top_row(&cut_out(board, edge)?, stop)?;
    let moves: Vec<_> = moves.into_iter().map(|way| edge.direction(way)).collect();
    let distance = |&tile: &u16| board.home(tile).distance(board.find(tile));
    Some(Solution { optimal: moves.len() == tiles.iter().map(distance).sum::<usize>(), moves })
}

/// Moves that bring home the rows and columns that `sequence` asks for, a stage at a time. They are the
/// fewest only if one stage is all that is left. `None` as for [`for_stage`], or if it asks for part of a line.
pub fn for_part(sequence: &BoardSequence, stop: &dyn Fn() -> bool) -> Option<Solution> {
    let (mut ahead, mut found) = (sequence.clone(), Vec::new());
    let mut remaining = Some(Remainder::whole(sequence.board()));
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

/// What remains as a classic board of its own, with the line of `edge` as its top row. The other tiles are all
/// alike to the search, so they are numbered as they come.
fn cut_out(board: &Board, edge: Edge) -> Option<Board> {
    let size = Size::new(edge.length, edge.depth).ok()?;
    let line: Vec<_> = edge.line().map(|home| board.owner(home)).collect();
    let mut others = line.len() as u16 + 1..;
    let number = |index| {
        let Cell { column, row } = size.cell(index);
        match board.tile(edge.cell(column, row)) {
            0 => Some(0),
            tile => (1..)
                .zip(&line)
                .find(|&(_, &other)| other == tile)
                .map(|(number, _)| number)
                .or_else(|| others.next()),
        }
    };
    Board::new(size, (0..size.cells()).map(number).collect::<Option<_>>()?).ok()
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
    let goal = pack(&|tile| board.home(tile))?;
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
