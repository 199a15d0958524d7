//! Where each tile is drawn: its cell, plus a drag or a nudge.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use slint::{ModelRc, Timer, TimerMode, VecModel};

use crate::play::gesture::Drag;
use crate::puzzle::sliding::{Board, Cell, Direction, Slide};
use crate::view::ui::TileView;
use crate::view::{App, bind, update};

const NUDGE: Duration = Duration::from_millis(70);

#[derive(Default)]
pub struct State {
    /// Tile n is row n - 1, wherever it goes.
    rows: Rc<VecModel<TileView>>,
    nudge: RefCell<Option<Nudge>>,
    nudge_timer: Timer,
}

struct Nudge {
    tiles: Vec<u16>,
    step: (isize, isize),
}

impl State {
    pub fn model(&self) -> ModelRc<TileView> {
        self.rows.clone().into()
    }
}

/// A row for each tile of `board`, in its cell.
pub fn at_rest(board: &Board) -> Vec<TileView> {
    let mut rows = vec![TileView::default(); board.tiles().len() - 1];
    for (index, &number) in board.tiles().iter().enumerate().filter(|&(_, &number)| number != 0) {
        let cell = board.size().cell(index);
        rows[usize::from(number) - 1] = TileView {
            number: number.into(),
            column: cell.column as f32,
            row: cell.row as f32,
            home: board.is_home(index),
            ..TileView::default()
        };
    }
    rows
}

pub fn show(app: &App) {
    let session = app.session.borrow();
    let Some(board) = session.game().board() else { return };
    let mut rows = at_rest(board);
    if let Some(Drag { slide, progress }) = app.sliding.input.gesture.borrow().drag() {
        let (across, down) = slide.direction.step();
        for held in
            (1..=slide.tiles).filter_map(|tiles| board.gap().after(Slide { tiles, ..slide }))
        {
            let row = &mut rows[usize::from(board.tile(held.cell)) - 1];
            row.column += across as f32 * progress;
            row.row += down as f32 * progress;
            row.held = true;
        }
    }
    if let Some(Nudge { tiles, step: (across, down) }) = &*app.sliding.tiles.nudge.borrow() {
        for row in rows.iter_mut().filter(|row| tiles.contains(&(row.number as u16))) {
            (row.lean_x, row.lean_y) = (*across as i32, *down as i32);
        }
    }
    update(&app.sliding.tiles.rows, rows);
}

/// The tile at `cell` strains towards the gap.
pub fn nudge_tile(app: &Rc<App>, cell: Cell) {
    let Some(board) = app.session.borrow().game().board().cloned() else { return };
    let across = board.gap().cell.column as isize - cell.column as isize;
    let down = board.gap().cell.row as isize - cell.row as isize;
    let step = if across.abs() >= down.abs() { (across.signum(), 0) } else { (0, down.signum()) };
    start(app, Nudge { tiles: vec![board.tile(cell)], step });
}

/// The gap's row or column strains against the tray.
pub fn nudge_line(app: &Rc<App>, direction: Direction) {
    let Some(board) = app.session.borrow().game().board().cloned() else { return };
    let in_line = |&cell: &Cell| {
        board.gap().slide_from(cell).is_some_and(|slide| slide.direction == direction.reversed())
    };
    let cells = (0..board.tiles().len()).map(|index| board.size().cell(index));
    let tiles = cells.filter(in_line).map(|cell| board.tile(cell)).collect();
    start(app, Nudge { tiles, step: direction.step() });
}

fn start(app: &Rc<App>, nudge: Nudge) {
    app.sliding.tiles.nudge.replace(Some(nudge));
    show(app);
    let end = bind!(app, || {
        app.sliding.tiles.nudge.take();
        show(app);
    });
    app.sliding.tiles.nudge_timer.start(TimerMode::SingleShot, NUDGE, end);
}
