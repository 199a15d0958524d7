//! Where each tile is drawn: its cell, plus a drag or a nudge.

use std::rc::Rc;

use huarong_view::show::{read_as, update};
use huarong_view::ui::{BoardView, Run, StageKind, StageName, TileView, Way};
use slint::VecModel;

use crate::sliding::gesture::Drag;
use crate::sliding::rules::{Board, BoardSequence, Cell, Direction, Slide, Stage};

pub const WAYS: [(Way, Direction); 4] = [
    (Way::Up, Direction::Up),
    (Way::Down, Direction::Down),
    (Way::Left, Direction::Left),
    (Way::Right, Direction::Right),
];

pub fn way(direction: Direction) -> Way {
    read_as(WAYS, direction)
}

/// Tiles that lean for a moment, after a refused move.
pub struct Nudge {
    tiles: Vec<u16>,
    step: (isize, isize),
}

impl Nudge {
    /// The tile at `cell` strains towards the gap.
    pub fn of_tile(board: &Board, cell: Cell) -> Self {
        let across = board.gap().cell.column as isize - cell.column as isize;
        let down = board.gap().cell.row as isize - cell.row as isize;
        let step =
            if across.abs() >= down.abs() { (across.signum(), 0) } else { (0, down.signum()) };
        Self { tiles: vec![board.tile(cell)], step }
    }

    /// The gap's row or column strains against the tray.
    pub fn of_line(board: &Board, direction: Direction) -> Self {
        let way = |&cell: &Cell| board.gap().slide_from(cell).map(|slide| slide.direction);
        let in_line = |cell: &Cell| way(cell) == Some(direction.reversed());
        let cells = (0..board.tiles().len()).map(|index| board.size().cell(index));
        let tiles = cells.filter(in_line).map(|cell| board.tile(cell)).collect();
        Self { tiles, step: direction.step() }
    }
}

/// The solved board, with the tiles dimmed that `sequence` does not ask for.
pub fn goal(sequence: &BoardSequence) -> Vec<TileView> {
    let board = sequence.board();
    dimmed(rows(&Board::at_goal(board.size(), board.goal()), None, None), sequence)
}

/// The straight stretches of the path along which the goal of `board` counts up. Each takes in the corners at its ends.
pub fn runs(board: &Board) -> Vec<Run> {
    let homes: Vec<_> = (1..board.tiles().len() as u16).map(|tile| board.home(tile)).collect();
    let steps: Vec<_> = homes.windows(2).filter(|step| step[0].distance(step[1]) == 1).collect();
    let goes_on = |step: &&[Cell], next: &&[Cell]| {
        step[1] == next[0] && (step[0].row == next[1].row || step[0].column == next[1].column)
    };
    let run = |steps: &[&[Cell]]| {
        let (from, to) = (steps[0][0], steps[steps.len() - 1][1]);
        Run {
            column: from.column.min(to.column) as i32,
            row: from.row.min(to.row) as i32,
            columns: from.column.abs_diff(to.column) as i32 + 1,
            rows: from.row.abs_diff(to.row) as i32 + 1,
        }
    };
    steps.chunk_by(goes_on).map(run).collect()
}

/// A stage as the markup names it.
pub fn stage_name(stage: Stage) -> StageName {
    let (kind, line) = match stage {
        Stage::Row(row) => (StageKind::Row, row),
        Stage::Column(column) => (StageKind::Column, column),
        Stage::Last => (StageKind::Last, 0),
    };
    StageName { kind, line: line as i32 + 1 }
}

/// A board that is only looked at, in `model`. The tiles that `sequence` does not ask for are dimmed.
pub fn board_view(sequence: &BoardSequence, model: &Rc<VecModel<TileView>>) -> BoardView {
    let size = sequence.board().size();
    update(model, dimmed(rows(sequence.board(), None, None), sequence));
    BoardView {
        columns: size.width() as i32,
        rows: size.height() as i32,
        tiles: model.clone().into(),
    }
}

/// `tiles`, with those dimmed that `sequence` does not ask for.
pub fn dimmed(mut tiles: Vec<TileView>, sequence: &BoardSequence) -> Vec<TileView> {
    tiles.iter_mut().for_each(|tile| tile.dim = !sequence.asks_for(tile.number as u16));
    tiles
}

/// A row for each tile of `board`. Tile n is row n - 1, wherever it goes.
pub fn rows(board: &Board, drag: Option<Drag>, nudge: Option<&Nudge>) -> Vec<TileView> {
    let mut rows = vec![TileView::default(); board.tiles().len() - 1];
    for (index, &number) in board.tiles().iter().enumerate().filter(|&(_, &number)| number != 0) {
        let (cell, home) = (board.size().cell(index), board.home(number));
        let (across, down) =
            nudge.filter(|it| it.tiles.contains(&number)).map_or((0, 0), |it| it.step);
        rows[usize::from(number) - 1] = TileView {
            number: number.into(),
            cell: index as i32,
            column: cell.column as f32,
            row: cell.row as f32,
            home_column: home.column as i32,
            home_row: home.row as i32,
            home: cell == home,
            dim: false,
            held: false,
            lean_x: across as i32,
            lean_y: down as i32,
        };
    }
    if let Some(Drag { slide, progress }) = drag {
        let (across, down) = slide.direction.step();
        let shorter = (1..=slide.tiles).map(|tiles| Slide { tiles, ..slide });
        for held in shorter.filter_map(|slide| board.gap().after(slide)) {
            let row = &mut rows[usize::from(board.tile(held.cell)) - 1];
            row.column += across as f32 * progress;
            row.row += down as f32 * progress;
            row.held = true;
        }
    }
    rows
}
